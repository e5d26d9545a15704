"""Finding a command's processes, and ending them."""

import os
import sys

import psutil
import pytest

from tests.live.processes import is_running, script, wait_until
from tests.live.stand_ins import READY, StandIn
from vllm_triage.host.process_tree import ProcessTree, find_servers, is_vllm, top_of
from vllm_triage.live.ending import end_tree


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("/venv/bin/python3.12 /venv/bin/vllm serve org/model", True),
        ("python -u -X faulthandler -m vllm.entrypoints.openai.api_server --model m", True),
        ("VLLM::EngineCore_DP1", True),
        ("ray::RayWorkerWrapper.execute_method", True),
        ("python /venv/bin/vllm-triage run -- vllm serve org/model", False),
        ("timeout 60 vllm serve org/model", False),
        ("docker run vllm/vllm-openai --model m", False),
        ("grep VLLM::Worker log", False),
        ("python /venv/bin/vllm bench serve", False),
        ("python", False),
    ],
)
def test_what_counts_as_vllm(line, expected):
    assert is_vllm(line.split()) == expected


def test_each_server_is_found_once_by_its_top(start, tmp_path):
    plain = StandIn(start, tmp_path / "a", "plain").wait_for(READY)
    wrapped = StandIn(start, tmp_path / "b", "plain", wrapper=["sh", "-c", '"$@"; :', "sh"]).wait_for(READY)
    found = find_servers([*plain.processes(), *wrapped.processes()])
    assert {each.pid for each in found} == {plain.pid, wrapped.pid_of("APIServer")}
    assert top_of(psutil.Process(plain.pid_of("Worker_TP1"))).pid == plain.pid


def test_a_script_is_found_by_its_engine(start):
    source = """
        engine = subprocess.Popen(["VLLM::EngineCore", "-Sc", "print(1); input()"], executable=sys.executable)
        engine.wait()
    """
    offline = start(["env", "PYTHONUNBUFFERED=1", f"PYTHONHOME={sys.base_prefix}", *script(source)])
    offline.stdout.wait_for("1")
    assert [each.pid for each in find_servers(psutil.Process(offline.pid).children())] == [offline.pid]


def test_a_member_stays_one_after_its_parent_has_died(start):
    shell = start(["sh", "-c", "sleep 600 & echo $!; read _"])
    shell.stdout.wait_for("\n")
    orphan, tree = int(shell.stdout.text), ProcessTree(shell.pid)
    assert [each.pid for each in tree.members()] == [shell.pid, orphan]
    shell.write("\n")
    shell.popen.wait()
    assert [each.pid for each in tree.members()] == [orphan]
    assert ProcessTree(shell.pid).members() == []
    assert [each.pid for each in ProcessTree(shell.pid, whole_session=True).members()] == [orphan]


def test_ending_a_tree_spares_others_and_gets_the_stopped_and_the_stubborn(start):
    source = """
        stopped = subprocess.Popen(["sleep", "600"])
        stopped.send_signal(signal.SIGSTOP)
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        detached = subprocess.Popen(["sleep", "600"], start_new_session=True)
        print(stopped.pid, detached.pid, flush=True)
        print("status", stopped.wait(), flush=True)
        time.sleep(600)
    """
    top, bystander = start(script(source)), start(["sleep", "600"])
    top.stdout.wait_for("\n")
    pids = [int(word) for word in top.stdout.text.split()]
    assert end_tree(ProcessTree(top.pid), grace_seconds=3) == []
    assert not any(map(is_running, [top.pid, *pids]))
    assert (top.wait(), "status -15" in top.stdout.text) == (-9, True)
    assert is_running(bystander.pid)


def test_a_tree_without_its_root_is_the_callers_children(start):
    child = start(["sleep", "600"])
    pids = wait_until(
        lambda: [each.pid for each in ProcessTree(os.getpid(), with_root=False).living()], "a child"
    )
    assert child.pid in pids
    assert os.getpid() not in pids
