"""What a traceback's frames say: whose code raised, and in which phase."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from vllm_triage import lazy
from vllm_triage.knowledge.tables import search, table
from vllm_triage.parsing.failures.model import Frame

_PACKAGE = lazy.pattern(r".*(?:site|dist)-packages/(?:[^/]+\.egg/)?(?P<name>[\w.-]+?)(?:/|\.py)")
_STANDARD_LIBRARY = lazy.pattern(
    r"^<(?!ipython|stdin>|string>)|/lib(?:64)?/(?:python[\d.]+t?/|asyncio/)|/Lib/|^(?:uvloop|asyncio)/"
)
# Cython and foreign-function layers print frames of their own, with no package in the path.
_NATIVE = lazy.pattern(r"\.(?:pyx|pxi|pxd|c|cc|cpp|cu|cuh|h|hpp|rs)$|^_\w+\.py$")
_PLUGINS = ("vllm_", "tpu_inference", "tpu_commons", "lmcache")
_GENERATED = lazy.pattern(r"torch_compile_cache|torchinductor_|<eval_with_key>|inductor_cache")
_VLLM_PATH = lazy.pattern(
    r"^(?:.*/)?vllm/(?!(?:.*/)?vllm/)(?!examples/|benchmarks/[^/]+$|tests/|setup\.py)(?P<rest>.+)"
)


def describe(frames: Sequence[Frame]) -> str:
    """One `path:function` a line, outermost first: the text that signatures match."""
    return "\n".join(f"{frame.path}:{frame.function}" for frame in frames)


@lru_cache(maxsize=4096)
def owner(frame: Frame) -> str:
    """`vllm`, `python`, `remote-code`, `generated`, `native`, `script`, or the name of a package."""
    path = frame.path.replace("\\", "/")
    if "transformers_modules/" in path:
        return "remote-code"
    if _GENERATED.search(path) or (path == "<string>" and frame.function != "<module>"):
        return "generated"
    if _NATIVE.search(path):
        return "native"
    if package := _PACKAGE.match(path):
        return package["name"]
    if _STANDARD_LIBRARY.search(path):
        return "python"
    if plugin := re.search(r"/(vllm_\w+|tpu_inference|tpu_commons)/(?!.*vllm/)", path):
        return plugin[1]
    return "vllm" if _VLLM_PATH.search(path) else _checked_out_library(path) or "script"


def is_plugin(name: str) -> bool:
    """Whether such an owner extends vLLM, and is released apart from it."""
    return name.startswith(_PLUGINS) and name != "vllm_flash_attn"


def _checked_out_library(path: str) -> str | None:
    """A library that was installed in editable mode is known by its folder."""
    folders = re.sub(r"^/(?:home|Users)/[^/]+", "", path).split("/")[:-1]
    known = table("frames")
    for folder in reversed(folders):
        if folder in known["not_library_code"]:
            return None
        if folder in known["libraries"]:
            return folder
    return None


def responsible_frame(frames: Sequence[Frame]) -> Frame | None:
    """The innermost frame that is not mere plumbing."""
    known = table("frames")
    for frame in reversed(frames):
        if owner(frame) not in known["plumbing"] and not re.search(known["lookups"], describe([frame])):
            return frame
    return None


def caller(frames: Sequence[Frame]) -> str | None:
    """The owner of the code that last called into vLLM, or that failed without doing so."""
    owners = [each for each in map(owner, frames) if each not in table("frames")["plumbing"]]
    last = max((depth for depth, each in enumerate(owners) if each == "vllm"), default=len(owners))
    return next((each for each in reversed(owners[:last]) if each != "vllm"), None)


def short_path(frame: Frame) -> str:
    if package := _PACKAGE.match(frame.path):
        return frame.path[package.start("name") :]
    inside = _VLLM_PATH.search(frame.path)
    if inside:
        return f"vllm/{inside['rest']}"
    _, folder, rest = frame.path.rpartition(f"/{owner(frame)}/")
    return f"{folder[1:]}{rest}" if owner(frame) in table("frames")["libraries"] else frame.path


def is_a_first_try(frames: Sequence[Frame]) -> bool:
    """Whether vLLM goes on to another way after an error here."""
    return search(table("frames")["first_tries"], describe(frames)) is not None


def phase_of(frames: Sequence[Frame]) -> str | None:
    # A script may call its own functions `load_model` or `step`.
    is_called = passes_through_vllm(frames)
    telling = [each for each in frames if not (is_called and owner(each) == "script")]
    text = describe(telling)
    for row in table("frames")["phases"] if frames else ():
        if search(row["pattern"], text, re.MULTILINE):
            return str(row["phase"])
    # Nor is vLLM importing where a script builds an engine while it is itself imported.
    modules = [each for each in frames if each.function == "<module>"]
    return "importing" if any(each in telling for each in modules[1:]) else None


def process_of(frames: Sequence[Frame]) -> str | None:
    """Which of vLLM's processes runs these frames."""
    text = describe(frames)
    return next(
        (name for name, pattern in table("frames")["processes"].items() if search(pattern, text)), None
    )


def passes_through_vllm(frames: Sequence[Frame]) -> bool:
    return any(owner(frame) == "vllm" for frame in frames)


def is_environment_probe(frames: Sequence[Frame]) -> bool:
    """Whether this came from collect_env, which a reporter ran for the issue template."""
    return any(frame.path.endswith("collect_env.py") for frame in frames)


def is_uncaught(frames: Sequence[Frame]) -> bool:
    """Whether the traceback reaches the top of its process, which it therefore ended."""
    return bool(frames) and frames[0].function in ("<module>", "_run_module_as_main", "_bootstrap")
