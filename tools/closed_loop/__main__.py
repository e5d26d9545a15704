"""Make vLLM refuse random settings, follow the first fix, and see whether vLLM then accepts them.

    python -m tools.closed_loop draw VLLM_PYTHON FOLDER --seed 1 --draws 2000 MODEL...
    python -m tools.closed_loop follow VLLM_PYTHON FOLDER

`draw` keeps one log for each refusal that is not yet in FOLDER or in a folder beside it, with no setting that
the refusal can do without. `follow` counts what comes of the first fixes. See docs/development.md.
"""

from __future__ import annotations

import argparse
import json
import random
import re
import shlex
import subprocess
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tools.closed_loop.drawing import Settings, as_command, choices_from, draw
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
        self.choices = choices_from(json.loads(self._answers.readline()))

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


def collect(vllm: Vllm, folder: Path, models: Sequence[str], seed: int, draws: int) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    chance = random.Random(seed)
    models = [each for each in models if not vllm.serve([each], {}).refusal]
    if not models:
        raise SystemExit("error: this vLLM accepts none of the models")
    for number in range(draws):
        settings = draw(chance, models, vllm.choices)
        cases = (json.loads(each.read_text()) for each in folder.parent.glob("*/*.json"))
        known = {each["refusal"]: list(each["settings"]) for each in cases}
        while (refusal := vllm.serve(*as_command(settings)).refusal) in known:
            # Another refusal may wait behind this one.
            if not (blamed := [name for name in known[refusal] if name and name in settings]):
                break
            del settings[blamed[-1]]
        if refusal and refusal not in known:
            settings = _fewest(vllm, settings, refusal)
            stem = folder / f"{seed}-{number}"
            stem.with_suffix(".log").write_text(vllm.serve(*as_command(settings)).log)
            stem.with_suffix(".json").write_text(json.dumps({"refusal": refusal, "settings": settings}))


def _fewest(vllm: Vllm, settings: Settings, refusal: str) -> Settings:
    """Else a second fault would wait behind the first."""
    for name in filter(None, list(settings)[::-1] * 2):
        fewer = {key: value for key, value in settings.items() if key != name}
        if fewer != settings and vllm.serve(*as_command(fewer)).refusal == refusal:
            settings = fewer
    return settings


def follow(vllm: Vllm, case: Path) -> str:
    """What comes of the first fix. A refusal of the corrected command is kept beside the case."""
    after = case.with_suffix(".after")
    after.unlink(missing_ok=True)
    if not (fix := _first_fix(case.with_suffix(".log").read_text())):
        return "no fix"
    if not fix.command:
        return "no command"
    outcome = vllm.serve(*parts_of(fix.command))
    if not outcome.refusal:
        return "accepted"
    after.write_text(outcome.log)
    if outcome.refusal == json.loads(case.read_text())["refusal"]:
        return "same refusal"
    second = _first_fix(outcome.log)
    is_cured = second and second.command and not vllm.serve(*parts_of(second.command)).refusal
    return "accepted after a second fix" if is_cured else "another refusal"


def _first_fix(log: str) -> Fix | None:
    root = triage(log).root_cause
    return root.fixes[0] if root and root.fixes else None


def parts_of(command: str) -> tuple[list[str], dict[str, str]]:
    words = shlex.split(re.sub(r" --(?:host|port) \S+", "", command))
    start = words.index("vllm")
    return words[start + 2 :], dict(each.split("=", 1) for each in words[:start] if "=" in each)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("task", choices=["draw", "follow"])
    parser.add_argument("python", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("models", nargs="*", help="folders with a config.json")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--draws", type=int, default=2000)
    args = parser.parse_intermixed_args()
    if args.task == "draw" and not args.models:
        parser.error("draw needs at least one model")
    vllm = Vllm(args.python)
    if args.task == "draw":
        collect(vllm, args.folder, args.models, args.seed, args.draws)
        return
    counts: Counter[str] = Counter()
    for case in sorted(args.folder.glob("*.json")):
        counts[result := follow(vllm, case)] += 1
        print(f"{case.stem}\t{result}", flush=True)
    print(", ".join(f"{result} {count}" for result, count in counts.most_common()), f"of {counts.total()}")


if __name__ == "__main__":
    main()
