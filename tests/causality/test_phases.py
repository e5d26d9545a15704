"""The phase of a failure: no more than its frames, or the lines around it, show."""

import pytest

from tests.advice.surroundings.scenes import located, stack
from tests.logs import info, start

ODD = "KeyError: 3"
LOADING = start() + info("Starting to load model org/model...", "EngineCore pid=2")


@pytest.mark.parametrize(
    ("frames", "phase"),
    [
        (["vllm/entrypoints/openai/api_server.py:init_app_state"], "ready"),
        (["vllm/engine/arg_utils.py:create_engine_configs"], "configuring"),
        (["/app/main.py:<module>", "vllm/flux.py:<module>"], "importing"),
        (["/app/main.py:<module>", "/app/engine.py:<module>", "vllm/flux.py:spin"], None),
    ],
)
def test_frames_tell_the_phase(frames, phase):
    assert located(stack(ODD, *frames)).phase == phase


def test_a_native_line_takes_the_phase_of_the_traceback_of_the_same_call():
    line = "flux.cpp:42: int spin(): Assertion `flux is even' failed.\n"
    after = stack("RuntimeError: the pass failed", "vllm/v1/worker/gpu_model_runner.py:profile_run")
    found = located(LOADING + "python3: /src/" + line + after)
    assert (found.exception, found.phase) == (None, "profiling")


def test_an_error_that_prose_quotes_has_no_phase():
    assert located(f"{LOADING}Later it said ValueError: the flux is odd\n").phase is None


def test_a_worker_with_no_loader_among_its_frames_is_not_loading():
    loaded = LOADING + info("Loading safetensors checkpoint shards: 100% Completed | 1/1", "EngineCore pid=2")
    assert located(loaded + stack(ODD, "vllm/flux.py:spin")).phase == "loading-weights"
    assert located(loaded + stack(ODD, "vllm/executor.py:worker_main", "vllm/flux.py:spin")).phase is None
