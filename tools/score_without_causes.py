"""Score with every cause signature left out: how the tool does on failures that it has never seen.

python tools/score_without_causes.py ../shared/score.py [--misses]
"""

from __future__ import annotations

import argparse
import io
import runpy
from pathlib import Path
from typing import Any

from vllm_triage.investigation import Investigation
from vllm_triage.signatures.catalogue import Catalogue, builtin_catalogue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("scorer", help="the scoring script, with its cases beside it")
    parser.add_argument("--misses", action="store_true")
    arguments = parser.parse_args()
    scorer = runpy.run_path(arguments.scorer)
    catalogue = Catalogue.of(each for each in builtin_catalogue().signatures.values() if each.role != "cause")

    def report(log: bytes | list[Path]) -> dict[str, Any]:
        investigation = Investigation(catalogue)
        for name, text in (
            [(None, log)] if isinstance(log, bytes) else [(each.name, each.read_bytes()) for each in log]
        ):
            investigation.add_file(io.BytesIO(text), name)
        return investigation.report().to_dict()

    total: dict[str, list[bool]] = {}
    for labels in sorted(scorer["CASES"].glob("*/labels.jsonl")):
        results = scorer["score"](scorer["load"](labels.parent), report, arguments.misses)
        results.pop("explained", None)
        print(f"{labels.parent.name}: {scorer['summary'](results)}")
        for figure, passed in results.items():
            total.setdefault(figure, []).extend(passed)
    print(f"all: {scorer['summary'](total)}")


if __name__ == "__main__":
    main()
