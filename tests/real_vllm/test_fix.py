"""Give `fix` broken commands for a real server, and count its starts. `-s` shows them."""

import json
import shlex
import subprocess
import sys

import pytest

from tests.live.processes import TRIAGE, wait_until
from tests.real_vllm.lab import START_SECONDS, model_folder

WITHOUT_CAUSES = [
    sys.executable,
    "-c",
    """
from vllm_triage.cli import fix, main
from vllm_triage.signatures.catalogue import Catalogue, builtin_catalogue

others = [each for each in builtin_catalogue().signatures.values() if each.role != "cause"]
fix.load_catalogue = lambda paths: Catalogue.of(others)
main.main()
""",
]
# Every command has these, and must still have them at the end.
INNOCENT = {
    "--seed": 7,
    "--max-logprobs": 5,
    "--enable-request-id-headers": True,
    "--generation-config": "vllm",
    "--enable-prompt-tokens-details": True,
}


def half_a_cache():
    """The bytes that hold half of the longest request."""
    config = json.loads((model_folder() / "config.json").read_text())
    head = config["hidden_size"] // config["num_attention_heads"]
    return 1024 * config["num_hidden_layers"] * config["num_key_value_heads"] * head * 2 * 2


SINGLE = {
    "kv-cache-too-small": lambda lab: {"--kv-cache-memory-bytes": half_a_cache()},
    "heads-not-divisible": lambda lab: {"--tensor-parallel-size": 5},
    "no-compiler": lambda lab: {"--enforce-eager": None, "CXX": lab.folder / "no-g++"},
    "no-tool-parser": lambda lab: {"--enable-auto-tool-choice": True},
    "not-quantized": lambda lab: {"--quantization": "awq"},
    "unknown-activation": lambda lab: {"--hf-overrides": '{"hidden_act": "wobble"}'},
}
CHAINS = {
    "old-flags+too-long+small-cache": lambda lab: {
        "--disable-log-requests": True,
        "--task": "generate",
        "--max-model-len": 1_000_000,
        "--kv-cache-memory-bytes": half_a_cache(),
    },
    "batch-below-seqs+fp8-cache": lambda lab: {
        "--max-num-batched-tokens": 64,
        "--max-num-seqs": 128,
        "--kv-cache-dtype": "fp8",
    },
    "no-draft+odd-block-size": lambda lab: {
        "--speculative-config": '{"num_speculative_tokens": 3}',
        "--block-size": 24,
    },
}
UNKNOWN = {
    "wrong-scheduler": lambda lab: {"--scheduler-cls": "collections.OrderedDict"},
    "sleep-mode": lambda lab: {"--enable-sleep-mode": True},
    "both-custom-op-defaults": lambda lab: {"--compilation-config": '{"custom_ops": ["all", "none"]}'},
}
FAULTS = SINGLE | CHAINS | UNKNOWN


def fix(lab, words, program=TRIAGE):
    process = lab.start([*program, "fix", "--format", "json", "--logs", lab.folder, "--", *words])
    wait_until(lambda: process.popen.poll() is not None, "the search", 12 * START_SECONDS)
    assert process.wait() in (0, 1), process.stderr.text
    print(f"\n{process.stderr.text}")
    (lab.folder / "report.json").write_text(process.stdout.text)
    return process.stdout.reports[-1]


@pytest.mark.parametrize("fault", FAULTS)
def test_a_broken_command_ends_in_one_that_answers(lab, fault):
    innocent = list(INNOCENT.items())
    words = lab.command({**dict(innocent[:3]), **FAULTS[fault](lab), **dict(innocent[3:])})
    report = fix(lab, words, WITHOUT_CAUSES if fault in UNKNOWN else TRIAGE)
    print(f"{fault}: {len(report['attempts'])} starts, {report['stopped_by']}")
    assert report["cured"]
    if not report["changes"]:
        pytest.skip("this is no fault for this vLLM, model and machine")
    assert {*INNOCENT, "--host", "127.0.0.1", str(lab.port)} <= set(shlex.split(report["command"]))


def test_an_embedding_server_is_asked_with_its_key_over_tls(lab):
    key, certificate = lab.folder / "key.pem", lab.folder / "certificate.pem"
    making = f"req -x509 -newkey rsa:2048 -nodes -subj /CN=example.test -keyout {key} -out {certificate}"
    subprocess.run(["openssl", *making.split()], check=True, capture_output=True)
    options = {"--runner": "pooling", "--convert": "embed", "--api-key": "opensesame"}
    report = fix(lab, lab.command(options | {"--ssl-keyfile": key, "--ssl-certfile": certificate}))
    assert [each["summary"] for each in report["attempts"]] == ["answered a request to /v1/embeddings"]
    assert not any("opensesame" in path.read_text() for path in lab.folder.rglob("*.*") if path.is_file())
