"""`vllm-triage signatures list|check|new|schema`"""

from __future__ import annotations

import json

import click

from vllm_triage.cli.inputs import opened
from vllm_triage.cli.options import signatures_option
from vllm_triage.investigation import Investigation
from vllm_triage.redaction import printable
from vllm_triage.signatures.builtin import builtin_folder
from vllm_triage.signatures.catalogue import Catalogue, load_catalogue
from vllm_triage.signatures.model import CATEGORIES, ROLES


@click.group()
def command() -> None:
    """List, check or draft signatures."""


@command.command("list")
@click.option("--category", type=click.Choice(CATEGORIES), help="Only the causes of this category.")
@click.option("--role", type=click.Choice(ROLES), help="Only the signatures with this role.")
@click.option("--format", "format_name", type=click.Choice(["text", "json"]), default="text")
@signatures_option
def list_signatures(
    category: str | None, role: str | None, format_name: str, signatures: tuple[str, ...]
) -> None:
    """List the signatures in force."""
    chosen = [
        each
        for each in load_catalogue(signatures).signatures.values()
        if role in (None, each.role)
        and (category is None or (each.role, each.category) == ("cause", category))
    ]
    if format_name == "json":
        fields = ("id", "role", "category", "confidence", "title")
        print(json.dumps([{name: getattr(each, name) for name in fields} for each in chosen]))
        return
    rows = sorted(
        (each.role != "cause", str(each.category if each.role == "cause" else each.role), each.id, each.title)
        for each in chosen
    )
    width = max((len(row[2]) for row in rows), default=0)
    for _, group, name, title in rows:
        print(printable(f"{group:16}  {name:{width}}  {title}"))


@command.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
def check(paths: tuple[str, ...]) -> int:
    """Check signature files, or else the built-in ones. Exits 1 if there are problems.

    It checks the schema, patterns and their speed, placeholders, options, examples, and collisions across
    the whole set. It warns of weak spots, such as a matcher that no example exercises.
    """
    from vllm_triage.authoring import checks
    from vllm_triage.signatures import loading

    folder = builtin_folder().resolve()
    builtin, problems = loading.read_files([folder])
    base = Catalogue.of(builtin.values())
    files, missing = loading.find_files(paths)
    own = [each for each in files if folder not in each.resolve().parents]
    if paths:
        chosen = {str(each.resolve()) for each in files}
        problems = [*missing, *(each for each in problems if each.partition(": ")[0] in chosen)]
        problems += [f"{each}: cannot be read" for each in files if each not in own and not each.exists()]
    users, user_problems = loading.read_files(own, base.signatures)
    catalogue = base.extended(list(users.values()))
    asked = {path: each for path, each in builtin.items() if not paths or str(path) in chosen}
    # A user's signature may take a built-in one's examples, so those are run against the whole set too.
    settled = {*_superseded(catalogue), *(each.id for each in asked.values())}
    exposed = {path: each for path, each in builtin.items() if users and each.id not in settled}
    remarks = [
        *checks.check(users, catalogue, is_builtin=False),
        *checks.check(asked, catalogue, is_builtin=True),
        *checks.collisions(exposed, base, catalogue),
    ]
    problems += [*user_problems, *(f"{each.path}: {each.text}" for each in remarks if not each.is_warning)]
    warnings = [f"{each.path}: warning: {each.text}" for each in remarks if each.is_warning]
    for line in [*warnings, *problems]:
        print(printable(line))
    checked = len(files) if paths else len(builtin)
    print(f"{checked} checked, {len(problems)} {'problem' if len(problems) == 1 else 'problems'}")
    return 1 if problems else 0


def _superseded(catalogue: Catalogue) -> set[str]:
    users = (catalogue.signatures[name] for name in catalogue.user_ids)
    return {name for each in users for name in (each.id, *each.refines)}


@command.command()
@click.argument("log", default="-")
def new(log: str) -> None:
    """Print a draft signature for the root cause in LOG."""
    from vllm_triage.authoring.draft import draft_signature

    investigation = Investigation()
    with opened(log) as (file, name):
        investigation.add_file(file, name)
    print(draft_signature(investigation.report()), end="")


@command.command()
def schema() -> None:
    """Print the JSON Schema of a signature file, for editors."""
    from vllm_triage.signatures.schema import json_schema

    print(json.dumps(json_schema(), indent=2))
