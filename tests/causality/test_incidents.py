import pytest

from tests.logs import ANSWER, ENGINE_DEAD, START_FAILED, info, logged, ready, start, traceback, worker_failed
from vllm_triage import triage, triage_file

ODD = "ValueError: the flux is odd"
STOP = info("[shutdown] EngineCore: trigger received signal=SIGTERM", "EngineCore pid=2")
REQUEST_ERROR = logged(
    "Error in preprocessing prompt inputs\n" + traceback("ValueError: an odd prompt"), "APIServer pid=1"
)
DEATH = logged(
    "AsyncLLM output_handler failed.\n" + traceback(ENGINE_DEAD), "APIServer pid=1", origin="async_llm.py:7"
)


def test_the_cause_is_found_between_a_harmless_error_and_its_fallout():
    harmless = logged("Cannot use FA version 2 is not supported due to an old GPU")
    clean_up = "Exception ignored in: <function f>\n" + traceback("AttributeError: no workers", "__del__")
    report = triage(start() + harmless + worker_failed(ODD) + traceback(START_FAILED) + clean_up)
    root = report.root_cause
    assert (report.verdict, report.ending, root.message, root.line, root.fatal) == (
        "located",
        "crashed",
        "the flux is odd",
        8,
        True,
    )
    assert [each.signature for each in report.fallout] == ["engine-start-failed", "clean-up-error"]
    assert report.other_failures == ()


def test_fallout_that_is_printed_first_is_still_fallout():
    peer = worker_failed("RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer", rank=0)
    assert triage(peer + worker_failed(ODD, rank=1)).root_cause.processes == ("Worker_TP1",)


def test_the_original_outranks_a_wrapper_that_quotes_it():
    quoted = traceback(
        "RuntimeError: Worker failed with error 'the flux is odd', please check the stack trace above"
    )
    assert triage(quoted + worker_failed(ODD)).root_cause.exception == "ValueError"


def test_only_wrappers_is_masked_with_guesses_and_steps():
    report = triage(start() + traceback(START_FAILED))
    assert (report.verdict, report.ending, report.root_cause.confidence) == ("masked", "crashed", "low")
    assert any("RAM" in guess for guess in report.root_cause.guesses)
    assert "2>&1" in report.root_cause.fixes[0].summary


def test_a_masked_root_is_the_earliest_death_even_without_a_header():
    failed = traceback(
        "subprocess.CalledProcessError: Command 'cc' returned non-zero exit status 1.", "_bootstrap"
    )
    assert triage(start() + failed + traceback(START_FAILED)).root_cause.signature == "child-command-failed"


def test_the_order_around_a_shutdown_decides():
    stopped, crashed = triage(ready() + STOP + DEATH), triage(ready() + DEATH + STOP)
    assert (stopped.verdict, stopped.ending) == ("no_failure", "stopped")
    assert (crashed.verdict, crashed.ending) == ("masked", "crashed")


def test_a_server_that_fails_to_start_stops_its_engine_before_it_says_why():
    report = triage(start() + STOP + traceback(ODD, function="<module>"))
    assert (report.verdict, report.ending) == ("located", "crashed")


def test_ctrl_c_during_start_up_is_no_failure():
    report = triage(start() + traceback("KeyboardInterrupt") + traceback(START_FAILED))
    assert (report.verdict, report.ending) == ("no_failure", "stopped")


def test_an_interrupt_in_another_program_hides_no_later_crash():
    assert triage(ready() + traceback("KeyboardInterrupt") + ANSWER + worker_failed(ODD)).verdict == "located"


def test_a_server_that_went_on_serving_has_not_failed_but_its_error_is_listed():
    report = triage(ready() + REQUEST_ERROR + ANSWER)
    assert (report.verdict, report.ending, report.root_cause) == ("no_failure", "open", None)
    assert [each.message for each in report.other_failures] == ["an odd prompt"]
    assert (report.warnings, report.notes) == (report.other_failures, ())


def test_traffic_behind_an_unknown_lead_is_still_traffic():
    prompt = info("Received request a: prompt: 'exited with code 137', params: SamplingParams(n=1).")
    log = ready() + logged(traceback(ODD)) + ANSWER + prompt
    assert triage("".join(f"blue >> {line}\n" for line in log.splitlines())).verdict == "no_failure"


def test_a_refused_request_is_an_answer_too():
    assert (
        triage(ready() + logged(traceback(ODD)) + ANSWER.replace("200 OK", "400 Bad Request")).verdict
        == "no_failure"
    )


def test_an_excerpt_of_a_survived_error_is_a_question_about_it():
    report = triage(REQUEST_ERROR + ANSWER)
    assert (report.root_cause.message, report.root_cause.fatal, report.ending) == (
        "an odd prompt",
        False,
        "open",
    )


def test_a_fatal_failure_outranks_an_earlier_survived_one():
    report = triage(ready() + REQUEST_ERROR + ANSWER + worker_failed(ODD) + DEATH)
    assert report.root_cause.message == "the flux is odd"
    assert [each.message for each in report.other_failures] == ["an odd prompt"]


def test_a_survived_error_is_not_blamed_for_a_later_silent_death():
    assert triage(ready() + REQUEST_ERROR + ANSWER + DEATH).verdict == "masked"
    assert (
        triage(start() + logged(traceback(ODD), level="WARNING") + traceback(START_FAILED)).verdict
        == "masked"
    )


def test_the_last_run_that_failed_comes_first_and_a_later_start_is_noted():
    first = start("0.11.0") + worker_failed("OSError: the spin is off")
    report = triage(first + start("0.14.1") + worker_failed(ODD) + ready(version="0.22.1"))
    assert (report.root_cause.message, report.facts.vllm_version, report.ending) == (
        "the flux is odd",
        "0.14.1",
        "open",
    )
    assert [each.message for each in report.other_failures] == ["the spin is off"]
    assert report.notes == ("vLLM started again at line 15, and came up.",)


def test_a_crash_loop_is_one_failure():
    report = triage((start() + worker_failed(ODD)) * 50)
    assert (report.root_cause.line, report.other_failures) == (350, ())
    assert "38 earlier runs" in report.notes[0]


def test_a_failure_survives_many_healthy_restarts():
    assert triage(start() + worker_failed(ODD) + (ready() + STOP) * 50).root_cause.line == 7


def test_a_set_up_scripts_error_before_a_good_start_is_not_vllms():
    script = 'Traceback (most recent call last):\n  File "prepare.py", line 1, in <module>\nKeyError: 1\n'
    assert triage(script + ready() + ANSWER).verdict == "no_failure"


def test_a_crash_among_thousands_of_different_errors_is_kept():
    def errors(numbers):
        words = ("".join("ghijklmnop"[int(digit)] for digit in str(number)) for number in numbers)
        return "".join(logged(f"ValueError: no field {word}", "APIServer pid=1") for word in words)

    report = triage(errors(range(1500)) + worker_failed(ODD) + errors(range(1500, 3000)))
    assert report.root_cause.message == "the flux is odd"
    listed = len(report.fallout) + len(report.other_failures)
    assert report.notes[-1].startswith(f"{3000 - listed:,} more errors are not listed")


def test_stdout_and_stderr_are_parts_of_one_incident(tmp_path):
    out, err = tmp_path / "out.log", tmp_path / "err.log"
    out.write_text(start() + worker_failed(ODD))
    err.write_text(traceback(START_FAILED))
    report = triage_file(err, out)
    assert (report.root_cause.source, report.root_cause.line, report.facts.vllm_version) == (
        str(out),
        7,
        "0.14.1",
    )
    assert [each.source for each in report.fallout] == [str(err)]


def test_a_stop_in_one_part_excuses_the_noise_in_another(tmp_path):
    out, err = tmp_path / "out.log", tmp_path / "err.log"
    out.write_text(ready() + STOP)
    err.write_text(traceback(ENGINE_DEAD))
    assert triage_file(out, err).ending == "stopped"


def test_a_pasted_message_without_its_exception_is_known_by_a_signature(signature):
    assert triage("gauge stuck at 7", signatures=[signature()]).verdict == "diagnosed"
    assert triage("gauge stuck at 7").verdict == "no_failure"


def test_a_located_report_says_whose_code_raised_and_what_to_try():
    root = triage(
        start()
        + worker_failed(
            "TypeError: odd at /data/x after 12 steps", function="load_weights", path="vllm_acme/model.py"
        )
    ).root_cause
    assert (root.signature, root.category, root.phase, root.raised_by) == (
        None,
        "weights",
        "loading-weights",
        "vllm_acme",
    )
    assert "`vllm_acme` plugin while loading weights" in root.explanation
    assert "belongs to these weights" in root.fixes[0].summary
    assert root.search_url.endswith("q=is%3Aissue+TypeError+%22odd+at%22")


@pytest.mark.parametrize(
    "message", ["[Errno 77] Odd flux: '/data/x'", "'/data/x') Odd flux ({12}", "Odd flux `/data/x`"]
)
def test_a_search_keeps_no_half_of_a_bracket_or_quote(message):
    assert triage(start() + worker_failed(f"OSError: {message}")).root_cause.search_url.endswith(
        "+%22Odd+flux%22"
    )


def test_internal_is_never_the_default():
    assert triage("IndexError: the flux is odd").root_cause.category is None


def test_a_quotation_that_runs_on_into_prose_is_the_same_failure(signature):
    said = "ValueError: gauge stuck at 7"
    report = triage(traceback(f"{said} Any ideas") + start() + worker_failed(said), signatures=signature())
    assert (report.root_cause.count, report.other_failures) == (2, ())


def test_a_line_that_is_cut_short_is_a_copy_of_the_whole_error():
    said = "ValueError: the flux of the second gauge is odd"
    assert not triage(f"{said}\n{start()}{worker_failed(f'{said}, and so is its spin')}").other_failures


def test_the_servers_error_explains_what_a_clients_library_raises(signature):
    survived = signature(match={"message": "the flux is odd"}, fatal=False)
    served = logged(
        "Error in the tool parser.\n" + traceback(ODD, "parse", "vllm/entrypoints/openai/flux.py"),
        "APIServer pid=1",
    )
    asked = traceback("KeyError: 'spin'", "read", "acme/agent.py").replace(
        "  File", '  File "/app/ask.py", line 3, in <module>\n    ask()\n  File'
    )
    assert triage(served + asked, signatures=[survived]).root_cause.message == "the flux is odd"
