import pytest

from vllm_triage.knowledge import tables
from vllm_triage.knowledge.computed import models
from vllm_triage.knowledge.releases import Version, format_release, known_releases

UNSTATED = Version.of(None)


def architecture(name, version, **values):
    return models.architecture_releases({"refused": name, **values}, Version.of(version))


def test_the_table_covers_the_same_releases_as_the_option_table():
    table = tables.table("architectures")
    assert table["releases"] == [format_release(each) for each in known_releases()]


@pytest.mark.parametrize(
    ("name", "version", "support", "requirement"),
    [
        ("Qwen3ForCausalLM", "0.7.3", "later", "vllm>=0.8.4"),
        ("Qwen3ForCausalLM", "0.8.4.dev12", "later", "vllm>=0.8.4"),
        ("Qwen3ForCausalLM", None, "later", "vllm>=0.8.4"),
        ("Qwen3ForCausalLM", "0.9.2", "present", None),
        ("MllamaForConditionalGeneration", "0.6.0", "later", "vllm>=0.6.2,<=0.10.2"),
        ("MllamaForConditionalGeneration", "0.14.1", "earlier", "vllm>=0.6.2,<=0.10.2"),
        ("Llama4ForCausalLM", "0.9.2", "later", "vllm>=0.10.1"),
        ("TernForCausalLM", "0.9.2", "never", None),
    ],
)
def test_an_architecture_is_placed_among_the_releases(name, version, support, requirement):
    results = architecture(name, version)
    assert (results["support"], results.get("requirement")) == (support, requirement)


def test_other_platforms_get_the_release_but_no_pip_requirement():
    results = architecture("Qwen3ForCausalLM", "0.7.3", platform="rocm")
    assert (results["wanted_releases"], results["requirement"]) == ("0.8.4 or later", None)


def test_a_bare_backbone_points_to_its_whole_model():
    assert architecture("Qwen2_5_VLModel", None)["full_architecture"] == "Qwen2_5_VLForConditionalGeneration"
    assert architecture("TernModel", None)["full_architecture"] is None


def test_lora_support_has_its_own_first_release():
    results = models.lora_releases({"refused": "MolmoForCausalLM"}, Version.of("0.6.5"))
    assert results["requirement"] == "vllm>=0.7.0"
    assert models.lora_releases({"refused": "TernForCausalLM"}, UNSTATED) == {"support": "never"}


@pytest.mark.parametrize(
    ("family", "version", "wanted"),
    [
        ("gemma3", "0.7.3", "0.8.0 or later"),
        ("Gemma3TextConfig", None, "0.8.0 or later"),
        ("Llama4Config", "0.8.2", "0.8.3 or later"),
        ("Gemma3Config", "0.8.0", None),
        ("LlamaConfig", None, None),
        ("MllamaConfig", "0.14.1", None),
        ("Config", None, None),
        (None, None, None),
    ],
)
def test_a_family_names_a_release_only_where_this_one_may_predate_it(family, version, wanted):
    assert models.family_releases({"family": family}, Version.of(version)).get("wanted_releases") == wanted


@pytest.mark.parametrize(
    ("model", "base"),
    [
        ("unsloth/Qwen3-VL-2B-Instruct-unsloth-bnb-4bit", "Qwen/Qwen3-VL-2B-Instruct"),
        ("unsloth/gemma-3-4b-it-bnb-4bit", "google/gemma-3-4b-it"),
        ("unsloth/gemma-3-4b-it-qat-unsloth-bnb-4bit", None),
        ("unsloth/tern-unsloth-bnb-4bit", None),
        ("/srv/Qwen3-8B-unsloth-bnb-4bit", None),
        (None, None),
    ],
)
def test_a_base_model_is_named_only_for_a_known_publisher(model, base):
    assert models.unquantized_model({"model": model}, UNSTATED).get("base_model") == base


@pytest.mark.parametrize(
    ("tensor", "kind"),
    [
        ("base_model.model.layers.0.mlp.up_proj.lora_A.weight", "peft"),
        ("_orig_mod.model.norm.weight", "wrapped"),
        ("layers.0.attention.wk.weight", "mistral"),
        ("model.layers.0.attention.wqkv.qweight", "quantized"),
        ("layers.0.mlp.down_proj.weight_scale_inv", "quantized"),
        ("layers.0.layer_scale", "plain"),
    ],
)
def test_a_tensor_name_shows_its_kind(tensor, kind):
    assert models.tensor_kind({"tensor": tensor}, UNSTATED) == {"tensor_kind": kind}


@pytest.mark.parametrize(
    ("part", "whole", "shards"),
    [("640", "2560", 4), ("700", "2560", None), ("8", "8", None), ("0", "8", None)],
)
def test_shards_are_counted_only_where_the_widths_divide(part, whole, shards):
    assert models.shard_count({"part": part, "whole": whole}, UNSTATED).get("shards") == shards


@pytest.mark.parametrize(
    ("model", "version", "parser"),
    [
        ("Qwen/Qwen3-8B", "0.11.0", "hermes"),
        ("Qwen/Qwen3-Coder-30B-A3B-Instruct", "0.11.0", "qwen3_coder"),
        ("deepseek-ai/DeepSeek-R1-Distill-Llama-3.1-8B", "0.11.0", None),
        ("google/gemma-4-31B-it", "0.22.0", "gemma4"),
        ("google/gemma-4-31B-it", "0.11.0", None),
    ],
)
def test_a_tool_parser_suits_the_family_and_the_release(model, version, parser):
    assert models.tool_parser({"model": model}, Version.of(version)).get("parser") == parser


def test_a_trainers_wrapper_is_taken_off_the_name():
    assert architecture("FSDPLlamaForCausalLM", "0.32.0")["full_architecture"] == "LlamaForCausalLM"
