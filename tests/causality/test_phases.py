"""The phase of a failure: no more than its frames, or the lines around it, show."""

import pytest

from tests.advice.surroundings.scenes import located, stack
from tests.logs import info, logged, start, traceback

ODD = "KeyError: 3"
LOADING = start() + info("Starting to load model org/model...", "EngineCore pid=2")


@pytest.mark.parametrize(
    ("frames", "phase"),
    [
        (["vllm/entrypoints/openai/api_server.py:init_app_state"], "ready"),
        (["vllm/v1/engine/core.py:_invoke_utility_method"], "serving"),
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


PROFILING = LOADING + info("Model loading took 1.0 GiB memory and 1.0 seconds", "EngineCore pid=2")


@pytest.mark.parametrize(
    ("frames", "phase"),
    [
        (["vllm/flux.py:spin"], "profiling"),
        (["/app/main.py:<module>", "vllm/v1/engine/core.py:__init__", "vllm/flux.py:spin"], "profiling"),
        (["/app/main.py:<module>", "vllm/flux.py:spin"], None),
        (["vllm/v1/executor/multiproc_executor.py:worker_main", "vllm/flux.py:spin"], None),
        (["vllm/entrypoints/openai/api_server.py:run_server", "vllm/flux.py:spin"], None),
        (["vllm/v1/engine/core.py:__init__", "vllm/v1/core/sched/scheduler.py:__init__"], None),
    ],
)
def test_a_step_of_the_workers_is_not_named_for_frames_that_lie_elsewhere(frames, phase):
    assert located(PROFILING + stack(ODD, *frames)).phase == phase


def test_an_engine_that_was_built_is_serving():
    text = "EngineCore encountered a fatal error.\n" + traceback(ODD, "spin", "vllm/flux.py")
    assert located(PROFILING + logged(text)).phase == "serving"
