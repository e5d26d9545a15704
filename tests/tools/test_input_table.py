from textwrap import indent

import pytest

from tests.tools.sources import release
from tests.tools.test_check_table import CONFIG, RAISE, SAID
from tools import build_tables

PARAMS = "class SamplingParams:\n    stop: list = None\n    n: int = 1\n"
MODEL = "model_executor/models/flux.py"


def ways(tmp_path, path, source, version="0.20.0"):
    files = {"config/__init__.py": CONFIG, "sampling_params.py": PARAMS}
    files[path] = files.get(path, "") + source
    table = build_tables.build([release(tmp_path, version, files=files)], ["inputs"])["inputs"]
    return table["checks"].get(SAID, {}).get(version)


def refusing(condition, before="pass", head="def run(config, params, model_config, other):"):
    return f"{head}\n    {before}\n    if {condition}:\n        {RAISE}\n"


@pytest.mark.parametrize(
    ("before", "condition", "expected"),
    [
        ("pass", "config.gate != 'flat'", 'config.gate in ["flat"]'),
        ("pass", "config.a or getattr(config, 'b', False)", "config.a off & config.b off"),
        ("rope = config.rope or {}", "rope.get('kind') is None", "config.rope.kind set"),
        ("depth = int(config.part['depth'])", "depth < 2", "config.part.depth >= 2"),
        ("pass", "(depth := config.depth) < 2", "config.depth >= 2"),
        ("pass", "other.vision_config.depth < 2", "config.vision_config.depth >= 2"),
        ("gates = config.gates", "len(gates) > len(set(gates))", "config.gates other"),
        ("kept = model_config.try_get_generation_config()", "kept.get('top')", "generation_config.top off"),
        ("pass", "len(config.version.split('.')) != other", "config.version other"),
        ("pass", "config.part.pop('flat', False)", "config.part.flat off"),
        ("pass", "params.stop", "request.stop off"),
        ("pass", "params.tile", None),
        ("pass", "config.parallel_config", None),
        ("pass", "config._private", None),
        ("pass", "other.gate", None),
    ],
)
def test_a_condition_on_the_model_or_the_request(tmp_path, before, condition, expected):
    assert ways(tmp_path, MODEL, refusing(condition, before)) == expected


def test_outside_a_models_code_only_its_full_name_is_its_config(tmp_path):
    condition = "config.gate or model_config.hf_config.bias"
    assert ways(tmp_path, "flux.py", refusing(condition)) == "? & config.bias off"


@pytest.mark.parametrize(
    ("path", "cls", "condition", "expected"),
    [
        ("transformers_utils/configs/flux.py", "FluxConfig(PretrainedConfig)", "gate or self.bias", "config.gate off & config.bias off"),
        (MODEL, "FluxModelConfig(VerifyAndUpdateConfig)", "gate or self.bias", None),
        ("sampling_params.py", "PoolingParams", "self.n > 1", "request.n <= 1"),
        ("entrypoints/protocol.py", "ChatRequest", "data.get('stop')", "request.stop off"),
    ],
)  # fmt: skip
def test_a_class_that_holds_the_input(tmp_path, path, cls, condition, expected):
    method = indent(refusing(condition, head="def __init__(self, gate, data):"), "    ")
    assert ways(tmp_path, path, f"class {cls}:\n{method}") == expected


def test_what_only_leads_to_the_check_is_left_out(tmp_path):
    source = refusing("config.bias", before="if not config.gated:\n        return")
    assert ways(tmp_path, MODEL, source) == "config.bias off"


def test_early_releases_are_left_out(tmp_path):
    assert ways(tmp_path, MODEL, refusing("config.bias"), "0.9.2") is None


def test_the_fields_of_requests_are_listed_by_release(tmp_path):
    protocol = "class FluxRequest:\n    tile: int = 1\nclass FluxResponse:\n    usage: int = 0\n"
    sources = [
        release(tmp_path, "0.20.0", files={"sampling_params.py": PARAMS}),
        release(tmp_path, "0.21.0", files={"entrypoints/protocol.py": protocol}),
    ]
    names = build_tables.build(sources, ["request_fields"])["request_fields"]["names"]
    assert names == {"n": [["0.20.0", "0.21.0"]], "stop": [["0.20.0", "0.21.0"]], "tile": [["0.21.0", None]]}
