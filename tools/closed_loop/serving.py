"""Give commands to the process that rehearses them, and read what came of each."""

from __future__ import annotations

import json
import re
import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tools.closed_loop.drawing import choices_from
from vllm_triage import Fix, triage

_ERROR = re.compile(r"(?m)(?:^|\) )(?:[\w.]*(?:Error|Exception)\b|vllm(?: serve)?: error)(.*(?:\n  .*){0,2})")
_PARTICULARS = re.compile(r"\[type=.*|'[^'\s]*'|\"[^\"\s]*\"|-?[\d.]*\d|(?<=got ).*|/\S+|\w+For[A-Z]\w+")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_WORDS_OF_A_KIND = 14


class Outcome(NamedTuple):
    """`refusal` is empty where vLLM accepted the command."""

    log: str
    refusal: str


class Vllm:
    """A process of vLLM's Python that rehearses commands."""

    def __init__(self, python: Path) -> None:
        command = [str(python), "-P", str(Path(__file__).with_name("rehearsal.py"))]
        process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )
        assert process.stdin and process.stdout
        self._questions, self._answers = process.stdin, process.stdout
        if not (listed := self._answers.readline()):
            raise SystemExit(f"error: {python} could not load vLLM")
        self.choices = choices_from(json.loads(listed))

    def serve(self, words: list[str], variables: dict[str, str]) -> Outcome:
        print(json.dumps({"words": words, "variables": variables}), file=self._questions)
        answer = json.loads(self._answers.readline())
        # vLLM logs no variables, and no arguments that its parser refuses, so users paste the command.
        is_pasted = variables or "non-default args" not in answer["log"]
        typed = shlex.join([*map("=".join, variables.items()), "vllm", "serve", *words])
        log = f"$ {typed}\n{answer['log']}" if is_pasted else answer["log"]
        return Outcome(log, kind_of_refusal(answer["log"]) if answer["status"] else "")


def kind_of_refusal(log: str) -> str:
    """The last error's opening, less its numbers and quoted values."""
    said = next(reversed(_ERROR.findall(_COLOUR.sub("", log))), "") or log[-200:]
    said = re.sub(r"validation errors? for \w+|(?<=[=:] )\S+$", "", _PARTICULARS.sub("", said))
    return " ".join(said.split()[:_WORDS_OF_A_KIND]) or "?"


def parts_of(command: str) -> tuple[list[str], dict[str, str]]:
    words = shlex.split(re.sub(r" --(?:host|port) \S+", "", command))
    start = words.index("vllm")
    return words[start + 2 :], dict(each.split("=", 1) for each in words[:start] if "=" in each)


def first_fix(log: str) -> Fix | None:
    root = triage(log).root_cause
    return root.fixes[0] if root and root.fixes else None


def accepted_models(vllm: Vllm, models: Sequence[str]) -> list[str]:
    if not (accepted := [each for each in models if not vllm.serve([each], {}).refusal]):
        raise SystemExit("error: this vLLM accepts none of the models")
    return accepted
