"""`run` and `inspect` beside a real server that hangs, and beside one that only takes its time."""

import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.live.processes import TRIAGE, is_running, wait_until
from tests.live.stand_ins import check_cause
from tests.real_vllm.hangs import HANGS, DownloadStalled
from tests.real_vllm.lab import READY, START_SECONDS, all_output, comes_up, completion, pid_of

# Far below the default, which makes the quiet tests the harder.
LIMIT = 20
IDLE_SECONDS = 300


def watched(lab, command, *options, compiles=False):
    """With an empty cache, the first request on a CPU compiles in silence, for minutes on a small machine."""
    if not compiles:
        lab.empty_caches.remove("TORCHINDUCTOR_CACHE_DIR")
    words = [*TRIAGE, "run", "--format", "json", "--stall-after", str(LIMIT), *options, "--", *command]
    return lab.start(words)


def inspect(server, *options):
    words = [*TRIAGE, "inspect", "--format", "json", str(server.pid), *map(str, options)]
    done = subprocess.run(words, capture_output=True, text=True, timeout=START_SECONDS)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)


def first_report(server):
    return wait_until(lambda: server.stderr.reports, lambda: all_output(server)[-3000:], START_SECONDS)[0]


@pytest.mark.parametrize("name", HANGS)
def test_both_name_the_cause(lab, name):
    hang = HANGS[name](lab)
    server = watched(lab, hang.command())
    hang.bring_about(server)
    for report in (first_report(server), inspect(server, "--save", lab.folder / "seen.txt")):
        check_cause(report, hang.stuck, *hang.terms)
        assert report["root_cause"]["signature"] == hang.signature
    assert len(server.stderr.reports) == 1
    assert "the stall has ended" not in server.stderr.text


def test_a_hang_under_traffic_is_stopped_and_leaves_nothing_behind(lab):
    hang = HANGS["worker-stopped-serving"](lab)
    server = watched(lab, hang.command(), "--on-stall", "stop")
    hang.bring_about(server)
    pids = [pid_of(server, name) for name in ("APIServer", "EngineCore", "Worker_TP0", "Worker_TP1")]
    deadline = time.monotonic() + 10 * LIMIT
    while server.popen.poll() is None:
        assert time.monotonic() < deadline
        hang.ask(server)
        time.sleep(1)
    assert server.wait() == 1
    check_cause(server.stderr.reports[-1], hang.stuck, *hang.terms)
    assert not any(map(is_running, pids))


def stays_quiet(lab, server, is_over):
    """Inspect it again and again until then. The number of times."""
    count = 0
    while not is_over():
        report = inspect(server, "--save", lab.folder / "seen.txt")
        assert report["verdict"] == "no_failure", report["root_cause"]
        assert (server.popen.poll(), server.stderr.reports) == (None, [])
        count += 1
        time.sleep(3)
    return count


@pytest.mark.parametrize(
    "logs",
    [{}, {"--disable-log-stats": True, "--disable-uvicorn-access-log": True}],
    ids=["logging", "silent"],
)
def test_a_normal_start_load_and_idleness_are_no_stall(lab, logs):
    server = watched(lab, lab.command({"--tensor-parallel-size": lab.ranks(), **logs}), compiles=not logs)
    counts = {"start": stays_quiet(lab, server, lambda: READY in all_output(server))}
    until = time.monotonic() + 3 * LIMIT

    def keep_asking():
        while time.monotonic() < until:
            completion(server, tokens=100)

    with ThreadPoolExecutor(2) as pool:
        clients = [pool.submit(keep_asking) for _ in range(2)]
        counts["load"] = stays_quiet(lab, server, lambda: all(each.done() for each in clients))
    assert [each.exception() for each in clients] == [None, None]
    until = time.monotonic() + (2 * LIMIT if logs else IDLE_SECONDS)
    counts["idle"] = stays_quiet(lab, server, lambda: time.monotonic() > until)
    print("inspections:", counts)
    assert all(counts.values())


def test_a_slow_download_is_no_stall(lab):
    hang = DownloadStalled(lab, slow_seconds=3 * LIMIT)
    server = watched(lab, hang.command())
    hang.bring_about(server)
    assert stays_quiet(lab, server, lambda: "Loading weights took" in all_output(server))
    assert comes_up(server)
    assert not server.stderr.reports
