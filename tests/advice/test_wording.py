"""A report quotes the frame that says something, blames nobody wrongly, and says each thing once."""

import pytest

from tests.advice.surroundings.scenes import changes, crash, located, root, stack, warned
from tests.logs import ANSWER, info, ready, start
from vllm_triage import triage
from vllm_triage.advice.fixes import distinct
from vllm_triage.render.text import render_text
from vllm_triage.report import Change, Fix

CALLER = "vllm/flux.py:spin"


@pytest.mark.parametrize(
    "relay",
    [
        "pydantic/_internal/_dataclasses.py:__init__",
        "torch/_ops.py:__call__",
        "tvm_ffi/cython/function.pxi:__call__",
        "/build/generated/flux/kernel.cu:run",
        "torch/utils/_device.py:__torch_function__",
        "transformers/configuration_utils.py:__getattribute__",
    ],
)
def test_a_frame_that_only_hands_an_error_on_is_not_quoted(relay):
    finding = root(CALLER, relay)
    assert finding.location == "vllm/flux.py:7 in spin"
    assert finding.statement is None
    assert "run()" not in [each.text for each in finding.evidence]


def test_what_torch_raises_is_not_said_to_be_raised_in_vllm():
    finding = root(CALLER, "torch/cuda/memory.py:flux")
    assert finding.location == "torch/cuda/memory.py:7 in flux, from vllm/flux.py:7 in spin"
    assert "raised by a call from vLLM's own code" in finding.explanation
    assert "raised in vLLM's own code" in root(CALLER).explanation


def test_vllms_own_flash_attention_is_no_plugin():
    assert "plugin" not in root("vllm/vllm_flash_attn/flux.py:spin").explanation


def test_the_terminal_leaves_out_pydantics_link():
    said = (
        "ValueError: the flux is odd For further information visit https://errors.pydantic.dev/2.9/v/missing"
    )
    text = render_text(triage(start("0.30.0") + crash(CALLER, said=said)))
    assert "the flux is odd" in text
    assert "errors.pydantic.dev" not in text


def test_a_fix_in_words_does_not_repeat_an_earlier_one():
    exact = Fix(
        summary="Set it.", changes=(Change(kind="flag", action="set", name="--max-loras", value="4"),)
    )
    first, second = Fix(summary="Correct `--host`: one way."), Fix(summary="Correct `--host`: another.")
    other = Fix(summary="Raise `--max-num-seqs`.")
    fixes = [exact, Fix(summary="Raise `--max-loras`, which is 2."), first, second, other]
    assert distinct(fixes) == [exact, first, other]


def test_a_line_of_the_message_is_not_quoted_as_a_warning_about_it():
    finding = root(
        CALLER, above=warned("Turn FLUX_GAUGE around."), said="KeyError: odd. Turn FLUX_GAUGE around."
    )
    assert "earlier warning" not in finding.explanation


@pytest.mark.parametrize(("stages", "is_offered"), [(1, True), (2, False)])
def test_ray_is_not_dropped_from_a_run_that_may_span_machines(stages, is_offered):
    options = {"distributed_executor_backend": "ray", "pipeline_parallel_size": stages}
    finding = located(start("0.11.0", **options) + crash("ray/dag/compiled_dag_node.py:execute"))
    assert ("--distributed-executor-backend mp" in changes(finding)) == is_offered


def test_a_loader_that_fails_gets_steps_that_can_tell_something():
    finding = root(
        outermost="vllm/model_executor/models/flux.py:load_weights", said="TypeError: the flux is odd"
    )
    checkpoint, release = finding.fixes
    assert "config.json" in checkpoint.summary
    assert "newest vLLM" in release.summary


def test_code_that_a_tool_runs_from_a_string_is_not_the_users_script():
    frames = "/usr/lib/python3.12/multiprocessing/spawn.py:spawn_main"
    log = stack("KeyError: 3", "/STRING:<module>", frames).replace("/STRING", "<string>")
    assert "your script" not in located(log).explanation


def test_a_native_crash_is_not_said_to_be_raised_in_python():
    dump = 'Current thread 0x00007f01 (most recent call first):\n  File "/src/vllm/flux.py", line 7 in spin\n'
    assert "in native code" in located(f"Fatal Python error: Segmentation fault\n\n{dump}").explanation


@pytest.mark.parametrize(
    ("after", "note"),
    [(ANSWER, "still answered"), (info("Capturing CUDA graphs"), "carried on"), ("", "does not show")],
)
def test_vllm_is_said_to_have_lived_on_only_where_the_log_shows_it(after, note):
    error = stack("KeyError: 3", "starlette/routing.py:app", "vllm/entrypoints/openai/flux.py:spin")
    log = f"### Describe the bug\n```\n{ready()}ERROR:    Exception in ASGI application\n{error}{after}```\n"
    assert note in " ".join(triage(log).notes)


def test_a_hint_of_another_kind_leaves_no_sentence_behind():
    above = warned("Using 'pin_memory=False' as WSL is detected.")
    found = root(above=above, said="KeyError: the flux needs UVA")
    assert (found.category, "bug" in found.explanation) == ("hardware-support", False)
