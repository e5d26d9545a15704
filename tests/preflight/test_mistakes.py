"""Everyday mistakes that were made against a real vLLM 0.32.0, rebuilt."""

import os
import shlex

import pytest

from tests.preflight.site import is_clean

SERVE = "vllm serve models/tiny"
# The command, what a problem must say, and the corrected command where that is certain.
MISTAKES = [
    (f"{SERVE} --dtype fp16", "--dtype does not take `fp16`", f"{SERVE} --dtype float16"),
    (f"{SERVE} --enable-prefix-caching false", "is a switch", f"{SERVE} --no-enable-prefix-caching"),
    (f"{SERVE} --gpu-memory-utilization 90", "does not take `90`", f"{SERVE} --gpu-memory-utilization 0.9"),
    (f"{SERVE} --config tab.yaml", "cannot start any token", None),
    (f"{SERVE} --config key.yaml", "--max-len is no option", None),
    (f"{SERVE} --enable-auto-tool-choice --tool-call-parser llama3", "`llama3`", f"{SERVE} --enable-auto-tool-choice --tool-call-parser llama3_json"),
    (f"""{SERVE} --speculative-config '{{"method":"ngram"}}'""", "no num_speculative_tokens", None),
    (f"{SERVE} --quantization awq", "not quantized", None),
    ("vllm serve models/strnum", "max_position_embeddings is the string", None),
    (f"""{SERVE} --hf-overrides '{{"rope_parameters":{{"rope_type":"yarn"}}}}'""", "no `factor`", None),
    ("vllm serve models/adapter", "holds a LoRA adapter", None),
    ("HF_HUB_OFFLINE=1 vllm serve acme/tern", "the Hub is switched off", None),
    (f"VLLM_PORT=tcp://127.0.0.1:8000 {SERVE}", "VLLM_PORT does not take", f"env -u VLLM_PORT {SERVE}"),
    (f"VLLM_ALLOW_LONG_MAX_MODEL_LEN=yes {SERVE} --max-model-len 4096", "is 2048", f"env VLLM_ALLOW_LONG_MAX_MODEL_LEN=1 {SERVE} --max-model-len 4096"),
    (f"{SERVE} --attention-backend FLASH_ATTENTION", "`FLASH_ATTENTION`", f"{SERVE} --attention-backend FLASH_ATTN"),
    (f"{SERVE} --distributed-executor-backend ray -tp 2", "needs the module `ray`", None),
    ("vllm serve models/noweights", "holds no weights", None),
    (f"{SERVE} --ssl-certfile certs/tls.crt", "--ssl-certfile: certs/tls.crt does not exist", None),
    (f"vllm serve {SERVE}", "already is the server", SERVE),
    (f"{SERVE} --max-model-len ''", "--max-model-len has no value", None),
    (f"""{SERVE} --compilation-config '{{"level":3}}'""", "no key `level`", f"""{SERVE} --compilation-config '{{"mode": 3}}'"""),
    (f"{SERVE} --enable-lora --max-loras 4 --max-cpu-loras 2", "is below", f"{SERVE} --enable-lora --max-loras 4 --max-cpu-loras 4"),
    (f"HF_HUB_OFFLINE=1 {SERVE} --generation-config conf/gen", "--generation-config: conf/gen", None),
    ("vllm serve --served-model-name chat models/tiny", "not the first argument", f"{SERVE} --served-model-name chat"),
]  # fmt: skip


@pytest.mark.parametrize(("command", "said", "corrected"), MISTAKES)
def test_a_mistake_is_found_and_explained(site, command, said, corrected):
    site.write("tab.yaml", "port: 8001\n\tdtype: auto\n")
    site.write("key.yaml", "port: 8001\nmax-len: 1024\n")
    site.write("models/adapter/adapter_config.json", {"r": 8})
    site.model("models/strnum", max_position_embeddings="2048")
    (site.model("models/noweights") / "model.safetensors").unlink()
    report = site.check(command)
    (problem,) = report.problems
    assert said in problem.message
    assert problem.signature and problem.fixes
    assert list(report.words) == shlex.split(corrected or command)
    assert report.is_corrected == bool(corrected)
    assert not corrected or is_clean(site.check(report.command))


def test_weights_that_this_user_may_not_read(site, monkeypatch):
    def guarded(path, *arguments, real=open, **options):  # No mode keeps root out.
        if os.fspath(path).endswith(".safetensors"):
            raise PermissionError(13, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr("builtins.open", guarded)
    (problem,) = site.serve("").problems
    assert problem.signature == "permission-denied"
    assert "models/tiny/model.safetensors" in problem.message


def test_all_mistakes_are_found_at_once_and_corrected_in_one_command(site):
    report = site.serve("--max-modle-len 9k --dtype=fp16 --task embed --enforce-eager true --seed 1")
    assert len(report.problems) == 5
    assert "max_position_embeddings is 2048" in report.problems[-1].message
    assert report.command == (
        f"{SERVE} --max-model-len 2048 --dtype float16 --runner pooling --convert embed --enforce-eager --seed 1"
    )
