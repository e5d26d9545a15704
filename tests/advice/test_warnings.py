"""Servers that are up but wrong."""

import io

import pytest

from tests.advice.surroundings.scenes import changes, crash, stack, warned
from tests.logs import ANSWER, logged, ready
from vllm_triage import triage
from vllm_triage.render.formats import write_report

UNKNOWN = "Unknown vLLM environment variable detected: "


def answered(status, times=1):
    return ANSWER.replace("200 OK", status) * times


def signatures(log):
    return [each.signature for each in triage(log).warnings]


def test_each_ignored_variable_is_a_warning_with_its_successor():
    names = [
        "VLLM_ATTENTION_BACKEND",
        "VLLM_FLASH_ATTN_VERSION",
        "VLLM_USE_FLASHINFER_MOE_FP8",
        "VLLM_USE_V1",
    ]
    log = "export VLLM_ATTENTION_BACKEND=FLASHINFER\n" + ready(version="0.30.0")
    report = triage(log + "".join(warned(UNKNOWN + name) for name in names))
    assert (report.verdict, report.notes) == ("no_failure", ())
    assert changes(report.warnings[0]) == ["no VLLM_ATTENTION_BACKEND, --attention-backend FLASHINFER"]
    advice = [each.fixes[0].summary for each in report.warnings]
    assert "--attention-config.flash_attn_version" in advice[1]
    assert "--moe-backend" in advice[2]
    assert "Stop setting VLLM_USE_V1" in advice[3]


def test_a_variable_of_a_later_release_is_dated():
    (warning,) = triage(ready(version="0.17.0") + warned(UNKNOWN + "VLLM_USE_FASTOKENS")).warnings
    assert "came in 0.22.0" in warning.explanation


def test_a_run_of_refused_requests_is_counted_and_shows_that_the_server_lives():
    report = triage(ready() + ANSWER + answered("400 Bad Request", 40))
    assert [(each.signature, each.count) for each in report.warnings] == [("requests-refused", 40)]
    assert report.verdict == "no_failure"
    assert not any("dmesg" in note for note in report.notes)


def test_no_death_is_suggested_where_the_processes_are_seen_alive():
    table = "  PID  PPID STAT %CPU COMMAND\n    1     0 Sl    2.9 python vllm serve org/model\n    2     1 Sl    0.3 VLLM::EngineCore\n"
    assert any("dmesg" in note for note in triage(ready()).notes)
    assert not any("dmesg" in note for note in triage(ready() + table).notes)


@pytest.mark.parametrize("traffic", [answered("400 Bad Request", 2), answered("400 Bad Request", 9) + ANSWER])
def test_a_few_bad_requests_or_a_run_that_ended_are_no_warning(traffic):
    assert signatures(ready() + traffic) == []


def test_only_the_requests_of_the_last_run_are_named():
    log = ready() + answered("401 Unauthorized") + ANSWER + answered("404 Not Found", 3)
    assert signatures(log) == ["requests-not-found"]


def test_the_servers_own_errors_count_among_good_answers():
    assert signatures(ready() + (answered("500 Internal Server Error") + ANSWER) * 3) == [
        "requests-end-in-errors"
    ]


def test_a_survived_error_is_a_warning_with_its_fixes_and_stays_among_the_other_failures():
    error = logged(stack("KeyError: 3", "vllm/entrypoints/openai/serving_chat.py:create_chat_completion"))
    report = triage(ready() + error + ANSWER)
    assert report.warnings == report.other_failures
    assert "newer vLLM" in report.warnings[0].fixes[0].summary


def test_a_traceback_that_was_logged_as_a_warning_is_none():
    assert signatures(ready() + warned(stack("KeyError: 3", "vllm/utils/flux.py:probe")) + ANSWER) == []


def test_a_run_that_failed_has_no_warnings():
    assert signatures(ready() + warned(UNKNOWN + "VLLM_USE_V1") + crash()) == []


def test_endless_different_warnings_keep_the_first_and_the_last():
    def word(number):
        return "".join(chr(97 + int(digit)) for digit in str(number))

    noise = "".join(warned(f"The flux {word(number)} is odd") for number in range(500))
    log = ready() + warned(UNKNOWN + "VLLM_FIRST") + noise + warned(UNKNOWN + "VLLM_LAST")
    assert [each.title for each in triage(log).warnings] == [
        "vLLM ignores VLLM_FIRST",
        "vLLM ignores VLLM_LAST",
    ]


@pytest.mark.parametrize(
    ("said", "count"), [("Flux peers require equal block sizes", 1), ("Flux went away", 0)]
)
def test_an_error_line_is_a_warning_if_it_has_a_cure(said, count):
    log = ready(kv_transfer_config={"kv_role": "kv_producer"}) + logged(f"{said}\n") + ANSWER
    assert len(triage(log).warnings) == count


def test_the_terminal_quotes_the_warning_that_it_speaks_of():
    out = io.StringIO()
    write_report(triage(ready() + warned("Flux endpoints disabled: no gate")), "text", out)
    assert "│ Flux endpoints disabled: no gate" in out.getvalue()


def test_an_error_that_a_line_gives_as_an_example_is_no_warning():
    said = "Found ulimit of 9. This can cause fd limit errors like `OSError: [Errno 24] Too many open files`."
    assert not signatures(f'{{"message": "{said}"}}\n{ready()}')
