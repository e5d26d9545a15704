"""`vllm-triage split LOG`"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain

import click

from vllm_triage.advice.commands import secrets_of
from vllm_triage.cli.inputs import opened
from vllm_triage.errors import InputError
from vllm_triage.knowledge.releases import Version
from vllm_triage.parsing.facts.lines import read_facts
from vllm_triage.parsing.facts.logged_arguments import from_logged
from vllm_triage.parsing.reading.containers import Unpacker, spool
from vllm_triage.parsing.reading.lines import LineReader
from vllm_triage.parsing.reading.numbering import given_number
from vllm_triage.parsing.tokenizer.records import ERROR_LEVELS, LinePrefix, Process, Record, label_processes
from vllm_triage.parsing.tokenizer.tokenizer import Tokenizer
from vllm_triage.redaction import Redactor


@dataclass
class _Tally:
    """What one process wrote."""

    index: int
    first_line: int
    lines: int = 0
    errors: int = 0


@click.command()
@click.argument("log", default="-")
@click.option("--process", "wanted", metavar="NAME", help="Print this process's lines; a pid will do.")
@click.option("-n", "--line-numbers", is_flag=True, help="Put each line's number in the log before it.")
def command(log: str, wanted: str | None, line_numbers: bool) -> None:
    """List the processes that wrote to LOG, or print the lines of one."""
    tallies: dict[Process, _Tally] = {}
    secrets: set[str] = set()
    # A worker gets its final name only after its first lines, so those wait in a scratch file.
    with spool() as scratch:
        for position, head, text in _records(log):
            number = given_number(position)
            tally = tallies.setdefault(head.process, _Tally(len(tallies), number))
            tally.lines += 1
            tally.errors += head.level in ERROR_LEVELS
            if wanted:
                secrets.update(_secrets_in(text))
                lead = f"{number}: " if line_numbers else ""
                scratch.write(f"{tally.index} {lead}{_header(head)}{text}\n".encode(errors="replace"))
        if not tallies:
            raise InputError(f"{'the input' if log == '-' else log} is empty")
        labels, redactor = label_processes(tallies), Redactor(secrets)
        if wanted is None:
            _print_table(tallies, labels, redactor)
            return
        chosen = {
            tallies[each].index
            for each, label in labels.items()
            if wanted in (label, each.name, str(each.pid))
        }
        if not chosen:
            raise InputError(f"no process is named {wanted}; the log has {', '.join(labels.values())}")
        scratch.seek(0)
        for row in scratch:
            index, _, text = row.decode().removesuffix("\n").partition(" ")
            if int(index) in chosen:
                print(redactor.clean(text))


def _records(log: str) -> Iterator[Record]:
    with opened(log) as (file, name):
        unpacker = Unpacker(name)
        for source, blocks in unpacker.parts(file):
            reader, tokenizer = LineReader(source or "the input"), Tokenizer()
            is_final = False
            while not is_final:
                block = next(blocks, b"")
                is_final = not block
                for number, host, text, _ in chain.from_iterable(reader.read(block, is_final)):
                    if reader.has_text:
                        yield from tokenizer.records(
                            number, host or (source if source != name else "") or "", text
                        )
        for note in unpacker.notes:
            click.echo(f"note: {Redactor().clean(note)}", err=True)


def _secrets_in(text: str) -> Iterator[str]:
    """Those among vLLM's logged arguments, which another line may quote bare."""
    facts = read_facts(text) if "args: " in text else None
    return secrets_of(from_logged(facts.arguments, Version.of(None)) if facts and facts.arguments else None)


def _header(head: LinePrefix) -> str:
    fields = [head.level, head.time, f"[{head.origin}]" if head.origin else ""]
    return "".join(f"{field} " for field in fields if field)


def _print_table(tallies: dict[Process, _Tally], labels: dict[Process, str], redactor: Redactor) -> None:
    width = max(len("PROCESS"), *map(len, labels.values()))
    print(f"{'PROCESS':{width}}  {'PID':>8}  {'FIRST LINE':>10}  {'LINES':>7}  {'ERROR LINES':>11}")
    for process, tally in tallies.items():
        pid = "-" if process.pid is None else process.pid
        counts = f"{tally.first_line:>10}  {tally.lines:>7}  {tally.errors:>11}"
        print(redactor.clean(f"{labels[process]:{width}}  {pid:>8}  {counts}"))
