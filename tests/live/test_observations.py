"""What the wrapper makes of the signal, the OOM-kill counter and /dev/shm."""

import sys

import pytest

from tests.live.logs import CRASH, ENGINE_DEAD, MESSAGE, READY, REQUEST_ERROR, START, WORKER_DIED
from tests.live.processes import script
from vllm_triage.host.limits import Host, Readings, SharedMemory, command_end
from vllm_triage.investigation import Investigation
from vllm_triage.live.arguments import invocation_of

SERVING = START + READY
MASKED = SERVING + WORKER_DIED + ENGINE_DEAD
SEGFAULTED = MASKED.replace("unexpectedly,", "unexpectedly (exit code: -11),")
CALM = Readings(0, None, SharedMemory(2**30, 2**30))
KILLED = CALM._replace(oom_kills=1, memory_limit=8 * 2**30)
FULL = CALM._replace(shared_memory=SharedMemory(0, 2**26))


def concluded(log, returncode, readings, stop_request=None):
    investigation = Investigation()
    investigation.add_text([log.encode()], "stdout")
    return investigation.report([command_end(returncode, readings, stop_request)])


@pytest.mark.parametrize(
    ("log", "returncode", "readings", "signature"),
    [
        (SERVING, -9, KILLED, "observed-oom-kill"),
        (SERVING, 137, KILLED, "observed-oom-kill"),
        (MASKED, 0, KILLED, "observed-oom-kill"),
        (MASKED, None, KILLED, "observed-oom-kill"),
        (MASKED, 1, FULL, "observed-shm-full"),
        (SERVING + REQUEST_ERROR, -9, KILLED, "observed-oom-kill"),
        (SERVING + REQUEST_ERROR, -9, CALM, "observed-signal"),
        (MASKED, 1, CALM, "process-died"),
        (SEGFAULTED, 1, KILLED, "process-died"),
        (SEGFAULTED, 1, FULL, "process-died"),
        (SERVING, -11, KILLED, "observed-signal"),
        (SERVING, -9, FULL, "observed-signal"),
        (SERVING, -40, Readings(), "observed-signal"),
        (SERVING, 2, KILLED, "observed-exit"),
    ],
    ids=lambda value: str(value)[-20:].strip(),
)
def test_which_signature_speaks(log, returncode, readings, signature):
    report = concluded(log, returncode, readings)
    assert (report.root_cause.signature, report.ending) == (signature, "crashed")


def test_an_observed_cause_keeps_the_logs_facts_and_lines():
    report = concluded(MASKED, 0, KILLED)
    assert (report.verdict, report.facts.vllm_version) == ("diagnosed", "0.11.0")
    assert {each.source for each in report.root_cause.evidence} == {"vllm-triage run"}
    assert (report.fallout[0].source, report.fallout[0].line) == ("stdout", 5)
    assert "8.0 GiB" in report.root_cause.fixes[0].summary


def test_a_stated_cause_outranks_the_counter():
    report = concluded(CRASH, 1, KILLED)
    assert report.root_cause.message == MESSAGE
    assert "OOM-kill counter rose" in report.notes[-1]


@pytest.mark.parametrize("returncode", [0, None])
def test_the_kill_of_some_other_process_is_no_failure(returncode):
    assert concluded(SERVING, returncode, KILLED).verdict == "no_failure"


def test_a_kill_after_the_grace_period_is_a_stop_unless_memory_ran_out():
    assert concluded(SERVING, -9, CALM, "SIGTERM").ending == "stopped"
    assert concluded(SERVING, -9, KILLED, "SIGTERM").ending == "crashed"


def test_the_wrapper_does_not_guess_whether_the_process_died():
    assert concluded(SERVING, 0, CALM).notes == ("The command exited with status 0.",)


def lay_out(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)


@pytest.mark.parametrize(
    ("groups", "counter", "limits"),
    [
        ("0::/", "memory.events", {"memory.max": "4096"}),
        ("0::/job/step", "job/step/memory.events", {"job/step/memory.max": "max", "job/memory.max": "4096"}),
        ("4:memory:/docker/abc\n0::/", "memory/memory.oom_control", {"memory/memory.limit_in_bytes": "4096"}),
    ],
    ids=["container", "limit on the parent", "v1 container"],
)
def test_only_kills_since_the_start_count(tmp_path, groups, counter, limits):
    cgroup = tmp_path / "sys/fs/cgroup"
    lay_out(tmp_path, {"proc/self/cgroup": groups})
    lay_out(cgroup, {counter: "oom_kill_disable 0\noom_kill 5\n", **limits})
    host = Host(tmp_path)
    assert host.readings() == Readings(0, 4096, None)
    lay_out(cgroup, {counter: "oom_kill_disable 0\noom_kill 7\n"})
    assert host.readings().oom_kills == 2


def test_a_system_without_cgroups_tells_nothing(tmp_path):
    assert Host(tmp_path).readings() == Readings()


def test_a_killed_command_and_a_risen_counter_make_a_diagnosis(start, tmp_path):
    lay_out(tmp_path, {"proc/self/cgroup": "0::/", "sys/fs/cgroup/memory.events": "oom_kill 0\n"})
    wrapper = """
import pathlib, sys
from vllm_triage.live import reporter, wrapper
from vllm_triage.host import limits
sys.exit(wrapper.run_command(sys.argv[2:], reporter.Settings("json"), limits.Host(pathlib.Path(sys.argv[1]))))
"""
    source = f"""
        with open({str(tmp_path / "sys/fs/cgroup/memory.events")!r}, "w") as file:
            file.write("oom_kill 1")
        os.kill(os.getpid(), signal.SIGKILL)
    """
    run = start([sys.executable, "-c", wrapper, tmp_path, *script(source)])
    assert run.wait() == 137
    assert run.stderr.reports[-1]["root_cause"]["signature"] == "observed-oom-kill"


def test_a_launcher_stays_in_the_command():
    assert invocation_of(["numactl", "-N0", "/v/bin/vllm", "serve", "m"]).program[:-1] == (
        "numactl",
        "-N0",
        "/v/bin/vllm",
    )


@pytest.mark.parametrize("words", [["python", "app.py"], ["vllm", "serve", "m", "--config", "a.yaml"]])
def test_arguments_that_tell_too_little_are_left_to_the_log(words):
    assert invocation_of(words) is None
