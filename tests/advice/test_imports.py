import pytest

from vllm_triage.knowledge.computed.imports import import_history
from vllm_triage.knowledge.releases import Version


def history(version, name, owner=None):
    return import_history({"name": name, "owner": owner}, Version.of(version))


@pytest.mark.parametrize("version", ["0.13.0", None])
def test_a_module_that_is_gone_has_a_last_release_and_a_successor(version):
    assert history(version, "vllm.lora.models") == {
        "last_in": "0.12.0",
        "moved_to": "vllm.lora.model_manager",
    }
    assert history(version, "models", "vllm.lora") == history(version, "vllm.lora.models")


@pytest.mark.parametrize("version", ["0.11.0", None])
def test_a_module_that_came_later_has_a_first_release(version):
    assert history(version, "vllm.utils.argparse_utils") == {"added_in": "0.11.1"}


@pytest.mark.parametrize(
    ("version", "name", "owner", "home"),
    [
        ("0.20.0", "get_open_port", "vllm.utils", "vllm.utils.network_utils"),
        ("0.20.0", "GuidedDecodingParams", "vllm.sampling_params", None),
        ("0.12.0", "find_auto_fn", "vllm.compilation.fusion", "vllm.compilation.fx_utils"),
        ("0.30.0", "find_auto_fn", "vllm.compilation.fusion", "vllm.compilation.passes.fx_utils"),
        ("0.16.0", "vllm.entrypoints.openai.serving_score", None, "vllm.entrypoints.pooling.score.serving"),
        ("0.35.0", "vllm.entrypoints.openai.serving_score", None, "vllm.entrypoints.pooling.scoring.serving"),
    ],
)
def test_a_new_home_is_one_that_this_release_has(version, name, owner, home):
    assert history(version, name, owner).get("moved_to") == home


@pytest.mark.parametrize(("version", "name"), [("0.12.0", "vllm.lora.models"), (None, "vllm.never_there")])
def test_nothing_is_said_of_what_the_release_has_or_none_had(version, name):
    assert history(version, name) == {}


@pytest.mark.parametrize(
    ("module", "name", "home"),
    [
        ("vllm.entrypoints.openai.protocol", "DeltaMessage", "vllm.entrypoints.generate.base.protocol"),
        ("vllm.inputs.data", "TextTokensPrompt", None),
    ],
)
def test_a_name_is_followed_through_each_move_unless_it_was_dropped_on_the_way(module, name, home):
    found = import_history(
        {"name": module, "statement": f"from {module} import {name}"}, Version.of("0.36.0")
    )
    assert found.get("new_imports") == (home and f"from {home} import {name}")


@pytest.mark.parametrize(
    ("module", "names"),
    [
        ("vllm.attention.backends.utils", "PAD_SLOT_ID"),
        ("vllm.entrypoints.openai.protocol", "(DeltaMessage,"),
        ("vllm.entrypoints.openai.protocol", ", ".join(["DeltaMessage"] * 30)),
    ],
)
def test_no_line_to_paste_is_given_that_may_be_wrong_or_cut(module, names):
    found = import_history(
        {"name": module, "statement": f"from {module} import {names}"}, Version.of("0.19.1")
    )
    assert found["last_in"]
    assert "new_imports" not in found
