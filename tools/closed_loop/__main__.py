"""Run advice against a real vLLM's configuration code. See docs/development.md.

python -m tools.closed_loop draw VLLM_PYTHON FOLDER MODEL...   # keep a log of each new refusal
python -m tools.closed_loop follow VLLM_PYTHON FOLDER          # run the first fix of each
python -m tools.closed_loop rebuild VLLM_PYTHON MODEL...       # run commands rebuilt from logs
"""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tools.closed_loop.rebuilds import rebuilds
from tools.closed_loop.refusals import collect, follow
from tools.closed_loop.serving import Vllm, accepted_models


def tally(results: Iterable[tuple[str, str]]) -> None:
    counts: Counter[str] = Counter()
    for name, result in results:
        counts[result] += 1
        print(f"{name}\t{result}", flush=True)
    print(", ".join(f"{result} {count}" for result, count in counts.most_common()), f"of {counts.total()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    tasks = parser.add_subparsers(dest="task", required=True)
    for name in ("draw", "follow", "rebuild"):
        task = tasks.add_parser(name)
        task.add_argument("python", type=Path, help="the Python that has vLLM")
        if name != "rebuild":
            task.add_argument("folder", type=Path, help="a refusal in a folder beside it is not new")
        if name != "follow":
            task.add_argument("models", nargs="+", help="folders with a config.json and a tokenizer")
            task.add_argument("--seed", type=int, default=1)
            task.add_argument("--draws", type=int, default=1200)
    args = parser.parse_args()
    vllm = Vllm(args.python)
    if args.task == "follow":
        tally((each.stem, follow(vllm, each)) for each in sorted(args.folder.glob("*.json")))
    elif args.task == "draw":
        collect(vllm, args.folder, accepted_models(vllm, args.models), args.seed, args.draws)
    else:
        tally(rebuilds(vllm, accepted_models(vllm, args.models), args.seed, args.draws))


if __name__ == "__main__":
    main()
