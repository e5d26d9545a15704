"""A scenario for each rule that ties or weighs a record from outside the log."""

import json

from tests.causality.evidence_logs import (
    AT_DEATH,
    DIED,
    SERVING,
    WEEKS_BEFORE,
    behind,
    described_pod,
    oom_kill,
    pod_status,
    xid,
)
from tests.causality.scenarios import PROGRESS, STOP, report, scenario
from tests.logs import ready, start, worker_failed


def cause(*texts):
    root = report(*texts).root_cause
    return root and (root.signature, root.confidence)


UNEXPLAINED = ("process-died", "low")


@scenario
def same_pid():
    assert cause(DIED, oom_kill(pid=4242)) == ("killed-for-ram", "high")
    assert cause(DIED, oom_kill(pid=777)) == UNEXPLAINED


@scenario
def own_name():
    assert cause(DIED, oom_kill("VLLM::Worker_TP")) == ("killed-for-ram", "medium")


@scenario
def same_text():
    assert cause(DIED + oom_kill()) == ("killed-for-ram", "medium")
    assert cause(start() + oom_kill("VLLM::Worker_TP") + PROGRESS) is None


@scenario
def same_time():
    assert cause(DIED, oom_kill(stamp=AT_DEATH)) == ("killed-for-ram", "high")
    assert cause(DIED, oom_kill(stamp=AT_DEATH.replace(" 09:", " 17:"))) == ("killed-for-ram", "medium")


@scenario
def other_process():
    assert cause(DIED, xid("Xorg", stamp=AT_DEATH.replace(" 09:", " 17:"))) == UNEXPLAINED
    assert cause(DIED, xid("blender", stamp=AT_DEATH, code=31)) == UNEXPLAINED
    assert cause(DIED, xid("blender", stamp=AT_DEATH, code=79)) == ("xid-hardware-fault", "medium")


@scenario
def other_container():
    assert cause(DIED, described_pod("proxy")) == UNEXPLAINED
    assert cause(behind("[pod/chat-aaaa/server] ", DIED), described_pod("server")) == UNEXPLAINED
    assert cause(behind("chat-1  | ", SERVING) + "redis-1 exited with code 137\n") is None


@scenario
def other_host():
    kill = behind("Oct 01 09:31:11 node-b kernel: ", oom_kill())
    assert cause(behind("Oct 01 09:31:10 node-b vllm[1]: ", DIED), kill) == ("killed-for-ram", "high")
    assert cause(behind("Oct 01 09:31:10 node-a vllm[1]: ", DIED), kill) == UNEXPLAINED


@scenario
def other_time():
    assert cause(DIED, xid(pid=4242, stamp=WEEKS_BEFORE)) == UNEXPLAINED
    outlived = oom_kill(stamp=AT_DEATH.replace(":31:", ":20:"))
    assert (cause(SERVING, outlived), cause(DIED, outlived)) == (None, ("killed-for-ram", "medium"))


@scenario
def before_the_start():
    assert cause(ready(), described_pod("server", "Thu, 01 Oct 2026 07:59:30 +0000")) is None


@scenario
def tied_evidence_is_suspect():
    assert cause(SERVING, described_pod("server")) == ("pod-out-of-memory", "high")


@scenario
def loosely_tied():
    assert cause(DIED, oom_kill("VLLM::Worker_TP")) == ("killed-for-ram", "medium")


@scenario
def evidence_explains_error():
    fault = worker_failed("RuntimeError: CUDA error: unspecified launch failure")
    found = report(ready() + fault, xid(pid=40))
    assert (found.root_cause.signature, found.root_cause.processes) == ("xid-hardware-fault", ("Worker_TP0",))
    assert [each.exception for each in found.fallout] == ["RuntimeError"]
    assert report(ready() + worker_failed("ValueError: odd"), xid(pid=40)).root_cause.message == "odd"


@scenario
def untied_evidence_is_mentioned():
    others = report(DIED, oom_kill("VLLM::Worker_TP", stamp=WEEKS_BEFORE)).other_failures
    assert [(each.signature, each.confidence) for each in others] == [("killed-for-ram", "low")]
    assert report(DIED, oom_kill("firefox")).other_failures == ()


@scenario
def other_service():
    notice = "Oct 01 09:30:05 n1 systemd[1]: {}.service: Failed with result 'oom-kill'.\n"
    assert cause(SERVING, notice.format("postgresql")) is None
    assert cause(SERVING, notice.format("chat")) == ("killed-for-ram", "high")


@scenario
def started_later():
    pod = pod_status("server")
    ended = pod["status"]["containerStatuses"][0]["lastState"]["terminated"]
    ended |= {"startedAt": "2026-10-01T07:59:00Z", "finishedAt": "2026-10-05T09:00:00Z"}
    assert cause(SERVING, json.dumps(pod)) == ("pod-out-of-memory", "medium")
    ended["startedAt"] = "2026-10-05T08:00:00Z"
    assert cause(SERVING, json.dumps(pod)) is None


@scenario
def unnoticed_death():
    assert cause(SERVING, oom_kill("VLLM::Worker_TP")) is None
    assert cause(SERVING, oom_kill("vllm")) == ("killed-for-ram", "medium")


@scenario
def undated_is_unsure():
    assert cause(DIED + oom_kill("VLLM::Worker_TP")) == ("killed-for-ram", "medium")


@scenario
def death_came_before_stop():
    stop = STOP.replace("08:00:00", "09:31:11")
    assert cause(DIED + stop, oom_kill("VLLM::Worker_TP")) == ("killed-for-ram", "medium")
    assert cause(SERVING + stop, oom_kill("vllm")) is None


@scenario
def guessed_zone_is_unsure():
    assert cause(SERVING, oom_kill(stamp=AT_DEATH.replace(" 09:", " 17:"))) is None
    assert cause(DIED + oom_kill(stamp=AT_DEATH.replace(" 09:", " 17:"))) == ("killed-for-ram", "medium")
