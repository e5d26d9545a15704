"""Every `raise` of a release, put through the tool."""

import pytest

from tests.tools.sources import release
from tools.census.answers import answers
from tools.census.logs import log_of
from tools.census.raises import raises
from tools.release_tables.source import load
from vllm_triage import triage

MODEL = """
class Flux:
    def __init__(self, config):
        self.check(config)

    def check(self, config):
        if config.odd:
            raise ValueError(f"Odd {config.kind!r} of " + f"{config.hidden_size}")

    def forward(self):
        raise NotImplementedError("Flux does not support chunked prefill")

    def load_weights(self, vllm_config):
        if vllm_config.scheduler_config.enable_chunked_prefill:
            raise ValueError("Gates do not support chunked prefill")
        raise KeyError(self.name)
"""


@pytest.fixture
def source(tmp_path):
    return load(release(tmp_path, "0.36.0", files={"model_executor/models/flux.py": MODEL}))


def test_a_raise_is_rendered_in_the_phase_of_its_callers(source):
    found = [triage(log_of(each, "0.36.0", {})).root_cause for each in raises(source)]
    assert [(each.message, each.phase) for each in found] == [
        ("Odd 'xyzzy' of 37", "building-model"),
        ("Flux does not support chunked prefill", "profiling"),
        ("Gates do not support chunked prefill", "loading-weights"),
    ]


def test_a_bystander_is_an_option_that_the_function_does_not_read(source):
    blame = [(each.blamed, each.blames_a_bystander) for each in answers(source)]
    chunked = {"enable_chunked_prefill"}
    assert blame == [(set(), False), (chunked, True), (chunked, False)]
    assert not list(answers(source, under="vllm/lora/"))
