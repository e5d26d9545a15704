"""A model's files, adapters, packages and the machine."""

import os

import pytest

from tests.preflight.site import CONFIG, is_clean, safetensors, signatures
from vllm_triage.host.limits import SharedMemory
from vllm_triage.host.machine import Gpu
from vllm_triage.knowledge.tables import table

GIB = 1024**3
POINTER = "version https://git-lfs.github.com/spec/v1\n"
INDEX = {"weight_map": {"a": "model-1-of-2.safetensors", "b": "model-2-of-2.safetensors"}}


@pytest.mark.parametrize(
    ("files", "signature"),
    [
        ({"model.safetensors": POINTER}, "git-lfs-pointer"),
        ({"tokenizer.json": POINTER}, "git-lfs-pointer"),
        ({"model.safetensors": safetensors()[:-1]}, "weights-file-corrupt"),
        ({"model.safetensors": b""}, "weights-file-corrupt"),
        (
            {"model.safetensors.index.json": INDEX, "model-1-of-2.safetensors": safetensors()},
            "weights-not-found",
        ),
        ({"config.json": "{"}, "config-file-unreadable"),
        ({"tokenizer_config.json": "{"}, "config-file-unreadable"),
        ({"optimizer.bin": POINTER}, None),
    ],
)
def test_damaged_files(site, files, signature):
    for name, content in files.items():
        site.write(f"models/tiny/{name}", content)
    assert signatures(site.serve("").problems) == [signature] * bool(signature)


def test_files_that_the_start_does_not_read_are_not_needed(site):
    for name in ("model.safetensors", "tokenizer.json"):
        os.remove(f"models/tiny/{name}")
    assert signatures(site.serve("").warnings) == ["tokenizer-files-missing"]
    assert is_clean(site.serve("--load-format dummy --skip-tokenizer-init"))


def test_a_folder_without_a_config(site):
    os.remove("models/tiny/config.json")
    assert signatures(site.serve("").problems) == ["model-config-not-found"]
    site.write("models/tiny/params.json", {})
    assert is_clean(site.serve(""))


def test_a_name_may_be_a_repository_until_the_hub_is_off(site):
    assert signatures(site.check("vllm serve ./tern").problems) == ["model-path-not-found"]
    assert signatures(site.check("vllm serve models/tern").warnings) == ["model-path-not-found"]
    for name in ("acme/tern", "s3://bucket/tern", "acme/tern-GGUF:Q4_K_M"):
        report = site.check(f"vllm serve {name}")
        assert is_clean(report) and name in report.unchecked[0]


def test_a_cached_model_may_still_be_completed(site):
    cache = ".cache/huggingface/hub/models--acme--tern"
    site.write(f"{cache}/refs/main", "c0ffee")
    site.write(f"{cache}/snapshots/c0ffee/config.json", CONFIG)
    assert signatures(site.check("vllm serve acme/tern -tp 5").problems) == ["heads-not-divisible"]
    assert is_clean(site.check("vllm serve acme/tern -tp 5 --revision other"))
    assert signatures(site.check("HF_HUB_OFFLINE=1 vllm serve acme/tern").problems) == ["weights-not-found"]


FP8 = {"quant_method": "fp8", "weight_block_size": [128, 128]}
EXPERTS = {"quantization_config": FP8, "num_experts": 8, "moe_intermediate_size": 384}


@pytest.mark.parametrize(
    ("config", "arguments", "version", "signature"),
    [
        ({}, "-tp 6", None, "kv-heads-not-divisible"),
        ({}, "-tp 12", None, None),
        ({"text_config": {"max_position_embeddings": 8}}, "--max-model-len 9 --hf-overrides.max_position_embeddings 9", None, None),
        ({"text_config": {"num_attention_heads": 5}}, "-tp 2", None, "heads-not-divisible"),
        (EXPERTS, "-tp 2", "0.11.0", "fp8-block-not-divisible"),
        (EXPERTS, "-tp 2 --enable-expert-parallel", "0.11.0", None),
        (EXPERTS, "-tp 2", "0.32.0", None),
        ({"quantization_config": FP8, "intermediate_size": 384}, "-tp 2", "0.11.0", "quantized-slice-not-divisible"),
        ({"quantization_config": FP8}, "-q awq", None, "quantization-argument-mismatch"),
        ({"quantization_config": {"quant_method": "awq"}}, "-q awq_marlin", None, None),
        ({}, "--max-model-len 2049", None, "max-model-len-too-large"),
        ({"model_max_length": 4096}, "--max-model-len 4096", None, None),
        ({}, "--max-model-len 4096 --hf-overrides.max_position_embeddings 4096", None, None),
        ({"rope_scaling": {"type": "linear", "factor": 2}}, "--max-model-len 4096", None, None),
        ({"rope_scaling": {"type": "linear", "factor": 2}}, "--max-model-len 4097", None, "max-model-len-too-large"),
        ({"architectures": ["Qwen3ForCausalLM"]}, "", "0.6.3", "architecture-not-supported"),
        ({"architectures": ["TernForCausalLM"]}, "-tp 5", None, None),
    ],
)  # fmt: skip
def test_the_config_against_the_options(site, config, arguments, version, signature):
    site.model("models/tiny", **config)
    assert signatures(site.serve(arguments, version).problems) == [signature] * bool(signature)


def test_an_architecture_that_transformers_may_run_is_only_a_warning(site):
    site.model("models/tiny", architectures=["Qwen3ForCausalLM"])
    assert signatures(site.serve("", "0.8.0").warnings) == ["architecture-not-supported"]


def test_a_model_that_needs_its_own_code(site):
    site.model("models/tiny", model_type="tern", auto_map={"AutoConfig": "own.Config"})
    assert is_clean(site.serve(""))
    site.installed.modules["transformers.models.auto.auto_mappings"] = '"llama"'
    report = site.serve("")
    assert signatures(report.problems) == ["trust-remote-code-required"] and not report.is_changed
    assert is_clean(site.serve("--trust-remote-code"))
    site.installed.modules["vllm.transformers_utils.config"] = 'tern="TernConfig"'
    assert is_clean(site.serve(""))


def test_other_repositories(site):
    report = site.serve("--generation-config conf/gen -sc.model ./draft", HF_HUB_OFFLINE="1")
    assert signatures(report.problems) == ["generation-config-not-found", "check-path-unusable"]
    assert is_clean(site.serve("--generation-config vllm --tokenizer ./none --skip-tokenizer-init"))


def test_adapters(site):
    site.write("small/adapter_config.json", {"r": 8})
    site.write("large/adapter_config.json", {"r": 48})
    report = site.serve("""--enable-lora --lora-modules a=small '{"name": "b", "path": "large"}' c=models""")
    assert signatures(report.problems) == ["lora-adapter-not-found", "lora-rank-too-large"]
    assert report.words[-2:] == ("--max-lora-rank", "64")
    assert signatures(site.serve("--enable-lora --lora-modules small").problems) == ["check-value-refused"]


@pytest.mark.parametrize(
    ("arguments", "is_problem"),
    [
        ("--ssl-certfile models", True),
        ("--chat-template chat.jinja", True),
        ("--tokenizer /no/where", True),
        ("--uds /no/where/socket", True),
        ("--config none.yaml", True),
        ("--ssl-ca-certs ca.pem", False),
        ("--download-dir models/tiny/config.json/cache", False),
    ],
)
def test_paths(site, arguments, is_problem):
    report = site.serve(arguments)
    assert (len(report.problems), len(report.warnings)) == (is_problem, not is_problem)


def test_a_folder_that_vllm_makes_need_not_exist(site):
    assert is_clean(site.serve("--download-dir new/cache"))


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("gate.Keeper", None),
        ("gate.Kepper", "has no `Kepper`"),
        ("gaet.Keeper", "no module `gaet`"),
        ("Keeper", "names no module"),
    ],
)
def test_a_middleware_must_be_importable(site, name, said):
    site.installed.modules["gate"] = "class Keeper: ..."
    assert [said in each.message for each in site.serve(f"--middleware {name}").problems] == [True] * bool(
        said
    )


@pytest.mark.parametrize("rule", table("option_rules")["packages"], ids=str)
def test_each_rule_on_packages(site, rule):
    ((name, value),) = rule["when"].items()
    value = {"set": "localhost", "~^LMCache": "LMCacheConnectorV1"}.get(value, value.lstrip("~^"))
    words = (
        f"vllm serve models/tiny {name} {value}"
        if name[0] == "-"
        else f"{name}={value} vllm serve models/tiny"
    )

    def missing():
        report = site.check(words)
        return [each for each in (*report.problems, *report.warnings) if each.signature == "module-missing"]

    assert [each.fatal for each in missing()] == [rule.get("fatal", True)]
    site.installed.modules[rule["module"]] = ""
    assert not missing()


def test_a_broken_pin_is_a_warning(site):
    site.installed.versions |= {"torch": "2.13.0+cu130", "transformers": "5.1.0", "av": "1"}
    site.installed.pins = [
        "torch==2.13.0+cpu",
        "transformers<5,>=4.56.0",
        "av>2; extra == 'audio'",
        "absent>1",
    ]
    (warning,) = site.serve("").warnings
    assert warning.fixes[0].steps == ("pip install 'transformers<5,>=4.56.0'",)


@pytest.mark.parametrize(
    ("state", "arguments", "version", "problems", "warnings"),
    [
        ("taken", "", None, ["api-port-in-use"], []),
        ("shared", "", "0.11.0", [], ["api-port-in-use"]),
        ("taken", "--headless", None, [], []),
        ("foreign", "--host 192.0.2.1", None, ["api-host-not-local"], []),
    ],
)
def test_the_port(site, state, arguments, version, problems, warnings):
    site.port = state
    report = site.serve(arguments, version)
    assert (signatures(report.problems), signatures(report.warnings)) == (problems, warnings)


def test_small_shared_memory_matters_to_several_workers(site):
    site.shm = SharedMemory(64 * 1024**2, 64 * 1024**2)
    assert is_clean(site.serve(""))
    assert signatures(site.serve("-tp 2").warnings) == ["shared-memory-too-small"]


def test_the_number_of_gpus(site):
    site.cards = [Gpu(24 * GIB)] * 4
    assert is_clean(site.serve("-tp 2 -dp 2"))
    assert is_clean(site.serve("-tp 4 -pp 2 --nnodes 2"))
    assert is_clean(site.serve("-tp 12", "0.32.0+cpu"))
    (problem,) = site.serve("-tp 4", "0.32.0", CUDA_VISIBLE_DEVICES="0,2").problems
    assert problem.signature == "not-enough-gpus" and problem.fixes[0].changes[0].value == "2"


def test_weights_that_cannot_fit(site):
    site.cards = [Gpu(2 * GIB)] * 2
    os.truncate("models/tiny/model.safetensors", 3 * GIB)  # Sparse.
    assert signatures(site.serve("").problems) == ["out-of-memory-loading"]
    for arguments in ("-tp 2", "--cpu-offload-gb 2", "-q fp8"):
        assert is_clean(site.serve(arguments))
