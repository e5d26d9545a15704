"""Opt in with VLLM_TRIAGE_REAL=1, vLLM 0.32 on PATH, and a local model's folder in VLLM_TRIAGE_MODEL."""

import json
import os
import random
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from tests.preflight.site import FakeInstallation
from vllm_triage.knowledge.accepted import accepted
from vllm_triage.preflight.checks import arguments, combinations, values
from vllm_triage.preflight.command import read_command
from vllm_triage.preflight.launch import read_launch
from vllm_triage.preflight.target import Target

RELEASE, COMMANDS = (0, 32, 0), 2000
WORDS = ["1", "2", "0", "-1", "16", "0.5", "90", "4k", "1.5k", "1.5K", "1e3", "1_000", " 8", "auto", "None", "", "true", "no", "word", "a b", "a=b", "{}", "[]", '{"a": 1}', "{a: 1}"]  # fmt: skip
ITEMS = [1, 0, -1, 2.0, 0.5, "3", "true", "word", True, None, [], [1], {}]
BY_TYPE = {
    "int": ["1", "2", "16"],
    "size": ["64", "1k"],
    "float": ["0.5"],
    "object": ["{}"],
    "bool": ["true"],
}
pytestmark = pytest.mark.skipif(
    os.environ.get("VLLM_TRIAGE_REAL") != "1" or not os.path.isdir(os.environ.get("VLLM_TRIAGE_MODEL", "")),
    reason="needs a real vLLM; see this file",
)


def word_flaws(words):
    """The problems that the words alone show. vLLM meets those of files and the machine only later."""
    command = read_command(
        read_launch(["vllm", *words], {}), Target("0.32.0", RELEASE, True, FakeInstallation())
    )
    return [
        flaw.text
        for each in (arguments, values, combinations)
        for flaw in each.flaws(command)
        if flaw.is_fatal
    ]


def spelling(name, rng):
    slips = [
        name[:2] + name[2:].replace("-", "_"),
        name[:-1],
        name[: len(name) // 2 + 1],
        name + "s",
        name[1:],
    ]
    return rng.choice(slips) if name[:2] == "--" and rng.random() < 0.25 else name


def option(flags, rng):
    """From the real parser's flags, and not from the table that is under test."""
    flag = rng.choice(flags)
    name = spelling(rng.choice(flag["names"]), rng)
    takes = accepted(RELEASE, flag["names"][0])
    if flag["is_switch"]:
        return rng.choices([[name], [name, "false"], [f"{name}=true"]], [18, 1, 1])[0]
    if takes and takes.fields:
        key = rng.choice([*takes.fields, "unknown"])
        inner = accepted(RELEASE, f"{flag['names'][0]}.{key}")
        item = rng.choice([*ITEMS, *(inner.choices * 3 if inner else ())])
        return rng.choice([[name, json.dumps({key: item})], [f"{name}.{key}", json.dumps(item)]])
    likely = flag["choices"] or [
        word for kind in (takes.types if takes else ()) for word in BY_TYPE.get(kind, ())
    ]
    words = rng.choices(
        likely if likely and rng.random() < 0.7 else WORDS, k=rng.choice([1, 2]) if flag["is_list"] else 1
    )
    return rng.choices([[name, *words], [f"{name}={words[0]}"], [name]], [15, 4, 1])[0]


def test_no_false_problem_and_few_misses(tmp_path):
    os.mkfifo(tmp_path / "answers")
    python, model = (
        Path(shutil.which("vllm")).with_name("python"),
        os.path.abspath(os.environ["VLLM_TRIAGE_MODEL"]),
    )
    command = [python, Path(__file__).with_name("oracle.py"), tmp_path / "answers"]
    rng, counts, disagreements = random.Random(int(os.environ.get("SEED", "0"))), Counter(), []
    options = {
        "stdin": subprocess.PIPE,
        "text": True,
        "bufsize": 1,
        "cwd": tmp_path,
        "env": os.environ | {"HF_HUB_OFFLINE": "1"},
    }
    with subprocess.Popen(command, **options) as oracle, open(tmp_path / "answers") as answers:
        flags = [
            each for each in json.loads(answers.readline()) if each["names"][0] not in ("--config", "--model")
        ]
        # JSON options have far more ways to go wrong than the others.
        flags += [each for each in flags if each["names"][0].endswith("-config")] * 3
        for _ in range(COMMANDS):
            words = ["serve", model, *(word for _ in range(rng.randint(1, 3)) for word in option(flags, rng))]
            problems = word_flaws(words)
            print(json.dumps([words, bool(problems)]), file=oracle.stdin)
            stage = json.loads(answers.readline())
            outcome = (
                ("false" if not stage else f"found-{stage}") if problems else "missed" if stage else "passed"
            )
            counts[outcome] += 1
            if outcome in ("false", "missed"):
                disagreements.append((outcome, words[2:], problems))
    print(dict(counts), *sorted(disagreements), sep="\n")
    assert not counts["false"]
    # A value that a validator of vLLM's sees first is not judged.
    assert counts["missed"] < 0.05 * COMMANDS
