"""Put every `raise` of a release through the tool, beside everyday options. See docs/development.md.

python -m tools.census RELEASE                # the fixes that blame an option which the code does not read
python -m tools.census RELEASE --all --under vllm/lora/
"""

from __future__ import annotations

import argparse
from pathlib import Path

from tools.census.answers import answers
from tools.release_tables.source import SourceError, load


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("release", type=Path, help="a source archive, a wheel or an unpacked folder")
    parser.add_argument("--under", default="", help="a pattern for the paths to read")
    parser.add_argument("--all", action="store_true", help="list every first fix")
    args = parser.parse_args()
    try:
        found = list(answers(load(args.release), args.under))
    except SourceError as error:
        parser.error(str(error))
    wrong = [each for each in found if each.blames_a_bystander]
    for site, fix in found if args.all else wrong:
        advice = f"{fix.basis}\t{fix.summary}" if fix else "\t"
        print(f"{site.path}:{site.line}\t{' '.join(site.error.split())}\t{advice}")
    cures = sum(each.first_fix is not None and each.first_fix.basis == "cure" for each in wrong)
    print(f"{len(wrong)} of {len(found)} blame a bystander, {cures} of them as a cure")


if __name__ == "__main__":
    main()
