"""Measure speed and memory. docs/performance.md has the method and the current figures.

    python tools/benchmark.py speed|shapes|memory [--megabytes N] [--generator SCRIPT]

Run it with the Python of an environment that has the wheel installed.
"""

from __future__ import annotations

import argparse
import os
import runpy
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

TOOLS = Path(__file__).resolve().parent
OWN_GENERATOR = TOOLS / "benchmark_logs.py"
ODD, ROOT = map(runpy.run_path(str(OWN_GENERATOR)).__getitem__, ("ODD", "ROOT"))
TRIAGE = [str(Path(sys.executable).with_name("vllm-triage"))]
GREP = ["grep", "-E", "ERROR|Traceback|Error"]
IMPORTS = [sys.executable, "-c", "import click, pydantic, rich.console, yaml, regex"]
SMALL_LOG = TOOLS.parent / "corpus" / "captured" / "shape-mismatch-tp1.log"

# The generator's arguments, but for the size.
BESIDE_GREP = (
    "serving",
    "chatter",
    "storm",
    "serving --envelope cri",
    "serving --envelope docker",
    "serving --envelope stern",
)
ORDINARY = (
    "warnings",
    "errors",
    "storm --envelope docker",
    "storm --envelope stern",
    "serving --envelope csv",
    "serving --envelope json",
    "serving --envelope cri --newest-first",
    "chatter --envelope json --newest-first",
    "storm --envelope csv --newest-first",
)
LARGE = ("serving", "storm", "serving --envelope cri --newest-first")


class Cost(NamedTuple):
    """What one run of a command took, and how its output began."""

    seconds: float
    megabytes: float
    first_output: bytes


def measure(command: Sequence[str]) -> Cost:
    # The output goes to a pipe: grep stops at its first match when it writes to /dev/null.
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        first = process.stdout.read(1 << 16)
        while process.stdout.read(1 << 20):
            pass
        _, _, usage = os.wait4(process.pid, 0)
        process.returncode = 0
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6, first)


def triage(log: Path, expected: str = ROOT) -> Cost:
    cost = measure([*TRIAGE, str(log)])
    if expected.encode() not in b" ".join(cost.first_output.replace("│".encode(), b"").split()):
        raise SystemExit(f"the report on {log.name} does not name {expected!r}")
    return cost


class Bench(NamedTuple):
    """The scratch file that holds each input in turn, and how to fill it."""

    log: Path
    generator: Path
    megabytes: float
    repeats: int

    def generate(self, name: str, megabytes: float) -> None:
        with self.log.open("wb") as file:
            kind, *options = [name] if name in ODD else name.split()
            script = OWN_GENERATOR if name in ODD else self.generator
            subprocess.run(
                [sys.executable, str(script), kind, str(megabytes), *options], stdout=file, check=True
            )


def compare(name: str, ours: Callable[[], Cost], reference: Sequence[str], repeats: int) -> None:
    pairs = [(ours().seconds, measure(reference).seconds) for _ in range(repeats)]
    mine, theirs = (statistics.median(each) for each in zip(*pairs, strict=True))
    print(f"{name:40} {mine:8.3f} s {theirs:8.3f} s {mine / theirs:6.2f}x", flush=True)


def report_speed(bench: Bench) -> None:
    print(f"{'CPU time':40} {'triage':>10} {'reference':>10}  ratio")
    for name in BESIDE_GREP:
        bench.generate(name, bench.megabytes)
        compare(name, lambda: triage(bench.log), [*GREP, str(bench.log)], bench.repeats)
    name = f"whole run, {SMALL_LOG.stat().st_size // 1000} KB"
    compare(name, lambda: triage(SMALL_LOG, "exceeds dimension size"), IMPORTS, 6 * bench.repeats)


def report_scaling(bench: Bench, names: Sequence[str]) -> None:
    print(f"{'':45} {'CPU s/MB':>9} {'peak MB':>8}  beside a tenth of the input")
    for name in names:
        costs = []
        for megabytes in (bench.megabytes / 10, bench.megabytes):
            bench.generate(name, megabytes)
            runs = sorted((triage(bench.log) for _ in range(bench.repeats)), key=lambda cost: cost.seconds)
            costs.append(runs[len(runs) // 2])
        small, large = costs
        size = max(bench.megabytes, bench.log.stat().st_size / 1e6)
        growth = (
            f"{large.seconds / small.seconds:4.1f}x the time, {large.megabytes - small.megabytes:+.0f} MB"
        )
        print(f"{name:45} {large.seconds / size:9.3f} {large.megabytes:8.0f}  {growth}", flush=True)


# Each with its size in megabytes, and its repeats.
MEASURES: dict[str, tuple[Callable[[Bench], None], int, int]] = {
    "speed": (report_speed, 100, 5),
    "shapes": (lambda bench: report_scaling(bench, [*ORDINARY, *ODD]), 20, 3),
    "memory": (lambda bench: report_scaling(bench, LARGE), 2000, 1),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=MEASURES, nargs="?", default="speed")
    parser.add_argument("--megabytes", type=float, help="the size of each input")
    parser.add_argument("--repeats", type=int, help="how many runs each median is of")
    parser.add_argument(
        "--generator",
        type=Path,
        default=OWN_GENERATOR,
        help="another script with its arguments",
    )
    arguments = parser.parse_args()
    report, megabytes, repeats = MEASURES[arguments.measure]
    megabytes, repeats = arguments.megabytes or megabytes, arguments.repeats or repeats
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "benchmark.log")
        report(Bench(log, arguments.generator, megabytes, repeats))


if __name__ == "__main__":
    main()
