"""Start real vLLM servers, on the loopback interface only."""

import http.client
import json
import os
import re
import shutil
import socket
import struct
import subprocess
from functools import cache
from pathlib import Path

import psutil

from tests.live.processes import TRIAGE, Process, environment, wait_until
from vllm_triage.host.process_tree import words_of

MODEL = os.environ.get("VLLM_TRIAGE_MODEL", "HuggingFaceTB/SmolLM2-135M-Instruct")
START_SECONDS = 900
READY = "Application startup complete"
RUN = [*TRIAGE, "run", "--format", "json", "--"]
LOCAL = {"VLLM_HOST_IP": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo", "VLLM_NO_USAGE_STATS": "1"}
SMALL = {"--enforce-eager": True, "--kv-cache-memory-bytes": 200_000_000, "--max-model-len": 2048}


@cache
def model_folder():
    if os.path.isdir(MODEL):
        return Path(MODEL).resolve()
    python = Path(shutil.which("vllm")).with_name("python")  # vLLM's own, which has the hub's client.
    source = "import sys, huggingface_hub as hub; print(hub.snapshot_download(sys.argv[1], allow_patterns=['*.json', '*.txt', '*.safetensors']))"
    return Path(subprocess.check_output([python, "-c", source, MODEL], text=True).splitlines()[-1])


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Lab:
    """The servers, mocks and files of one test."""

    def __init__(self, folder):
        self.folder = folder
        self._processes = []
        self._kept = []
        self.empty_caches = ["HF_MODULES_CACHE", "TORCHINDUCTOR_CACHE_DIR"]
        self.port = free_port()

    def keep(self, thing):
        """Until the test ends, when it is closed."""
        self._kept.append(thing)
        return thing

    def ranks(self):
        """The fewest above one that can share the model's heads."""
        heads = json.loads((model_folder() / "config.json").read_text())["num_attention_heads"]
        return next(count for count in range(2, heads + 1) if heads % count == 0)

    def titled(self, server, title):
        children = psutil.Process(server.pid).children(recursive=True)
        return [each for each in children if words_of(each)[0].startswith(title)]

    def occupy_port(self):
        self.keep(socket.create_server(("127.0.0.1", self.port)))

    def command(self, changes=None, model=None):
        """A server that works, but for the changes: options, variables, and None to leave one out."""
        settings = {"--host": "127.0.0.1", "--port": self.port, **SMALL, **(changes or {})}
        variables = [f"{name}={value}" for name, value in settings.items() if name[0] != "-"]
        words = [*(["env", *variables] if variables else []), "vllm", "serve", str(model or model_folder())]
        for name, value in settings.items():
            if name[0] == "-" and value is not None:
                words += [name] if value is True else [name, str(value)]
        return words

    def start(self, words, **options):
        variables = {"VLLM_CPU_OMP_THREADS_BIND": "nobind", **os.environ, **environment(**LOCAL)}
        variables |= {name: str(self.folder / "cache") for name in self.empty_caches}
        # vLLM warns of a variable that looks like one of its own.
        variables = {name: value for name, value in variables.items() if not name.startswith("VLLM_TRIAGE_")}
        self._processes.append(Process(words, env=variables, **options))
        return self._processes[-1]

    def model_with_its_own_code(self):
        folder = self.folder / "custom"
        folder.mkdir()
        for path in model_folder().iterdir():
            if path.name != "config.json":
                (folder / path.name).symlink_to(path)
        config = json.loads((model_folder() / "config.json").read_text())
        # Releases that run Llama through transformers need the model's class too.
        classes = {"AutoConfig": "custom.CustomConfig", "AutoModel": "custom.CustomModel"}
        config |= {"model_type": "custom_llama", "auto_map": classes}
        (folder / "config.json").write_text(json.dumps(config))
        (folder / "custom.py").write_text(
            "from transformers import LlamaConfig, LlamaModel\n\n"
            "class CustomConfig(LlamaConfig):\n    model_type = 'custom_llama'\n\n"
            "class CustomModel(LlamaModel):\n    config_class = CustomConfig\n"
        )
        return folder

    def adapter(self, rank):
        """A LoRA adapter of zeros, on one projection."""
        folder = self.folder / "adapter"
        folder.mkdir()
        width = json.loads((model_folder() / "config.json").read_text())["hidden_size"]
        size, stem = rank * width * 4, "base_model.model.model.layers.0.self_attn.o_proj"
        header = {
            f"{stem}.lora_A.weight": {"dtype": "F32", "shape": [rank, width], "data_offsets": [0, size]},
            f"{stem}.lora_B.weight": {
                "dtype": "F32",
                "shape": [width, rank],
                "data_offsets": [size, 2 * size],
            },
        }
        text = json.dumps(header).encode().ljust(512)
        (folder / "adapter_model.safetensors").write_bytes(
            struct.pack("<Q", len(text)) + text + bytes(2 * size)
        )
        config = {"peft_type": "LORA", "r": rank, "lora_alpha": rank, "target_modules": ["o_proj"]}
        (folder / "adapter_config.json").write_text(json.dumps(config))
        return folder

    def clean_up(self):
        for number, process in enumerate(self._processes):
            process.clean_up()
            (self.folder / f"{number}.log").write_text(all_output(process))
        for thing in self._kept:
            thing.close()


def all_output(process):
    return "".join(each.text for each in (process.stdout, process.stderr, process.screen) if each)


def comes_up(process):
    """False once it has ended, or has been reported: vLLM can hang for good after a crash."""

    def is_decided():
        is_reported = process.stderr and process.stderr.reports
        return READY in all_output(process) or is_reported or process.popen.poll() is not None

    wait_until(is_decided, "a start", START_SECONDS)
    return READY in all_output(process)


def completion(process, tokens=2):
    """Ask the server at the port that its own log names."""
    port = int(re.search(r"server (?:\d+ )?on http://127\.0\.0\.1:(\d+)", all_output(process))[1])
    wait_until(lambda: _is_listening(port), "the port")  # The log says that it is ready a moment before.
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=START_SECONDS)
    try:
        body = json.dumps({"prompt": "The capital of France is", "max_tokens": tokens, "ignore_eos": True})
        connection.request("POST", "/v1/completions", body, {"Content-Type": "application/json"})
        answer = connection.getresponse()
        assert answer.status == 200, answer.read()
        return json.load(answer)["usage"]["completion_tokens"]
    finally:
        connection.close()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def pid_of(process, name):
    """A process by its prefix in the log, checked to be one that this test started."""
    pid = int(re.findall(rf"\({name}\w* pid=(\d+)\)", all_output(process))[-1])
    assert os.getsid(pid) == process.pid
    return pid
