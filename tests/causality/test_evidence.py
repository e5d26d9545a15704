"""Each form of record from outside the log is read, whatever the order of the arguments."""

import itertools
import json

import pytest
import yaml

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
from tests.causality.scenarios import ODD, OFF, STOP, report, script_error
from tests.logs import SITE, start, worker_failed
from vllm_triage import triage_file

SACCT = """\
JobID           JobName      State ExitCode                 End
------------ ---------- ---------- -------- -------------------
41                train OUT_OF_ME+    0:125 2026-09-10T14:02:55
42                 chat     FAILED      1:0 2026-10-01T09:31:15
42.batch          batch {state}    0:125 2026-10-01T09:31:15
"""
INSPECTED = [
    {
        "Id": "4f2a",
        "State": {
            "Status": "exited",
            "OOMKilled": True,
            "ExitCode": 137,
            "FinishedAt": "2026-10-01T09:31:12.1Z",
        },
    }
]
STATUS_FORMS = [json.dumps, lambda pod: json.dumps(pod, indent=4), yaml.safe_dump]


@pytest.mark.parametrize(
    ("record", "signature"),
    [
        (SACCT.format(state="OUT_OF_ME+"), "slurm-out-of-memory"),
        (SACCT.format(state=" COMPLETED"), "process-died"),
        ("JobID|JobName|State|ExitCode\n42|chat|OUT_OF_MEMORY|0:125\n", "slurm-out-of-memory"),
        ("JobID|JobName|State\n41|vllm|OUT_OF_MEMORY\n42|vllm|RUNNING\n", "process-died"),
        (json.dumps(INSPECTED, indent=4), "pod-out-of-memory"),
        *((form(pod_status("server")), "pod-out-of-memory") for form in STATUS_FORMS),
        *((form(pod_status("proxy")), "process-died") for form in STATUS_FORMS),
        ("vllm-7c9d   0/1   OOMKilled   3 (40s ago)   9m\n", "pod-out-of-memory"),
        ("redis-7c9d   0/1   OOMKilled   3 (40s ago)   9m\n", "process-died"),
        (
            "Oct 01 09:31:11 n1 systemd[1]: chat.service: The kernel OOM killer killed some processes in this unit.\n",
            "killed-for-ram",
        ),
        (xid("Xorg", stamp=WEEKS_BEFORE) + oom_kill("VLLM::Worker_TP", stamp=AT_DEATH), "killed-for-ram"),
    ],
    ids=lambda value: value[:24],
)
def test_a_record_beside_a_silent_death(record, signature):
    assert report(DIED, record).root_cause.signature == signature


@pytest.mark.parametrize(
    ("log", "title"),
    [
        (SERVING + "chat.service: Main process exited, code=dumped, status=11/SEGV\n", "ended by SIGSEGV"),
        (behind("chat-1  | ", SERVING) + "chat-1 exited with code 139\n", "ended by SIGSEGV"),
        (SERVING + "srun: error: n1: task 0: Killed\n", "was killed"),
        (SERVING + "srun: error: n1: tasks 0-3: Bus error (core dumped)\n", "ended by SIGBUS"),
    ],
    ids=["systemd", "compose", "srun", "srun with a core"],
)
def test_a_notice_at_the_logs_end_is_a_death(log, title):
    found = report(log)
    assert (found.verdict, found.ending) == ("masked", "crashed")
    assert title in found.root_cause.title


def test_a_kill_at_the_end_of_a_grace_period_is_a_stop_and_a_failed_probe_is_not():
    assert report(SERVING + STOP + "chat-1 exited with code 137\n").ending == "stopped"
    event = "Normal  Killing  3m  kubelet  Container {} failed liveness probe, will be restarted\n"
    assert (
        report(SERVING + STOP, described_pod(None) + event.format("server")).root_cause.signature
        == "pod-probe-failed"
    )
    assert report(SERVING + STOP, described_pod(None) + event.format("proxy")).root_cause is None


def test_in_a_crash_loop_a_notice_belongs_to_its_own_run():
    found = report(SERVING + "chat.service: Main process exited, code=killed, status=9/KILL\n" + SERVING)
    assert found.root_cause.signature == "killed"
    assert "started again" in found.notes[0]


def test_a_users_line_pattern_still_sees_a_kernel_line(signature, tmp_path):
    (tmp_path / "dmesg").write_text(xid(code=109))
    folder = signature(match={"line": r"NVRM: Xid \S+ 109"})
    assert triage_file(tmp_path / "dmesg", signatures=folder).root_cause.signature == "gauge-stuck"


@pytest.mark.parametrize(
    "texts",
    [
        (DIED, oom_kill("VLLM::Worker_TP"), described_pod("server")),
        (start("0.11.0") + worker_failed(ODD), start("0.14.1") + worker_failed(OFF), xid(stamp=WEEKS_BEFORE)),
    ],
    ids=["two records", "two logs"],
)
def test_the_order_of_arguments_never_matters(tmp_path, texts):
    paths = [tmp_path / f"{number}.txt" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text)
    assert len({triage_file(*order) for order in itertools.permutations(paths)}) == 1


@pytest.mark.parametrize(
    ("notice", "signature"),
    [
        ("2026-10-01 09:30:05,101 WARN exited: chat (terminated by SIGKILL; not expected)", "killed"),
        ("INFO exited: chat (terminated by SIGSEGV (core dumped); not expected)", "ended-by-signal"),
        ("INFO stopped: chat (terminated by SIGKILL)", None),
        ("WARN exited: nginx (terminated by SIGKILL; not expected)", None),
        ("make: *** [Makefile:4: serve] Killed", "killed"),
        ("make[1]: *** [Makefile:4: serve] Error 139", "ended-by-signal"),
        ("[1]    4242 killed     vllm serve org/model", "killed"),
        ("zsh: segmentation fault  vllm serve org/model", "ended-by-signal"),
        ("mpirun noticed that process rank 0 with PID 7 on node n1 exited on signal 9 (Killed).", "killed"),
        ('msg="backend exited" error="signal: killed"', "killed"),
        ("Error: Process completed with exit code 137.", "killed"),
    ],
)
def test_a_launchers_notice_of_a_signal(notice, signature):
    root = report(f"{SERVING}{notice}\n").root_cause
    assert (root and root.signature) == signature


@pytest.mark.parametrize(
    "said", ["RuntimeError: Server exited unexpectedly.", "ChunkedEncodingError: Response ended prematurely"]
)
def test_a_librarys_complaint_about_a_dead_server_is_not_the_root(said):
    assert report(DIED + script_error(said, "ask", f"{SITE}/evalkit/calls.py")).verdict == "masked"


@pytest.mark.parametrize("form", STATUS_FORMS, ids=["one line", "json", "yaml"])
def test_each_pod_of_a_list_is_judged_by_itself(form):
    def pod(name, killed, image=None):
        made = pod_status(killed) | {"metadata": {"name": name, "namespace": "ml"}}
        made["status"]["containerStatuses"][0] |= {"image": image} if image else {}
        return made

    def blamed(log, *pods):
        return report(log, form({"apiVersion": "v1", "items": pods})).root_cause.signature

    assert blamed(DIED, pod("chat", None), pod("db", "server", "store:1")) == "process-died"
    assert blamed(DIED, pod("chat", "server"), pod("db", None, "store:1")) == "pod-out-of-memory"
    assert blamed(behind("[pod/a/server] ", DIED), pod("a", None), pod("b", "server")) == "process-died"


def test_a_helper_with_the_servers_image_is_not_the_server():
    twins = described_pod("proxy").replace("envoyproxy/envoy", "vllm/vllm-openai").replace("proxy", "fetch")
    with_gpu = twins.replace("  server:\n", "  server:\n    Limits:\n      nvidia.com/gpu:  1\n")
    as_init = twins.replace("  fetch:", "Init Containers:\n  fetch:")
    found = [report(DIED, pod).root_cause.signature for pod in (twins, with_gpu, as_init)]
    assert found == ["pod-out-of-memory", "process-died", "process-died"]
