from tests.tools.sources import release
from tools import build_tables

LLM = """
from typing import Literal, Optional, TypedDict
from vllm.sampling_params import SamplingParams

class Text(TypedDict): ...
class Other: ...
Prompt = str | Text

class Mixin:
    def embed(self, prompts: list[Prompt], /) -> "Other": ...

class LLM(Mixin):
    def __init__(self, model: str, *, mode: Literal["a", None] = None):
        self.model, self._hidden = model, 1
    def generate(self, prompts, params: Optional[SamplingParams] = None, *, more=0): ...
    @property
    def size(self) -> int: ...
"""
PARAMS = "class SamplingParams:\n    n: int\n    _cache: int = 0\n    {}: float = 1.0\n"


def interface(root):
    sources = [
        release(
            root,
            version,
            files={
                "__init__.py": 'from .entrypoints.llm import LLM\n__all__ = ["LLM"]',
                "entrypoints/llm.py": LLM,
                "sampling_params.py": PARAMS.format(field),
            },
        )
        for version, field in (("0.9.0", "heat"), ("0.10.0", "temperature"))
    ]
    return build_tables.build(sources, ["interface"])["interface"]


def first(section):
    return {name: history.get("0.9.0") for name, history in section.items()}


def test_a_name_is_at_home_in_the_first_public_module_that_offers_it(tmp_path):
    homes = first(interface(tmp_path)["homes"])
    assert (homes["LLM"], homes["SamplingParams"]) == ("vllm", "vllm.sampling_params")


def test_annotations_become_plain_types(tmp_path):
    takes = first(interface(tmp_path)["parameters"])
    assert takes["LLM(mode)"] == ["str", "None"]
    assert takes["LLM.embed(prompts)"] == ["list[str]", "list[dict]"]
    assert takes["LLM.generate(params)"] == ["SamplingParams", "None"]
    assert takes["LLM.generate(prompts)"] == ["any"]


def test_members_include_what_is_inherited_or_assigned_and_nothing_private(tmp_path):
    members = first(interface(tmp_path)["members"])
    assert {name: types for name, types in members.items() if name.startswith("LLM.")} == {
        "LLM.embed": ["object"],
        "LLM.generate": ["any"],
        "LLM.model": ["str"],
        "LLM.size": ["int"],
    }


def test_a_call_lists_its_positional_and_required_parameters(tmp_path):
    calls = first(interface(tmp_path)["calls"])
    assert calls["LLM.generate"] == {"positional": ["prompts", "params"], "required": ["prompts"]}
    assert calls["SamplingParams"] == {"positional": ["n", "heat"], "required": ["n"]}
    assert "LLM.size" not in calls


def test_a_renamed_field_has_two_histories(tmp_path):
    takes = interface(tmp_path)["parameters"]
    assert takes["SamplingParams(heat)"] == {"0.9.0": ["float"], "0.10.0": None}
    assert takes["SamplingParams(temperature)"] == {"0.10.0": ["float"]}
