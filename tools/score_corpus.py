"""Score the project's own logs against what corpus/ expects of them.

python tools/score_corpus.py [--without-causes]
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import yaml

from vllm_triage.investigation import Investigation
from vllm_triage.render.phrases import changes
from vllm_triage.signatures.catalogue import Catalogue, builtin_catalogue

CORPUS = Path(__file__).resolve().parent.parent / "corpus"


def judge(log: Path, catalogue: Catalogue) -> Iterator[tuple[str, bool]]:
    """Each figure that this log counts towards, and whether its report is right."""
    expected = yaml.safe_load(log.with_suffix(".yaml").read_text(encoding="utf-8"))
    investigation = Investigation(catalogue)
    investigation.add_text([log.read_bytes()])
    report = investigation.report()
    yield "verdict", report.verdict == expected["verdict"]
    yield "ending", report.ending == expected["ending"]
    if expected["verdict"] != "no_failure":
        root = report.root_cause
        said = f"{root.exception}: {root.message} {root.statement}" if root else ""
        advice = " ".join(
            text
            for fix in (root.fixes[:1] if root else ())
            for text in (fix.summary, changes(fix), *fix.steps)
        )
        yield "root", expected["message"] in said
        yield "signature", root is not None and root.signature == expected["signature"]
        yield "first fix", expected["first_fix"] in advice


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--without-causes", action="store_true", help="as if no cause signature had been written"
    )
    catalogue = builtin_catalogue()
    skipped: tuple[str, ...] = ()
    if parser.parse_args().without_causes:
        catalogue = Catalogue.of(each for each in catalogue.signatures.values() if each.role != "cause")
        skipped = ("verdict", "signature", "first fix")  # What is expected there is a signature's.
    results = defaultdict(list)
    for log in sorted(CORPUS.glob("*/*.log")):
        for figure, is_right in judge(log, catalogue):
            if figure not in skipped:
                results[figure].append(is_right)
                if not is_right:
                    print(f"miss: {log.stem}: {figure}")
    print(", ".join(f"{figure} {sum(found)}/{len(found)}" for figure, found in results.items()))


if __name__ == "__main__":
    main()
