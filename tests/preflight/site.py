"""A folder with a model, and a stand-in for the machine around it."""

import json
import shlex
from dataclasses import dataclass, field

from vllm_triage.host.machine import Machine
from vllm_triage.preflight.checking import check

CONFIG = {
    "architectures": ["LlamaForCausalLM"],
    "model_type": "llama",
    "dtype": "bfloat16",
    "hidden_size": 256,
    "intermediate_size": 512,
    "max_position_embeddings": 2048,
    "num_attention_heads": 12,
    "num_key_value_heads": 4,
}


def safetensors(size=16):
    header = json.dumps({"w": {"dtype": "U8", "shape": [size], "data_offsets": [0, size]}}).encode()
    return len(header).to_bytes(8, "little") + header + bytes(size)


@dataclass
class FakeInstallation:
    versions: dict = field(default_factory=lambda: {"vllm": "0.32.0"})
    pins: list = field(default_factory=list)
    plugins: tuple = ()
    modules: dict = field(default_factory=dict)

    def version(self, package):
        return self.versions.get(package)

    def requirements(self, package):
        return self.pins

    def lacks_module(self, name):
        return name.partition(".")[0] not in self.modules

    def source_of(self, module):
        return self.modules.get(module)


class Site(Machine):
    def __init__(self, root):
        self.root, self.installed = root, FakeInstallation()
        self.port, self.cards, self.shm = "free", None, None
        self.model("models/tiny")

    def installation(self, executable, environment):
        return self.installed

    def port_state(self, host, port):
        return self.port

    def gpus(self, environment):
        return self.cards

    def shared_memory(self):
        return self.shm

    def write(self, name, content):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        content = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def model(self, name, **config):
        self.write(f"{name}/config.json", CONFIG | config)
        self.write(f"{name}/tokenizer.json", "{}")
        return self.write(f"{name}/model.safetensors", safetensors()).parent

    def check(self, command, version=None, **environment):
        if version:
            self.installed = self.installed and FakeInstallation({"vllm": version})
        environment = {"HOME": str(self.root), **environment}
        return check(shlex.split(command), version=version, environment=environment, machine=self)

    def serve(self, arguments, version=None, **environment):
        return self.check(f"vllm serve models/tiny {arguments}", version, **environment)


def signatures(findings):
    return [each.signature for each in findings]


def is_clean(report):
    return not report.problems and not report.warnings and not report.is_changed
