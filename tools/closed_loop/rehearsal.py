"""Run `vllm serve` as far as its finished configuration, many times over. This runs in vLLM's Python.

Each line of the input is a JSON command, and gets a JSON line with its exit status and log. The first line of
the output lists the settings. The GPUs are stand-ins that only answer NVML's questions.
"""

from __future__ import annotations

import argparse
import contextlib
import dataclasses
import enum
import importlib
import json
import os
import runpy
import signal
import socket
import sys
import tempfile
import traceback
import types
import typing
from collections.abc import Iterator
from typing import Any, NoReturn

_GPUS = 8
_SECONDS = 60
_DEEPEST_KEY = 2
_NVML = {
    "nvmlInit": None,
    "nvmlShutdown": None,
    "nvmlDeviceGetCount": _GPUS,
    "nvmlDeviceGetHandleByIndex": 0,
    "nvmlDeviceGetCudaComputeCapability": (9, 0),
    "nvmlDeviceGetName": "NVIDIA H100 80GB HBM3",
    "nvmlDeviceGetMemoryInfo": types.SimpleNamespace(total=80 << 30),
    "nvmlDeviceGetP2PStatus": 0,
}
_module: Any = importlib.import_module
_imported = tempfile.TemporaryFile(buffering=0)  # noqa: SIM115


def stand_in_for_gpus() -> None:
    nvml = _module("vllm.third_party.pynvml")
    for name, answer in _NVML.items():
        setattr(nvml, name, lambda *_, answer=answer: answer)
    _module("torch").cuda._device_count_nvml = lambda: _GPUS
    platforms = _module("vllm.platforms")
    platforms._current_platform = _module("vllm.platforms.cuda").CudaPlatform()


def settings() -> Iterator[tuple[str, list[Any]]]:
    """Each flag, key of a JSON option and variable, with its choices or the name of its type."""
    parser = _module("vllm.utils.argparse_utils").FlexibleArgumentParser()
    _module("vllm.entrypoints.cli.serve").make_arg_parser(parser)
    hints = {each.name: each.type for each in dataclasses.fields(_module("vllm").AsyncEngineArgs)}
    for action in (each for each in parser._actions if each.option_strings):
        flag = next(each for each in action.option_strings if each.startswith("--"))
        if isinstance(action, argparse.BooleanOptionalAction):
            yield flag, [not action.default]
        elif action.nargs == 0:
            yield flag, [True]
        elif action.choices:
            yield flag, [each for each in action.choices if each not in (action.default, "None")]
        else:
            yield from _typed(flag, hints.get(action.dest, action.type))
    yield from _typed("--speculative-config", _module("vllm.config").SpeculativeConfig)
    for name, read in _module("vllm.envs").environment_variables.items():
        if isinstance(default := read(), bool):
            yield name, [int(not default)]


def _typed(name: str, hint: Any) -> Iterator[tuple[str, list[Any]]]:
    if typing.get_origin(hint) is typing.Literal:
        yield name, [each for each in typing.get_args(hint) if each is not None]
    elif typing.get_origin(hint) in (typing.Union, types.UnionType, typing.Annotated):
        for each in typing.get_args(hint):
            yield from _typed(name, each)
    elif hint is bool:
        yield name, [True, False]
    elif hint in (int, float):
        yield name, [f"<{hint.__name__}>"]
    elif isinstance(hint, enum.EnumMeta):
        yield name, list(hint.__members__)
    elif dataclasses.is_dataclass(hint) and name.count(".") < _DEEPEST_KEY:
        for each in dataclasses.fields(hint):
            if each.init and each.name[0] != "_":
                yield from _typed(f"{name}.{each.name}", each.type)


def rehearse(words: list[str], variables: dict[str, str]) -> dict[str, Any]:
    with tempfile.TemporaryFile("w+", errors="replace") as log:
        if not (child := os.fork()):
            os.dup2(log.fileno(), 1)
            os.dup2(log.fileno(), 2)
            os.environ.update(variables)
            signal.alarm(_SECONDS)
            _serve(words)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        _import_the_same()
        log.seek(0)
        return {"status": status, "log": log.read()}


def _serve(words: list[str]) -> NoReturn:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    program = os.path.join(os.path.dirname(sys.executable), "vllm")
    sys.argv = [program, "serve", *words, "--host", "127.0.0.1", "--port", str(port)]
    try:
        runpy.run_path(program, run_name="__main__")
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
    except BaseException as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != program:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
    _leave(1)


def _import_the_same() -> None:
    """Importing is most of a start's time, and the next fork can inherit it."""
    _imported.seek(0)
    for name in _imported.read().decode().split():
        with contextlib.suppress(Exception):
            _module(name)
    _imported.seek(0)
    _imported.truncate()


def _leave(status: int) -> NoReturn:
    _imported.write(" ".join(sys.modules).encode())
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)


def main() -> None:
    answers = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    stand_in_for_gpus()
    # A model's class is otherwise inspected in a new Python, which takes twenty seconds.
    _module("vllm.model_executor.models.registry")._run_in_subprocess = lambda inspect: inspect()
    # Every way of serving asks for its executor once the configuration stands.
    _module("vllm.v1.executor.abstract").Executor.get_class = staticmethod(lambda _: _leave(0))
    print(json.dumps(list(settings())), file=answers)
    for line in sys.stdin:
        print(json.dumps(rehearse(**json.loads(line))), file=answers)


if __name__ == "__main__":
    main()
