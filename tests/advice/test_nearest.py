"""The nearest valid value is offered only where little else can have been meant."""

import pytest

from vllm_triage.knowledge.accepted import Accepted
from vllm_triage.knowledge.locations import is_local
from vllm_triage.knowledge.nearest import as_json, nearest_accepted, nearest_name, nearest_value

PARSERS = ["hermes", "llama3_json", "glm45", "qwen3_coder", "qwen3_xml", "NixlConnector", "NixlPushConnector"]


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("Hermes", "hermes"),
        ("hermse", "hermes"),
        ("hermes_pro", "hermes"),
        ("llama3", "llama3_json"),
        ("qwen2.5", "hermes"),
        ("NIXL", "NixlConnector"),
        ("glm47", None),
        ("qwen3", None),
        ("hermes", None),
        ("", None),
    ],
)
def test_values(given, meant):
    assert nearest_value(given, PARSERS) == meant


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("--max-model-length", "--max-model-len"),
        ("--max-len", "--max-model-len"),
        ("--enable-lorra", "--enable-lora"),
        ("--disable-lora", None),
        ("--flux", None),
    ],
)
def test_names(given, meant):
    assert nearest_name(given, ["--max-model-len", "--max-log-len", "--enable-lora"]) == meant


FRACTION = Accepted(types=("float",), bounds=((">", 0), ("<=", 1)))
WHOLE = Accepted(types=("int",), bounds=((">", 0),))


@pytest.mark.parametrize(
    ("name", "given", "takes", "meant"),
    [
        ("--x", 90, FRACTION, 0.9),
        ("--x", 1.5, FRACTION, None),
        ("--x", "8,192", WHOLE, 8192),
        ("--x", "4k", WHOLE, 4000),
        ("--x", "0.0", WHOLE, None),
        ("--x", "10m", WHOLE, None),
        ("--x-seconds", "10m", WHOLE, 600),
        ("--x-gb", "4GB", WHOLE, 4),
        ("--x", "2GB", Accepted(types=("size",)), 2 * 1024**3),
        ("--x", "48", Accepted(choices=("8", "64", "128")), 64),
        ("--x", "²", Accepted(choices=("8",)), None),
        ("X", "yes", Accepted(types=("bool",)), True),
    ],
)
def test_by_what_a_setting_takes(name, given, takes, meant):
    assert nearest_accepted(name, given, takes) == meant


@pytest.mark.parametrize(
    "text",
    [
        "{'a': 'b', 'c': True}",
        "{a:b,c:true}",
        "a=b,c=True",
        '{"a": "b", "c": true,}',
        "{“a”: “b”, “c”: true}",
    ],
)
def test_json_is_mended(text):
    assert as_json(text) == {"a": "b", "c": True}


def test_json_that_was_cut_is_not_guessed_at():
    assert as_json('{"a":') is None


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("/data/m", True),
        ("./m", True),
        ("models/tiny", True),
        ("a/b/c", True),
        ("org/model", False),
        ("org/model/q4.gguf", False),
        ("gpt2", None),
        ("s3://bucket/m", None),
    ],
)
def test_a_folder_is_told_from_a_repository(name, expected):
    assert is_local(name) is expected


def test_numbers_in_a_list_within_json_stay_numbers():
    assert nearest_accepted("--compilation-config.compile_sizes", "1,8", Accepted(types=("list",))) == [1, 8]
