"""A small tree of processes with vLLM's titles, log lines and frames, that works or hangs as STAND_IN says.

`tests.live.stand_ins` installs it as `vllm`. The workers go on once the file `go` exists, and a request
comes once the file `request` does.
"""

import fcntl
import itertools
import os
import select
import socket
import subprocess
import sys
import threading
import time
from pathlib import Path

SCENARIO, FOLDER = os.environ["STAND_IN"], Path(os.environ["STAND_IN_FOLDER"])
NAME = os.environ.get("STAND_IN_NAME", "APIServer")
INTERPRETER = os.readlink("/proc/self/exe")  # Python does not know it under a title.
SERVER = ["vllm/entrypoints/cli/main.py:main", "vllm/entrypoints/cli/serve.py:cmd"]
ENGINE = ["vllm/v1/engine/core.py:run_engine_core"]
EXECUTOR = "vllm/v1/executor/multiproc_executor.py"
WORKER = [f"{EXECUTOR}:worker_main"]
LOADING = [*WORKER, "vllm/v1/worker/gpu_worker.py:load_model"]
WEIGHTS = "vllm/model_executor/model_loader/weight_utils.py"
DOWNLOAD = [*LOADING, f"{WEIGHTS}:download_weights_from_hf"]
BUSY_LOOP = [*WORKER, f"{EXECUTOR}:worker_busy_loop"]
STEP = [*BUSY_LOOP, "vllm/v1/worker/gpu_worker.py:execute_model"]
ALL_REDUCE = "torch/distributed/distributed_c10d.py:all_reduce"


def log(message, place="core.py:1"):
    os.write(
        1, f"({NAME} pid={os.getpid()}) INFO {time.strftime('%m-%d %H:%M:%S')} [{place}] {message}\n".encode()
    )


def installed(path):
    for package in Path(path).parents[:-1]:  # py-spy names a file from its top package.
        (FOLDER / "site" / package).mkdir(parents=True, exist_ok=True)
        (FOLDER / "site" / package / "__init__.py").touch()
    return str(FOLDER / "site" / path)


def within(frames, *call):
    """Make the call under these frames, outermost first, with none of this file's above them.

    A hang must stay in one such call: making the frames again moves the stack and fills memory, as work does.
    """
    for frame in reversed(frames):
        path, _, function = frame.partition(":")
        names = {}
        exec(compile(f"def {function}(call, *rest): return call(*rest)", installed(path), "exec"), names)
        call = (names[function], *call)
    return call[0](*call[1:])


def until(frames, *names):
    """Block under these frames until the files exist."""
    signal, notify = os.pipe()

    def watch():
        while not all((FOLDER / name).exists() for name in names):
            time.sleep(0.05)
        os.close(notify)

    threading.Thread(target=watch, daemon=True).start()
    within(frames, select.select, [signal], [], [])


def start(name):
    """The source comes on stdin, so that the title is all of the command line."""
    with open(FOLDER / "vllm") as source:
        variables = {**os.environ, "STAND_IN_NAME": name, "PYTHONHOME": sys.base_prefix}
        subprocess.Popen([f"VLLM::{name}"], executable=INTERPRETER, stdin=source, env=variables)


def api_server():
    log("vLLM API server version 0.32.0", "api_server.py:1")
    log(f"non-default args: {{'model_tag': '{sys.argv[2]}', 'host': '127.0.0.1'}}", "utils.py:1")
    start("EngineCore")
    until([*SERVER, "vllm/v1/engine/utils.py:wait_for_engine_startup"], "engine-ready")
    log("Starting vLLM API server 0 on http://127.0.0.1:8000", "api_server.py:2")
    os.write(1, f"({NAME} pid={os.getpid()}) INFO:     Application startup complete.\n".encode())
    if SCENARIO == "probed":
        threading.Thread(target=answer_probes, daemon=True).start()
    until(SERVER, "never")


def answer_probes():
    threading.Thread(target=send_results, daemon=True).start()  # As its event loop is woken.
    with open(os.devnull, "wb", 0) as client:
        while client.write(bytes(50_000)):
            os.write(
                1,
                f'({NAME} pid={os.getpid()}) INFO:     127.0.0.1:5 - "GET /metrics HTTP/1.1" 200 OK\n'.encode(),
            )
            time.sleep(0.2)


def tell_of_waiting():
    while True:
        log("Waiting for READY message from DP Coordinator...")
        time.sleep(0.5)


def engine_core():
    log("Initializing a V1 LLM engine (v0.32.0) with config: model='org/model', speculative_config=None")
    if SCENARIO == "rank-never-joins":
        threading.Thread(target=tell_of_waiting, daemon=True).start()
        until([*ENGINE, "vllm/v1/engine/core.py:__init__"], "never")
    for rank in range(2):
        start(f"Worker_TP{rank}")
    until([*ENGINE, f"{EXECUTOR}:wait_for_ready"], "Worker_TP0-ready", "Worker_TP1-ready")
    (FOLDER / "engine-ready").touch()
    idle = [*ENGINE, "vllm/v1/engine/core.py:_process_input_queue"]
    until(idle, "request")
    until([*ENGINE, "vllm/v1/engine/core.py:step", f"{EXECUTOR}:get_response"], "Worker_TP0-done")
    until(idle, "never")


def worker():
    log("Starting to load model org/model...", "gpu_model_runner.py:1")
    is_first = NAME.endswith("0")
    if SCENARIO == "slow-peer":
        until([*LOADING, ALL_REDUCE], "Worker_TP1-ready") if is_first else until(LOADING, "go")
    elif is_first and SCENARIO in LOADS:
        LOADS[SCENARIO]()
    (FOLDER / f"{NAME}-ready").touch()
    until(BUSY_LOOP, "request")
    if SCENARIO == "silent-generation":
        threading.Thread(target=send_results, daemon=True).start()
        until([*STEP, ALL_REDUCE], "never")
    if SCENARIO == "spinning" and is_first:
        (FOLDER / "spins").touch()
        within([*STEP, ALL_REDUCE], all, itertools.repeat(True))
    if is_first or SCENARIO == "probed":
        until([*STEP, ALL_REDUCE], "Worker_TP1-done")
    (FOLDER / f"{NAME}-done").touch()
    until(BUSY_LOOP, "never")


def send_results():
    waker = os.eventfd(0)
    while True:
        os.eventfd_write(waker, 1)
        time.sleep(0.02)


def acquire(file):
    while True:
        try:
            return fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.05)


def take_lock():
    acquire.__code__ = acquire.__code__.replace(co_filename=installed("filelock/_api.py"))
    with open(FOLDER / "0123org-model.lock", "w") as file:
        within(DOWNLOAD, acquire, file)


def download():
    """From the test's own server, and into memory that is used again."""
    buffer, frames = bytearray(4096), [*DOWNLOAD, "huggingface_hub/_snapshot_download.py:snapshot_download"]
    with socket.create_connection(("127.0.0.1", int(os.environ["STAND_IN_PORT"]))) as hub:
        while within(frames, hub.recv_into, buffer):
            pass


def compile_kernel():
    command = ["sh", "-c", f"until [ -e {FOLDER}/go ]; do :; done"]
    within([*LOADING, "torch/utils/cpp_extension.py:_run_ninja_build"], subprocess.call, command)


def read_weights():
    os.mkfifo(FOLDER / "model.safetensors")
    within(
        [*LOADING, f"{WEIGHTS}:safetensors_weights_iterator"],
        os.open,
        FOLDER / "model.safetensors",
        os.O_RDONLY,
    )


LOADS = {"lock": take_lock, "download": download, "compile": compile_kernel, "weights": read_weights}
{"APIServer": api_server, "EngineCore": engine_core}.get(NAME, worker)()
