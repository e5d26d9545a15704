"""For each rule, a small incident that comes out right only with it."""

from tests.logs import (
    ANSWER,
    ENGINE_DEAD,
    SITE,
    START_FAILED,
    info,
    logged,
    ready,
    start,
    traceback,
    worker_failed,
)
from vllm_triage.evidence.command_end import CommandEnd
from vllm_triage.investigation import Investigation
from vllm_triage.signatures.catalogue import builtin_catalogue
from vllm_triage.signatures.model import Matcher, Signature

SCENARIOS = {}

ODD, OFF = "ValueError: the flux is odd", "OSError: the spin is off"
STOP = info("[shutdown] EngineCore: trigger received signal=SIGTERM", "EngineCore pid=2")
DEATH = logged(
    "AsyncLLM output_handler failed.\n" + traceback(ENGINE_DEAD), "APIServer pid=1", origin="async_llm.py:7"
)
PEER_GONE = "RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer"
PROGRESS = info("Starting to load model org/model...", "EngineCore pid=2")
# Enough ordinary lines that a log is no excerpt.
FILLER = info("All is calm") * 70


def scenario(test):
    SCENARIOS[test.__name__.replace("_", "-")] = test
    return test


def gauge(name="gauge", **fields):
    """A cause that matches `NAME is stuck`."""
    fields = {"category": "configuration", "explanation": "Stuck.", **fields}
    return Signature(id=name, title="Stuck", match=(Matcher(message=f"{name} is stuck"),), **fields)


def report(*texts, signatures=(), seen=()):
    catalogue = builtin_catalogue()
    investigation = Investigation(catalogue.extended(list(signatures)) if signatures else catalogue)
    for number, text in enumerate(texts):
        investigation.add_text([text.encode()], f"part-{number}")
    return investigation.report(seen)


def root(*texts, **options):
    found = report(*texts, **options).root_cause
    return found and found.message


def script_error(said, function="<module>", path="/app/main.py"):
    return f'Traceback (most recent call last):\n  File "{path}", line 3, in {function}\n    go()\n{said}\n'


def caught(said, **fields):
    return logged(traceback(said), **fields)


def messages(findings):
    return [each.message for each in findings]


@scenario
def plain_line_is_noise():
    assert report("what a fine day\n").verdict == "no_failure"


@scenario
def harmless_is_noise():
    assert (
        report(traceback("ValueError: gauge is stuck"), signatures=[gauge(role="harmless")]).verdict
        == "no_failure"
    )


@scenario
def sure_cause_outlasts_stop():
    log = ready() + STOP + worker_failed("ValueError: gauge is stuck")
    assert root(log, signatures=[gauge(confidence="high")]) == "gauge is stuck"
    assert root(log, signatures=[gauge(confidence="medium")]) is None


@scenario
def logged_before_stop():
    assert root(ready() + STOP.replace("08:00:00", "08:00:30") + worker_failed(ODD)) == "the flux is odd"


@scenario
def progress_after_interrupt():
    assert root(ready() + traceback("KeyboardInterrupt") + ANSWER + worker_failed(ODD)) == "the flux is odd"


@scenario
def failed_start_stops_itself():
    assert root(start() + STOP + traceback(ODD, function="run_server")) == "the flux is odd"
    assert root(start() + STOP + traceback(ODD, function="<module>")) == "the flux is odd"


@scenario
def crash_made_launcher_stop():
    summary = "E1001 08:00:00.000000 7 api.py:869] failed (exitcode: {}) local_rank: 1 (pid: 9) of binary: python3\n"
    assert report(start() + STOP + summary.format(-9)).verdict == "masked"
    assert report(start() + STOP + summary.format(-15)).verdict == "no_failure"
    assert report(ready() + STOP + summary.format(-9)).verdict == "no_failure"


@scenario
def onlooker_is_fallout():
    assert report(ready() + script_error("TimeoutError: no answer", "ask") + DEATH).verdict == "masked"
    gave_up = script_error("RuntimeError: the server never came up")
    assert report(start() + traceback(START_FAILED) + gave_up).root_cause.signature == "engine-start-failed"
    assert root(start() + script_error(ODD) + traceback(START_FAILED)) == "the flux is odd"


@scenario
def after_stop_is_noise():
    assert report(ready() + STOP + DEATH).verdict == "no_failure"


@scenario
def fatal_is_death():
    assert report(start() + worker_failed(ODD)).root_cause.fatal is True


@scenario
def uncaught_is_death():
    assert report(start() + traceback(ODD, function="<module>")).root_cause.fatal is True
    assert report(ready() + traceback(ODD, function="<module>") + ANSWER).verdict == "no_failure"


@scenario
def other_program_dies_alone():
    assert report(ready() + script_error(ODD) + STOP).verdict == "no_failure"
    engine = "Processed prompts: 100%|##########| 1/1 [00:01<00:00,  1.00it/s]\n"
    at_exit = info("[shutdown] EngineCore: trigger received signal=SIGTERM", "EngineCore pid=2")
    found = report(engine + script_error(ODD) + at_exit)
    assert (found.verdict, found.ending) == ("located", "crashed")


@scenario
def after_stop_request_is_noise():
    investigation = Investigation()
    investigation.feed(ready().encode())
    investigation.add_stop_request()
    investigation.feed(worker_failed(ODD).encode())
    found = investigation.report([CommandEnd(returncode=0, stop_request="SIGTERM")])
    assert (found.verdict, found.ending) == ("no_failure", "stopped")
    assert "the flux is odd" in found.notes[0]


@scenario
def after_teardown_is_fallout():
    teardown = logged("[shutdown] Executor: workers still running after grace period", level="WARNING")
    assert report(start() + teardown + worker_failed(ODD) + traceback(START_FAILED)).verdict == "masked"


@scenario
def warning_is_survived():
    assert report(start() + caught(ODD, level="WARNING") + traceback(START_FAILED)).verdict == "masked"


@scenario
def answered_afterwards():
    assert report(ready() + caught(ODD) + ANSWER + DEATH).verdict == "masked"


@scenario
def progress_after_weak_error():
    assert (
        report(start() + logged("The flux is odd") + PROGRESS + traceback(START_FAILED)).verdict == "masked"
    )


@scenario
def stopped_in_good_order():
    assert report(ready() + caught(ODD) + STOP).verdict == "no_failure"


@scenario
def lone_line():
    assert root(start() + f"{OFF}\n" + worker_failed(ODD)) == "the flux is odd"


@scenario
def terse_native_crash():
    assert root(start() + "LLVM ERROR: odd\n" + worker_failed(ODD)) == "the flux is odd"


@scenario
def client_complaint():
    assert root(ready() + script_error(OFF, "ask") + worker_failed(ODD)) == "the flux is odd"


@scenario
def never_fatal():
    log = start() + caught("ValueError: gauge is stuck") + worker_failed(ODD)
    assert root(log, signatures=[gauge(fatal=False)]) == "the flux is odd"


@scenario
def progress_afterwards():
    assert root(start() + caught(OFF) + PROGRESS + worker_failed(ODD)) == "the flux is odd"


@scenario
def long_before_death():
    assert root(ready() + caught(OFF, time="10-01 07:00:00") + worker_failed(ODD)) == "the flux is odd"
    assert root(ready() + caught(OFF, time="10-01 07:59:00") + worker_failed(ODD)) == "the spin is off"


@scenario
def second_hand():
    assert root(f"Yesterday it said {OFF}\n\n" + worker_failed(ODD)) == "the flux is odd"


@scenario
def last_resort():
    log = start() + worker_failed("ValueError: gauge is stuck") + worker_failed(ODD, rank=1)
    assert root(log, signatures=[gauge(last_resort=True)]) == "the flux is odd"


@scenario
def environment_probe():
    probe = script_error("ImportError: undefined symbol: odd", path=f"{SITE}/vllm/collect_env.py")
    assert root(probe + worker_failed(ODD)) == "the flux is odd"
    quoted = "\nIt said:\n\nImportError: undefined symbol: odd\n\n"
    assert root(probe + quoted + worker_failed(ODD)) == "the flux is odd"


@scenario
def unknown_record():
    assert root(start() + logged("The spin is off") + worker_failed(ODD)) == "the flux is odd"


@scenario
def no_death_needs_proof():
    assert report(ready() + logged("The spin is off") + FILLER).verdict == "no_failure"


@scenario
def asked_about():
    found = report(caught(ODD) + ANSWER)
    assert found.root_cause and (found.root_cause.message, found.root_cause.fatal) == (
        "the flux is odd",
        False,
    )


@scenario
def ends_on_error():
    failed_request = logged(
        "Error in chat completion stream generator.\n" + traceback(ODD), "APIServer pid=1"
    )
    assert root(ready() + failed_request) == "the flux is odd"
    assert root(ready() + failed_request + ANSWER) is None
    assert root(ready() + ANSWER + failed_request) is None


@scenario
def symptom_needs_death():
    log = ready() + logged("gauge is stuck") + FILLER
    assert report(log, signatures=[gauge(role="fallout")]).verdict == "no_failure"


@scenario
def setup_script_is_not_vllm():
    assert report(script_error(ODD) + ready() + ANSWER).verdict == "no_failure"


@scenario
def last_failed_run():
    assert root(caught(ODD) + ANSWER + ready()) == "the flux is odd"


@scenario
def fatal_run_first():
    assert root("```\n" + start() + worker_failed(OFF) + ready() + caught(ODD) + ANSWER) == "the spin is off"


@scenario
def stop_in_other_part():
    assert report(ready() + STOP, traceback(ENGINE_DEAD)).verdict == "no_failure"


@scenario
def diagnosed_hearsay_first():
    text = f"At first it said {OFF}\n```\n```\nand then it said ValueError: gauge is stuck\n"
    assert root(text, signatures=[gauge()]) == "gauge is stuck"


@scenario
def clock_orders_parts():
    later = start() + worker_failed(OFF).replace("08:00:00", "08:00:09")
    assert root(later, start() + worker_failed(ODD)) == "the flux is odd"


@scenario
def record_must_be_last_words():
    assert report(start() + logged("The spin is off") + FILLER + traceback(START_FAILED)).verdict == "masked"
    assert root(start() + logged("The spin is off") + traceback(START_FAILED)) == "The spin is off"


@scenario
def earliest_best_witness():
    found = report(start() + worker_failed(ODD) + worker_failed(OFF, rank=1))
    assert found.decided_by == "earliest-best-witness"
    assert found.root_cause.message == "the flux is odd"


@scenario
def traceback_over_quotation():
    found = report(
        start() + logged("gauge is stuck", "Worker pid=9") + worker_failed("ValueError: gauge is stuck"),
        signatures=[gauge()],
    )
    assert (found.decided_by, found.root_cause.exception) == ("traceback-over-quotation", "ValueError")


@scenario
def original_over_relay():
    raised = logged(
        "Invocation of spin method failed\n" + traceback("ValueError: gauge is stuck", function="spin")
    )
    found = report(start() + raised + traceback("Exception: Call to spin method failed: gauge is stuck"))
    assert (found.decided_by, found.root_cause.exception) == ("original-over-relay", "ValueError")
    assert not found.other_failures


@scenario
def earliest_symptom():
    assert report(start() + worker_failed(PEER_GONE)).verdict == "masked"


@scenario
def death_over_symptom():
    assert (
        report(start() + worker_failed(PEER_GONE) + traceback(START_FAILED)).root_cause.signature
        == "engine-start-failed"
    )


@scenario
def earlier_error_is_independent():
    assert messages(report(start() + caught(OFF) + PROGRESS + worker_failed(ODD)).other_failures) == [
        "the spin is off"
    ]


@scenario
def other_kind_is_independent():
    log = (
        start()
        + worker_failed("ValueError: gauge is stuck")
        + worker_failed("ValueError: valve is stuck", rank=1)
    )
    assert messages(report(log, signatures=[gauge(), gauge("valve", category="weights")]).other_failures) == [
        "valve is stuck"
    ]
    assert messages(report(log, signatures=[gauge(), gauge("valve", category="kernel")]).fallout) == [
        "valve is stuck"
    ]


@scenario
def rest_is_fallout():
    assert messages(report(start() + worker_failed(ODD) + worker_failed(OFF, rank=1)).fallout) == [
        "the spin is off"
    ]


@scenario
def other_runs_are_listed():
    assert messages(report(start() + worker_failed(OFF) + start() + worker_failed(ODD)).other_failures) == [
        "the spin is off"
    ]


@scenario
def survived_errors_are_listed():
    assert messages(report(ready() + caught(ODD) + ANSWER).other_failures) == ["the flux is odd"]


@scenario
def crash_ends_run():
    assert report(start() + worker_failed(ODD)).ending == "crashed"


@scenario
def stop_ends_run():
    assert report(ready() + STOP).ending == "stopped"


@scenario
def observed_end():
    assert report(ready(), seen=[CommandEnd(returncode=-9, oom_kills=1)]).decided_by == "observed-end"


@scenario
def exit_ends_run():
    assert report(ready(), seen=[CommandEnd(returncode=0)]).ending == "stopped"
