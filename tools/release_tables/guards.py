"""Which calls vLLM makes only while an environment variable allows it.

A traceback that passes through such a call proves that the variable's other value avoids the failing code.
"""

from __future__ import annotations

import ast
import builtins
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .source import Release
from .spans import histories

# The variable, and the value that avoids the call.
Guard = tuple[str, str]

_SWITCH = re.compile(r"^    (VLLM_\w+): (?:bool\b|Optional\[bool\])", re.MULTILINE)
# Doing without these is no cure: they choose what vLLM does, only look on, or wrap work that is done anyway.
_NO_ALTERNATIVE = re.compile(
    r"ALLOW_|_LOG|DEBUG|TEST_|_DEV_|_CI_|PROFIL|MODELSCOPE|USE_V1$|PRECOMPILED|USAGE|TRACK|ELASTIC|VALIDATION"
    r"|REQUEST_ID|ASSETS|HARMONY|BYTECODE_HOOK|USE_AOT_COMPILE|PYNCCL|USE_RAY_|V1_MULTIPROCESSING"
)
_NEGATIVE_NAME = re.compile(r"DISABLE|SKIP")
_COMMON_CALLS = {*dir(builtins), *dir(dict), *dir(list), *dir(str), *dir(set)}


def read(release: Release) -> dict[str, list[str]]:
    """By `path:function>callee`."""
    switches = {
        name for name in _SWITCH.findall(release.text("vllm.envs")) if not _NO_ALTERNATIVE.search(name)
    }
    found = {}
    for module in release.modules_with("envs.VLLM_"):
        if switches.isdisjoint(re.findall(r"envs\.(VLLM_\w+)", release.text(module))):
            continue
        for function in ast.walk(release.tree(module)):
            if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
                for callee, guard in _guarded_calls(function.body, switches).items():
                    found[f"{module}:{function.name}>{callee}"] = list(guard)
    return found


def assemble(found: Mapping[str, Mapping[str, list[str]]]) -> dict[str, dict[str, Any]]:
    return {"calls": histories(found)}


def _guarded_calls(body: Sequence[ast.stmt], switches: set[str]) -> dict[str, Guard]:
    """A callee that is also called outside the guard, or under another, proves nothing."""
    seen: dict[str, set[Guard | None]] = {}
    for callee, guard in _calls(body, None, switches):
        seen.setdefault(callee, set()).add(guard)
    return {callee: guard for callee, (guard, *others) in seen.items() if guard and not others}


def _calls(
    body: Sequence[ast.stmt], guard: Guard | None, switches: set[str]
) -> Iterator[tuple[str, Guard | None]]:
    for statement in body:
        if isinstance(statement, ast.If):
            inside, outside = (_implied(statement.test, holds, switches) for holds in (True, False))
            yield from ((name, guard) for name in _callees(statement.test))
            yield from _calls(statement.body, inside or guard, switches)
            yield from _calls(statement.orelse, outside or guard, switches)
            if isinstance(statement.body[-1], ast.Return):
                guard = outside or guard
        elif isinstance(statement, ast.With | ast.For):
            heads = statement.items if isinstance(statement, ast.With) else [statement.iter]
            yield from ((name, guard) for head in heads for name in _callees(head))
            yield from _calls(statement.body, guard, switches)
        elif not isinstance(statement, ast.Raise | ast.FunctionDef | ast.AsyncFunctionDef):
            yield from ((name, guard) for name in _callees(statement))


def _implied(test: ast.expr, holds: bool, switches: set[str]) -> Guard | None:
    """The variable whose feature is on wherever the test has this outcome."""
    match test:
        case ast.UnaryOp(op=ast.Not()):
            return _implied(test.operand, not holds, switches)
        case ast.BoolOp() if isinstance(test.op, ast.And) == holds:
            # The last is the most specific, as in `USE_AITER and USE_AITER_MOE`.
            return next(
                filter(None, (_implied(each, holds, switches) for each in reversed(test.values))), None
            )
        case ast.Attribute(value=ast.Name(id="envs"), attr=name) if name in switches:
            is_on = holds != bool(_NEGATIVE_NAME.search(name))
            return (name, "0" if holds else "1") if is_on else None
    return None


def _callees(node: ast.AST) -> Iterator[str]:
    """Functions only: a constructor's frame is `__init__`, whatever the class."""
    for call in ast.walk(node):
        if isinstance(call, ast.Call) and not ast.unparse(call.func).startswith(("logger.", "os.", "torch.")):
            name = getattr(call.func, "attr", None) or getattr(call.func, "id", "")
            if name.lstrip("_")[:1].islower() and name not in _COMMON_CALLS:
                yield name
