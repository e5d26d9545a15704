"""Logs that die without a word, and the records that may lie beside them."""

from tests.logs import info, logged, ready

SERVING = ready() + info("Engine is warm", "EngineCore pid=4242").replace("08:00:00", "09:30:00")
DIED = SERVING + logged(
    "Worker proc VllmWorker-1 died unexpectedly, shutting down executor.",
    "EngineCore pid=4242",
    time="10-01 09:31:10",
)
UPTIME, AT_DEATH, WEEKS_BEFORE = "8123.456789", "Thu Oct  1 09:31:08 2026", "Thu Sep 10 14:02:55 2026"


def oom_kill(name="python3", pid=777, stamp=UPTIME):
    return f"[{stamp}] Memory cgroup out of memory: Killed process {pid} ({name}) total-vm:90000000kB\n"


def xid(name="python3", pid=777, stamp=UPTIME, code=79):
    return (
        f"[{stamp}] NVRM: Xid (PCI:0000:3b:00): {code}, pid={pid}, name={name}, GPU has fallen off the bus.\n"
    )


def described_pod(killed, finished="Thu, 01 Oct 2026 09:31:12 +0000", name="chat-7c9d"):
    text = f"Name:             {name}\nNamespace:        default\nContainers:\n"
    for container, image in (("server", "vllm/vllm-openai:v0.14.1"), ("proxy", "envoyproxy/envoy:v1")):
        text += f"  {container}:\n    Image:          {image}\n    State:          Running\n"
        if container == killed:
            text += (
                "    Last State:     Terminated\n      Reason:       OOMKilled\n      Exit Code:    137\n"
                f"      Finished:     {finished}\n"
            )
    return text


def pod_status(killed):
    ended = {"terminated": {"exitCode": 137, "finishedAt": "2026-10-01T09:31:12Z", "reason": "OOMKilled"}}
    statuses = [
        {"image": image, "lastState": ended if name == killed else {}, "name": name, "ready": True}
        for name, image in (("server", "vllm/vllm-openai:v0.14.1"), ("proxy", "envoyproxy/envoy:v1"))
    ]
    return {"apiVersion": "v1", "kind": "Pod", "status": {"containerStatuses": statuses, "phase": "Running"}}


def behind(lead, text):
    return "".join(f"{lead}{line}\n" for line in text.splitlines())
