import json
import random

import pytest

from tests.logs import start, traceback
from tools.closed_loop.drawing import as_command, choices_from, draw
from tools.closed_loop.rebuilds import rebuilds
from tools.closed_loop.refusals import collect, follow
from tools.closed_loop.serving import Outcome, kind_of_refusal, parts_of

CLASH = "Error: --enable-log-outputs requires --enable-log-requests"


class StandIn:
    """It refuses logged outputs without logged requests, and whatever else it is told to."""

    def __init__(self, refused=None):
        self.choices = {f"--flux-{number}": [1] for number in range(11)} | {"--enable-log-outputs": [True]}
        self.refused = refused or {}

    def serve(self, words, variables):
        said = next((text for word, text in self.refused.items() if word in words), None)
        said = said or ("--enable-log-outputs" in words and "--enable-log-requests" not in words and CLASH)
        given = {each[2:].replace("-", "_"): True for each in words if each.startswith("--enable-log")}
        log = start("0.36.0", **given) + (traceback(f"TypeError: {said}") if said else "")
        return Outcome(log, kind_of_refusal(log) if said else "")


def test_settings_become_a_command_and_come_back():
    settings = {"": "m", "--a": False, "--b": {"c": 1}, "--b.d.e": True, "--f": 2, "VLLM_G": 1}
    words = ["m", "--no-a", "--b", '{"c": 1, "d": {"e": true}}', "--f", "2"]
    assert as_command(settings) == (words, {"VLLM_G": "1"})
    assert settings["--b"] == {"c": 1}
    assert parts_of("env -u A B=1 vllm serve m --host h --port 1 --f 2") == (["m", "--f", "2"], {"B": "1"})


def test_nothing_that_reaches_for_the_network_is_drawn():
    listed = [(name, [1]) for name in ("--port", "--grpc", "VLLM_NO_USAGE_STATS", "--trust-remote-code")]
    assert list(choices_from(listed)) == ["--trust-remote-code"]


def test_a_key_is_drawn_with_the_keys_that_it_needs():
    choices = {f"--kv-transfer-config.key{number}": [1] for number in range(12)}
    drawn = (draw(random.Random(seed), ["m"], choices) for seed in range(20))
    assert all("kv_connector" in each["--kv-transfer-config"] for each in drawn)


def test_refusals_are_told_apart_by_their_words_alone():
    first, second, other = map(
        kind_of_refusal,
        ["ValueError: a (1) is 'x'", "(APIServer pid=1)\x1b[0;0m ValueError: a (22) is 'y'", "ValueError: b"],
    )
    assert first == second != other


@pytest.mark.parametrize(
    ("refused", "result"),
    [
        ({}, "accepted"),
        ({"--enable-log-requests": CLASH}, "same refusal"),
        ({"--enable-log-requests": "flux"}, "another refusal"),
        ({"--enable-log-requests": "Flux is odd. Remove --enable-log-outputs and --enable-log-requests."}, "accepted after a second fix"),
    ],
)  # fmt: skip
def test_a_refusal_is_kept_once_with_the_fewest_settings_and_its_fix_is_run(tmp_path, refused, result):
    collect(StandIn(), tmp_path / "round", ["m"], seed=1, draws=20)
    (case,) = tmp_path.glob("round/*.json")
    assert json.loads(case.read_text())["settings"] == {"": "m", "--enable-log-outputs": True}
    assert follow(StandIn(refused), case) == result


@pytest.mark.parametrize(
    ("logged", "result"),
    [
        ({}, "same arguments"),
        ({"enable_log_requests": True}, "other arguments"),
        ({"enable_log_outputs": True}, "refused"),
    ],
)
def test_a_rebuilt_command_is_held_to_the_logged_arguments(logged, result):
    class Forgetful(StandIn):
        def serve(self, words, variables):
            if words[0] == "m":
                return Outcome(start("0.36.0", **logged), "")
            return super().serve([each for each in words if each != "--enable-log-requests"], variables)

    assert {found for _, found in rebuilds(Forgetful(), ["m"], seed=1, draws=3)} == {result}
