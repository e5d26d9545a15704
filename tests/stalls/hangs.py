"""Builders for the logs, dumps and process samples of a hang."""

from tests.logs import logged, start
from vllm_triage.evidence.stacks.model import ProcessState
from vllm_triage.investigation import Investigation

READY = "(APIServer pid=1) INFO:     Application startup complete.\n"
PROBE = '(APIServer pid=1) INFO:     127.0.0.1:5000 - "GET /health HTTP/1.1" 200 OK\n'
NO_BLOCK = "No available shared memory broadcast block found in 60 seconds."
EXECUTOR = "vllm/v1/executor/multiproc_executor.py"
SHM = ["poll (zmq/sugar/poll.py:9)", "dequeue (vllm/distributed/device_communicators/shm_broadcast.py:9)"]

# Stacks, innermost frame first.
IDLE_WORKER = [*SHM, f"WorkerProc.worker_busy_loop ({EXECUTOR}:9)", f"WorkerProc.worker_main ({EXECUTOR}:9)"]
STEP = ["Worker.execute_model (vllm/v1/worker/gpu_worker.py:9)", *IDLE_WORKER[2:]]
ALL_REDUCE = ["all_reduce (torch/distributed/distributed_c10d.py:9)", *STEP]
IN_KERNEL = ["fused_moe (vllm/model_executor/layers/fused_moe/fused_moe.py:9)", *STEP]
LOAD = ["Worker.load_model (vllm/v1/worker/gpu_worker.py:9)", IDLE_WORKER[-1]]
FETCH = ["download_weights_from_hf (vllm/model_executor/model_loader/weight_utils.py:9)", *LOAD]
DOWNLOAD = ["wait (threading.py:9)", "snapshot_download (huggingface_hub/_snapshot_download.py:9)", *FETCH]
LOCKED = ["BaseFileLock.acquire (filelock/_api.py:9)", *FETCH]
READING = ["safetensors_weights_iterator (vllm/model_executor/model_loader/weight_utils.py:9)", *LOAD]
COMPILING = [
    "compile_fx (torch/_inductor/compile_fx.py:9)",
    "profile_run (vllm/v1/worker/runner.py:9)",
    *IDLE_WORKER[2:],
]
ENGINE = "EngineCoreProc.run_engine_core (vllm/v1/engine/core.py:9)"
IDLE_ENGINE = ["get (queue.py:9)", "_process_input_queue (vllm/v1/engine/core.py:9)", ENGINE]
WAITING_ENGINE = [*SHM, f"get_response ({EXECUTOR}:9)", "step (vllm/v1/engine/core.py:9)", ENGINE]


def at(minute, text, process="EngineCore pid=2", level="INFO"):
    return logged(text, process, level, f"10-01 08:{minute:02}:00", "utils.py:5")


def loaded(**arguments):
    return start(**arguments) + at(0, "Model loading took 2.0 GiB memory and 9.0 seconds", "Worker_TP0 pid=3")


def serving(**arguments):
    return loaded(**arguments) + READY


def no_block(*minutes):
    return "".join(at(minute, NO_BLOCK) for minute in minutes)


def throughput(minute, tokens=0.0, running=0, waiting=0):
    rates = f"Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: {tokens} tokens/s"
    text = f"Engine 000: {rates}, Running: {running} reqs, Waiting: {waiting} reqs, GPU KV cache usage: 1.0%"
    return at(minute, text, "APIServer pid=1")


def bar(label, done, total, elapsed="00:10"):
    return f"{label}: {100 * done // total:3}%|##   | {done}/{total} [{elapsed}<00:10,  1.00it/s]\n"


def dump(pid, title, frames, *others, status="idle"):
    threads = [
        (pid, "MainThread", frames),
        *((900 + n, f"Thread-{n}", each) for n, each in enumerate(others)),
    ]
    lines = [f"Process {pid}: {title}", "Python v3.12.3 (/usr/bin/python3)", ""]
    for number, name, stack in threads:
        lines += [f'Thread {number} ({status}): "{name}"', *(f"    {frame}" for frame in stack)]
    return "\n".join(lines) + "\n"


def workers(*stacks):
    return "".join(dump(3 + rank, f"VLLM::Worker_TP{rank}", each) for rank, each in enumerate(stacks))


def ps(*rows):
    return "  PID  PPID STAT WCHAN COMMAND\n" + "".join(f"  {row}\n" for row in rows)


def sample(pid, command, cpu=0.0, io=0, parent=2, **more):
    return ProcessState(
        pid=pid,
        parent=parent,
        command=command,
        state="S",
        sampled_seconds=2,
        cpu_seconds=cpu,
        io_bytes=io,
        **more,
    )


def investigate(*texts, **named):
    investigation = Investigation()
    for name, text in [*((f"part{number}", text) for number, text in enumerate(texts)), *named.items()]:
        investigation.add_text([text.encode()], name)
    return investigation


def report_of(*texts, seen=()):
    return investigate(*texts).report(seen)


def outcome(*texts, seen=()):
    """`stall`, `unfinished`, `error` or `quiet`, with the signature."""
    report = report_of(*texts, seen=seen)
    if root := report.root_cause:
        return "stall" if root.stall else "error", root.signature
    return ("unfinished", report.unfinished.signature) if report.unfinished else ("quiet", None)
