"""Read a vLLM command line that was pasted beside the log, or given by the wrapper."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Sequence
from typing import Any

from vllm_triage import lazy
from vllm_triage.knowledge.nearest import as_switch
from vllm_triage.knowledge.releases import canonical_flag, describe_option
from vllm_triage.knowledge.spelling import scalar
from vllm_triage.parsing.facts.invocation import MASKED, Invocation

SERVER_MODULE = "vllm.entrypoints.openai.api_server"
_ASSIGNMENTS = r"""(?:[A-Z_][A-Z0-9_]{0,80}=(?:"[^"]{0,400}"|'[^']{0,400}'|(?!["'])\S{0,400}) +){0,20}"""
_CONTINUED_ASSIGNMENTS = lazy.pattern(rf"(?:[$#>%+] ?)?(?P<assignments>(?=[A-Z_]){_ASSIGNMENTS})\\")
_COMMAND_START = lazy.pattern(
    rf"(?:^|[$#>%+!`] ?)(?P<command>{_ASSIGNMENTS}(?:(?:nohup|sudo|exec|uv run) +)?(?:env +{_ASSIGNMENTS})?"
    r"(?:(?:\S{0,200}/)?(?:vllm +serve(?![\w:])"  # With a colon it is argparse's complaint.
    r"|python[\d.]* +(?:-u +)?-m +vllm\.entrypoints\.openai\.api_server)|"
    r"(?:docker|podman) +run\b))"
)
_ASSIGNMENT = lazy.pattern(r"([A-Z_][A-Z0-9_]*)=(.*)", re.DOTALL)
_EXPORT = lazy.pattern(
    r"""(?:export )?((?:VLLM|NCCL|CUDA|PYTORCH|HF|GLOO)_\w{1,80})=["']?([^\s"'$]{1,200})["']?"""
)
_BEFORE_A_SCRIPT = lazy.pattern(
    rf"(?:[$#>%+!] ?)?(?P<assignments>{_ASSIGNMENTS})(?:uv run +)?(?:python[\d.]*|torchrun) +(?!-m +vllm)"
)
_LAUNCHERS = ("env", "nohup", "exec")
_FLAG = lazy.pattern(r"--?[A-Za-z][\w.+-]*", re.ASCII)
_SHELL_OPERATOR = lazy.pattern(r"\d?[|&;<>]")
_EXPANDED = lazy.pattern(r"[$`…]|^~|=~|^\.\.\.|^ ")
_IMAGE = lazy.pattern(
    r"[\w./:-]*vllm-openai[\w.:@-]*|(?:[\w.:-]+/)*vllm/vllm(?:-cpu|-rocm|-xpu)?[:@][\w.:@-]+"
)
_LONGEST_COMMAND = 16_000


def exported_variables(line: str) -> list[tuple[str, str]]:
    """Settings from a pasted shell script, the command for a Python one, or collect_env's list."""
    command = _BEFORE_A_SCRIPT.match(line, 0, 2000) if "python" in line or "torchrun" in line else None
    matches = map(_EXPORT.fullmatch, command["assignments"].split() if command else [line])
    return [(match[1], match[2]) for match in matches if match]


class PastedCommand:
    """Collects the last command in a text, across its continuation lines."""

    def __init__(self) -> None:
        self.text: str | None = None
        self._partial: str | None = None
        self._assignments = ""

    @property
    def is_open(self) -> bool:
        return self._partial is not None or bool(self._assignments)

    def read(self, line: str) -> None:
        if self._partial is not None:
            continues = self._partial.endswith("\\") or line.startswith("--")
            if continues and len(self._partial) < _LONGEST_COMMAND:
                self._keep(f"{self._partial.removesuffix(chr(92))} {line}")
                return
            self._partial = None
        above, self._assignments = self._assignments, ""
        if continued := _CONTINUED_ASSIGNMENTS.fullmatch(line[:2000]):
            self._assignments = above[-2000:] + continued["assignments"]
        elif start := _COMMAND_START.search(line[:2000]):
            command = above + line[start.start("command") : _LONGEST_COMMAND]
            self._keep(command.partition("`")[0] if "`" in line[: start.start("command")] else command)

    def _keep(self, command: str) -> None:
        self._partial = command
        if "vllm" in command:
            self.text = command


def from_pasted(text: str) -> Invocation | None:
    try:
        words = shlex.split(text.removesuffix("\\"), comments=True)
    except ValueError:
        return None
    end = next((index for index, word in enumerate(words) if _SHELL_OPERATOR.match(word)), len(words))
    invocation = from_words(words[:end])
    # What the shell would expand can't be quoted back, and an ellipsis stands for what was left out.
    if invocation and any(map(_EXPANDED.search, words[:end])):
        invocation.is_whole = False
        invocation.variables |= {
            name: MASKED for name, value in invocation.variables.items() if _EXPANDED.search(value)
        }
    return invocation


def from_words(words: Sequence[str]) -> Invocation | None:
    invocation = Invocation("pasted", is_server=True)
    words = list(words)
    while words and ((assignment := _ASSIGNMENT.fullmatch(words[0])) or words[0] in _LAUNCHERS):
        if assignment:
            invocation.variables[assignment[1]] = assignment[2]
        del words[0]
    for index, word in enumerate(words):
        before = words[index - 1].rpartition("/")[2] if index else ""
        if "run" in words[:index] and _IMAGE.fullmatch(word) and before != "--name":
            invocation.program = tuple(words[: index + 1])
        elif word == SERVER_MODULE:
            invocation.program = ("python3", "-m", SERVER_MODULE)
        elif (before, word) != ("vllm", "serve"):
            continue
        if {"docker", "podman"} & set(words[:index]) and "run" not in invocation.program:
            invocation.is_whole = False
        _read_options(words[index + 1 :], invocation)
        return invocation if invocation.model or invocation.options else None
    return None


def _read_options(words: Sequence[str], invocation: Invocation) -> None:
    groups: list[tuple[str, list[str]]] = [("", [])]
    for word in words:
        flag, equals, value = word.partition("=")
        if level := re.fullmatch(r"-O(\d)", word):
            groups.append(("-O", [level[1]]))
        elif _FLAG.fullmatch(flag):
            groups.append((flag if flag == "-O" else canonical_flag(flag), [value] if equals else []))
        else:
            groups[-1][1].append(word)
    positional = groups[0][1]
    for flag, values in groups[1:]:
        flag, value, rest = read_option(flag, values)
        invocation.options[flag] = value
        positional += rest
    if "--config" in invocation.options:
        invocation.config_file = str(invocation.options["--config"])
    model = invocation.options.pop("--model", None)
    invocation.model = str(model) if model else positional.pop(0) if positional else None
    invocation.is_whole = invocation.is_whole and not positional  # Leftovers mean that this was prose.


def read_option(flag: str, words: list[str]) -> tuple[str, Any, list[str]]:
    """The option that a flag sets, its value, and the words after it that it does not take."""
    kind = describe_option(flag).get("kind")
    if flag.startswith("--no-") and describe_option(f"--{flag[5:]}"):
        flag, kind = f"--{flag[5:]}", "negated"
    if kind == "switch" and words and as_switch(words[0]) is not None:
        return flag, words[0], words[1:]  # vLLM refuses it, and advice needs to know which switch it was.
    taken = len(words) if kind == "list" else 0 if kind in ("switch", "negated") else 1
    return flag, _option_value(kind, words[:taken]), words[taken:]


def _option_value(kind: str | None, values: list[str]) -> Any:
    if kind == "list":
        return values
    if not values:
        return kind != "negated"
    if kind == "json" and values[0].startswith("{"):
        try:
            return json.loads(values[0])
        except (ValueError, RecursionError):
            pass
    return scalar(values[0])
