"""The search alone, on made-up worlds."""

import statistics

from hypothesis import given
from hypothesis import strategies as st

from tests.trials.simulation import OPTIONS, drop, names, simulate
from vllm_triage.report import Change
from vllm_triage.trials.search.ledger import Ledger
from vllm_triage.trials.search.model import Move, Outcome
from vllm_triage.trials.search.strategy import Search

WORKS = Outcome(None)


def setting(name, origin, value=None):
    return Move((Change(action="set", kind="option", name=name, value=value),), origin)


class Searched:
    """`world` gets the names of the changed settings, and `name=value` for each that has a value."""

    def __init__(self, world, options="abcdefg", budget=12, forbidden="", last_resorts=""):
        self.started = []

        def changed(plan):
            values = {change.name: change.value for move in plan for change in move.changes}
            return frozenset(f"{name}={value}" if value else name for name, value in values.items())

        def start(plan):
            self.started.append(changed(plan))
            return world(changed(plan))

        ledger = Ledger(start, lambda plan: None if names(plan) & set(forbidden) else changed(plan), budget)
        self.search = Search(ledger, [drop(name, is_last_resort=name in last_resorts) for name in options])
        self.stop = self.search.run()
        plan = ledger.smallest_success()
        self.changed = None if plan is None else changed(plan)


def test_the_median_over_random_faults_is_at_most_seven_starts():
    results = [simulate(seed) for seed in range(300)]
    assert statistics.median(each.starts for each in results) <= 7
    assert all(each.is_cured and each.is_smallest for each in results)


@given(
    st.lists(
        st.tuples(st.sets(st.sampled_from(OPTIONS[:8]), min_size=1, max_size=3), st.integers(0, 2)),
        max_size=4,
    )
)
def test_with_tries_enough_no_option_is_lost_without_need(faults):
    def world(changed):
        stages = [stage for options, stage in faults if not options & changed]
        return Outcome(f"at {min(stages)}", min(stages)) if stages else WORKS

    found = Searched(world, OPTIONS[:8], budget=100)
    assert world(found.changed).worked
    assert not any(world(found.changed - {name}).worked for name in found.changed)


@given(st.randoms(use_true_random=False), st.integers(1, 20))
def test_in_any_world_the_budget_holds_and_nothing_is_started_twice(generator, budget):
    advice = (setting("x", "cure"), setting("y", "cure"), setting("z", "test"), drop("a", origin="test"))
    seen = {}

    def world(changed):
        failure = generator.choice([None, "one", "one", "one", "two", "three"])
        return seen.setdefault(
            changed, Outcome(failure, generator.randrange(3), advice[generator.randrange(5) :])
        )

    found = Searched(world, budget=budget, forbidden="c")
    assert len(found.started) == len(set(found.started)) <= budget
    assert not any("c" in each for each in found.started)
    assert (found.stop == "works") == any(each.worked for each in seen.values())
    assert found.changed is None or seen[found.changed].worked


def test_a_chain_of_cures_takes_one_start_for_each():
    def world(changed):
        missing = [name for name in "xyz" if name not in changed]
        return Outcome(missing[0], advice=(setting(missing[0], "cure"),)) if missing else WORKS

    assert Searched(world).started == [set(), {"x"}, {"x", "y"}, {"x", "y", "z"}]


def test_cures_add_up_and_a_needless_one_is_given_back():
    advice = tuple(setting(name, "cure") for name in "xyz")
    assert Searched(lambda c: WORKS if {"x", "z"} <= c else Outcome("oom", advice=advice)).changed == {
        "x",
        "z",
    }


def test_advice_that_grows_sharper_is_followed():
    def world(changed):
        value = "2" if "x=4" in changed else "4"
        return WORKS if "x=2" in changed else Outcome("oom", advice=(setting("x", "cure", value),))

    assert Searched(world).started == [set(), {"x=4"}, {"x=2"}]


def test_a_cure_that_makes_it_fail_sooner_is_taken_back():
    def world(changed):
        if "x" in changed:
            return Outcome("sooner", 0)
        return WORKS if "y" in changed else Outcome("late", 5, (setting("x", "cure"), setting("y", "cure")))

    assert Searched(world).started == [set(), {"x"}, {"y"}]


def test_a_cure_may_need_a_further_one():
    def world(changed):
        if "x" not in changed:
            return Outcome("late", 5, (setting("x", "cure"),))
        return WORKS if "y" in changed else Outcome("sooner", 0, (setting("y", "cure"),))

    assert Searched(world).changed == {"x", "y"}


def test_switches_that_do_not_help_cost_one_start_together():
    advice = tuple(setting(name, "test") for name in "wxyz")
    found = Searched(lambda changed: WORKS if "d" in changed else Outcome("bug", advice=advice))
    assert [each for each in found.started if each & set("wxyz")] == [set("wxyz")]


def test_of_several_switches_only_the_one_that_helps_stays():
    advice = (*(setting(name, "test") for name in "xyz"), setting("x", "test", "other"))
    for cure in ("y", "x=other"):
        assert Searched(
            lambda c, cure=cure: WORKS if cure in c else Outcome("bug", advice=advice)
        ).changed == {cure}


def test_an_option_that_the_start_needs_is_kept():
    def world(changed):
        return Outcome("sooner", 0) if "b" in changed else WORKS if "f" in changed else Outcome("bug", 5)

    assert Searched(world).changed == {"f"}


def test_last_resorts_are_dropped_only_when_the_rest_has_not_helped():
    found = Searched(lambda changed: WORKS if "b" in changed else Outcome("bug"), last_resorts="cdefg")
    assert not set().union(*found.started) & set("cdefg")
    assert Searched(lambda c: WORKS if "f" in c else Outcome("bug"), last_resorts="cdefg").changed == {"f"}


def test_a_start_that_fails_by_chance_does_not_derail_it():
    for unlucky in range(2, 6):
        for stage in (0, 5):
            count = iter(range(1, 100))

            def world(changed, count=count, unlucky=unlucky, stage=stage):
                if next(count) == unlucky:
                    return Outcome("chance", stage)
                return WORKS if "d" in changed else Outcome("bug", 5)

            assert "d" in Searched(world).changed


def test_a_control_tells_a_first_guess_from_chance():
    assert not Searched(lambda changed: WORKS if "a" in changed else Outcome("bug")).search.is_flaky
    assert Searched(lambda changed: WORKS if changed else Outcome("bug")).search.is_flaky


def test_advice_to_drop_several_options_loses_only_the_needed():
    move = drop("a", "b", origin="test")
    move = Move(move.changes, "test", loose=move.changes)
    assert Searched(lambda c: WORKS if "b" in c else Outcome("bug", advice=(move,))).changed == {"b"}


def test_a_failure_beyond_options_ends_a_chain():
    def world(changed):
        first = Outcome("first", 0, (setting("x", "cure"), setting("y", "cure")))
        return Outcome("driver", 1, is_beyond_options=True) if changed else first

    found = Searched(world)
    assert (found.stop, len(found.started), found.search.furthest.failure) == ("beyond-options", 2, "driver")


def test_a_switch_to_what_is_not_installed_is_given_up():
    def world(changed):
        if "x" in changed:
            return Outcome("no module", is_beyond_options=True)
        return WORKS if "c" in changed else Outcome("bug", advice=(setting("x", "test"),))

    assert Searched(world).changed == {"c"}


def test_a_fault_of_no_option_takes_few_starts():
    found = Searched(lambda changed: Outcome("bug"), OPTIONS)
    assert (found.stop, len(found.started)) == ("out-of-ideas", 5)


def test_the_failure_that_is_left_is_not_one_that_a_guess_has_caused():
    found = Searched(lambda changed: Outcome("ours" if "b" in changed else "theirs"), budget=50)
    assert found.search.furthest.failure == "theirs"
