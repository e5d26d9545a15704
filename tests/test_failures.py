"""Each layout of a failure gives its exception, message and statement."""

import pytest

from tests.forms import pieces
from tests.logs import SITE, START_FAILED, logged, traceback, worker_failed
from vllm_triage import triage

CAUSED = "\nThe above exception was the direct cause of the following exception:\n\n"
HANDLING = "\nDuring handling of the above exception, another exception occurred:\n\n"
ODD = "ValueError: the flux is odd"

LAYOUTS = {
    "plain": traceback(ODD),
    "lone line": ODD,
    "in prose": f"It starts, and then I get `{ODD}` every time.",
    "bold": f"**{ODD}**",
    "repr": logged("ValueError('the flux is odd')"),
    "no header": traceback(ODD).split("\n", 1)[1],
    "chain": traceback(ODD) + CAUSED + traceback("RuntimeError: could not load"),
    "expected inner error": traceback("KeyError: 'a'") + HANDLING + traceback(ODD, statement="raise ValueError("),
    "group": "  + Exception Group Traceback (most recent call last):\n"
    '  |   File "a.py", line 1, in f\n  | ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)\n'
    "  +-+---------------- 1 ----------------\n"
    + "".join(f"    | {line}\n" for line in traceback(ODD).splitlines())
    + "    +------------------------------------\n",
    "notebook": f"---------------\nValueError      Traceback (most recent call last)\nCell In[3], line 1\n----> 1 go()\n\nFile {SITE}/vllm/a.py:9, in A.go(self)\n      8 x = 1\n----> 9 run()\n\n{ODD}",
    "pytest": f"    def test_it():\n>       run()\nE       {ODD}\n\ntests/test_it.py:9: ValueError\n",
    "python 3.13": traceback(ODD, statement="run(\n    ...<4 lines>...\n    )\n    ~~~^^^"),
    "pydantic": f"pydantic_core._pydantic_core.ValidationError: 1 validation error for ModelConfig\n  Value error, the flux is odd [type=value_error, input_type=ArgsKwargs]\n{''}",
    "dynamo": f"torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised:\n{ODD}\n",
    "inductor": f"torch._inductor.exc.InductorError: {ODD}",
    "ray": "ray.exceptions.RayTaskError(ValueError): ray::Worker.execute_method() (pid=3, ip=10.0.0.2, actor_id=a)\n"
    + traceback(ODD).split("\n", 1)[1],
    "subprocess": logged(traceback("RuntimeError: Error raised in subprocess:") + traceback(ODD)),
    "relayed": "RuntimeError: Worker failed with error 'the flux is odd', please check the stack trace above for the root cause",
    "one-line header": logged("EngineCore hit an exception: " + traceback(ODD)),
    "no newlines": " ".join((logged("ok", level="INFO") + traceback(ODD)).split()),
    "double spaced": traceback(ODD).replace("\n", "\n\n"),
    "html": traceback(ODD).replace('"', "&quot;"),
    "c++ abort": "terminate called after throwing an instance of 'c10::Error'\n  what():  the flux is odd\nAborted (core dumped)\n",
    "watchdog": "[rank1]:[E520 22:23:46.5 ProcessGroupNCCL.cpp:1896] [PG 2] Process group watchdog thread terminated with exception: the flux is odd",
    "argparse in a subcommand": "flux.py save: error: the flux is odd\n",
    "argparse": "usage: vllm serve [options]\nvllm serve: error: the flux is odd\n",
}  # fmt: skip


@pytest.mark.parametrize("log", LAYOUTS.values(), ids=LAYOUTS)
def test_layout(log):
    report = triage(log)
    assert (report.verdict, report.root_cause.message) == ("located", "the flux is odd")


@pytest.mark.parametrize("link", [CAUSED, HANDLING])
@pytest.mark.parametrize("rest", ["", "\nMore of the message.\n"])
def test_an_announced_process_keeps_its_whole_chain(link, rest):
    inner, outer = traceback(ODD + rest, "execute_model"), traceback("RuntimeError: no run", "profile_run")
    root = triage(f"Process SpawnProcess-1:\n{inner}{link}{outer}").root_cause
    assert (root.exception, root.phase, root.processes) == ("ValueError", "profiling", ("SpawnProcess-1",))


def test_a_lone_exception_is_known_by_its_module_whatever_its_name():
    assert triage("acme.valves.errors.OutOfFlux: the flux is odd").root_cause.exception == "OutOfFlux"


def test_a_bare_assert_is_known_by_its_statement():
    root = triage(worker_failed("AssertionError", statement="assert flux > 0")).root_cause
    assert (root.exception, root.message, root.statement) == ("AssertionError", "", "assert flux > 0")


def test_a_traceback_cut_off_after_an_assert_still_names_it():
    assert triage(traceback("", statement="assert flux > 0")).root_cause.statement == "assert flux > 0"


def test_a_traceback_cut_off_before_its_exception_is_masked():
    assert triage(traceback("")).verdict == "masked"


def test_a_logged_message_keeps_all_its_lines():
    assert triage(logged(traceback("OSError: one\ntwo\n\nthree"))).root_cause.message == "one\ntwo\nthree"


def test_the_next_ranks_header_is_no_part_of_a_message():
    report = triage(logged(("WorkerProc failed to start.\n" + traceback(ODD)) * 2, process=""))
    assert (report.root_cause.message, report.root_cause.count) == ("the flux is odd", 2)


def test_prose_below_a_raw_message_is_not_part_of_it():
    report = triage(traceback(ODD) + f"After that I see {START_FAILED}\n")
    assert (report.verdict, report.root_cause.message) == ("located", "the flux is odd")


def test_a_compilers_error_outranks_the_exception_that_it_led_to():
    log = "a.c:3:1: error: the flux is odd\n" + traceback(
        "subprocess.CalledProcessError: Command 'cc' returned non-zero exit status 1."
    )
    root = triage(log).root_cause
    assert (root.message, root.line) == ("a.c:3:1: error: the flux is odd", 1)


def test_a_segfault_is_fatal():
    root = triage('Fatal Python error: Segmentation fault\n\n  File "a.py", line 5 in f\n').root_cause
    assert (root.category, root.fatal) == ("kernel", True)


def test_lines_wrapped_by_a_terminal_are_rejoined():
    message = "the flux is odd, and it stays odd for much longer than one terminal row can hold"
    log = worker_failed(f"ValueError: {message}")
    wrapped = "\n".join(piece for line in log.splitlines() for piece in pieces(line, 80))
    assert triage(wrapped).root_cause.message == message


@pytest.mark.parametrize(
    "text",
    [
        'if bad:\n    raise ValueError("the flux is odd")\n',
        "try:\n    go()\nexcept ValueError: pass\n",
        "Standard error: 0.21 (0.33%)\n",
        logged("This can cause errors like `OSError: [Errno 24] Too many open files`.", level="WARNING"),
        logged(
            "Received request a: prompt: 'ValueError: the flux is odd', params: SamplingParams(n=1).",
            level="INFO",
        ),
    ],
)
def test_text_that_only_mentions_an_error_is_no_failure(text):
    assert triage(text).verdict == "no_failure"


def test_the_same_failure_on_eight_ranks_is_one_failure():
    report = triage(
        "".join(worker_failed(f"ValueError: the flux on GPU {rank} is odd", rank) for rank in range(8))
    )
    assert report.root_cause.processes == tuple(f"Worker_TP{rank}" for rank in range(8))
    assert (report.root_cause.count, report.fallout, report.other_failures) == (8, (), ())


def test_a_fingerprint_ignores_ranks_hosts_paths_and_numbers():
    def fingerprint(said, rank=0):
        return triage(worker_failed(said, rank)).root_cause.fingerprint

    one = fingerprint("OSError: the flux of /data/a/b at node-a:29500 is 3.5 GiB short")
    assert one == fingerprint("OSError: the flux of /mnt/c at worker7:29501 is 120.00 MiB short", rank=3)
    assert one != fingerprint("OSError: the spin of /data/a/b at node-a:29500 is 3.5 GiB short")


def test_bare_asserts_in_different_places_have_different_fingerprints():
    roots = [
        triage(traceback("AssertionError", statement=f"assert {name}")).root_cause for name in ("a", "b")
    ]
    assert roots[0].fingerprint != roots[1].fingerprint


@pytest.mark.parametrize(
    ("statement", "exception"),
    [
        ("raise DeprecationWarning(", "DeprecationWarning"),
        ("warnings.warn(", "DeprecationWarning"),
        ("run()", None),
    ],
)
def test_a_warning_ends_a_traceback_only_where_it_was_raised(statement, exception):
    log = traceback("DeprecationWarning: the flux is gone", statement=statement)
    assert triage(log).root_cause.exception == exception
