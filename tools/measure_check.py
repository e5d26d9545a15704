"""Time `vllm-triage check`, and look for its false alarms in commands that are known to be right.

    python -m tools.measure_check docs releases/vllm-0.32.0 ...   # the examples in a release's docs
    python -m tools.measure_check logs LOG...                     # the commands of servers that came up
    python -m tools.measure_check speed                           # its CPU time, for a very large model

Those commands ran elsewhere, so only their words are checked. Those with a placeholder are counted apart.
"""

from __future__ import annotations

import argparse
import json
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from vllm_triage.advice.commands import shell_command
from vllm_triage.causality.reasoning import run_context
from vllm_triage.errors import InputError
from vllm_triage.investigation import Investigation
from vllm_triage.preflight.checking import check
from vllm_triage.redaction import Redactor

# Where it is from, its release, and its text.
Sample = tuple[str, str | None, str]

_SHARDS, _TENSORS = 163, 600
# The docs put comments after a backslash, which a shell would not allow.
_CONTINUATION = r"\\ *(?:#.*)?\n"
_EXAMPLE = re.compile(
    rf"""(?m)^[ \t]*(?:\$ )?((?:\w+=\S+\s+(?:\\\s+)?)*vllm serve(?:'[^']*'|{_CONTINUATION}|[^\n'])*)"""
)
_PLACEHOLDER = re.compile(r"\$[\w{(]|<[\w\s/.-]+>|\{[\w ]+\}|\.\.\.|…|\[[a-zA-Z_ -]+\]")


def documented(release: Path) -> Iterator[Sample]:
    version = release.name.removeprefix("vllm-")
    for page in sorted((release / "docs").rglob("*")):
        if page.suffix in (".md", ".rst"):
            for text in _EXAMPLE.findall(page.read_text(encoding="utf-8")):
                yield (
                    str(page.relative_to(release.parent)),
                    version,
                    re.sub(_CONTINUATION, " ", text).replace("$'", "'"),
                )


def started(path: Path) -> Iterator[Sample]:
    investigation = Investigation()
    with open(path, "rb") as file:
        investigation.add_file(file, str(path))
    logs = investigation.logs()
    for log in logs:
        for run in (each for each in log.runs if each.was_ready):
            setup = run_context(run, log, logs, investigation.catalogue).setup
            if setup.invocation and setup.values.get("entrypoint") == "server":
                text = shell_command(setup.invocation, {}, setup.version, Redactor())
                if text:
                    yield (
                        str(path),
                        setup.values.get("vllm_version"),
                        re.sub(r'"\$\{\w+:\?\}"', "secret", text),
                    )


def outcome(sample: Sample) -> tuple[str, list[str]]:
    _, version, text = sample
    if _PLACEHOLDER.search(text):
        return "has a placeholder", []
    try:
        words = takewhile(lambda word: not re.match(r"\d?[|&;>]", word), shlex.split(text, comments=True))
        # Behind a wrapper that it does not know, the check leaves this machine out of it.
        report = check(
            ["elsewhere", *words],
            version=version if version and version[:4] != "0.1." else None,
            environment={},
        )
    except (ValueError, InputError):
        return "is unreadable", []
    found = [each.message for each in report.problems or report.warnings]
    return "has a problem" if report.problems else "has a warning" if found else "is clean", found


def report_speed() -> None:
    """With the `vllm` on PATH, if there is one. The shards hold as many tensors as the largest models do."""
    tensors = {
        f"layer.{n}.weight": {"dtype": "U8", "shape": [1], "data_offsets": [n, n + 1]}
        for n in range(_TENSORS)
    }
    header = json.dumps(tensors).encode()
    with tempfile.TemporaryDirectory() as folder:
        names = [f"model-{number}-of-{_SHARDS}.safetensors" for number in range(_SHARDS)]
        for name in names:
            Path(folder, name).write_bytes(len(header).to_bytes(8, "little") + header + bytes(_TENSORS))
        index = {"weight_map": {f"{name}.{tensor}": name for name in names for tensor in tensors}}
        Path(folder, "model.safetensors.index.json").write_text(json.dumps(index))
        Path(folder, "config.json").write_text("{}")
        program = [sys.executable, "-m", "vllm_triage"]
        words = ["vllm", "serve", folder, "--uds", "socket", "--dtype", "fp16", "--max-modle-len", "4k"]
        checking, starting = (
            statistics.median(_cpu_seconds([*program, *each]) for _ in range(5))
            for each in (["check", "--", *words], ["--version"])
        )
    print(f"{checking:.2f} s, {checking / starting:.1f} times `vllm-triage --version`")


def _cpu_seconds(command: list[str]) -> float:
    before = os.times()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("kind", choices=["docs", "logs", "speed"])
    parser.add_argument("paths", nargs="*", type=Path)
    args = parser.parse_args()
    if args.kind == "speed":
        report_speed()
        return
    counts: Counter[str] = Counter()
    samples = (each for path in args.paths for each in (documented if args.kind == "docs" else started)(path))
    for sample in dict.fromkeys(samples):
        label, found = outcome(sample)
        counts[label] += 1
        if found:
            print(f"{sample[0]} {label}: {'; '.join(found)}")
    print(", ".join(f"{count} {label}" for label, count in counts.most_common()))


if __name__ == "__main__":
    main()
