"""Pick the subcommand, and turn every way of going wrong into a clear message and status."""

from __future__ import annotations

import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from vllm_triage.cli.statuses import COULD_NOT_RUN
from vllm_triage.errors import SignatureError, TriageError
from vllm_triage.redaction import printable

PROGRAM = "vllm-triage"
# Each is a module of this package, imported only when it is used.
SUBCOMMANDS = ("split", "explain", "signatures", "run", "check", "fix", "inspect", "scan", "issue", "bot")
_ALLOCATIONS_PER_COLLECTION = 50_000
_INTERRUPTED, _CLOSED_PIPE = 128 + 2, 128 + 13


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # The terminal's encoding may lack the log's characters.
    # Nearly all that a short run allocates lives to its end, so collecting early or at exit is waste.
    gc.set_threshold(_ALLOCATIONS_PER_COLLECTION)
    status = _run(list(sys.argv[1:] if arguments is None else arguments))
    gc.freeze()
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    name = arguments.pop(0) if arguments and arguments[0] in SUBCOMMANDS else None
    has_input = bool(arguments) or (sys.stdin is not None and not sys.stdin.isatty())
    try:
        if has_input and not name and not any(each.startswith("-") for each in arguments):
            from vllm_triage.cli.files import report_on

            status = report_on(
                arguments
            )  # With no option to parse, loading click would be a tenth of the run.
        else:
            status = _invoke(name, arguments)
        sys.stdout.flush()
        return status
    except TriageError as error:
        for line in (
            str(error).splitlines()
            if isinstance(error, SignatureError)
            else [" ".join(str(error).splitlines())]
        ):
            _complain(line)
    except BrokenPipeError:
        # Python flushes stdout at exit, and would complain of the closed pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _CLOSED_PIPE
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        _complain(str(error))
    except Exception as error:  # Status 1 would claim that a failure was found.
        if os.environ.get("VLLM_TRIAGE_DEBUG"):
            raise
        hint = "this is a bug; VLLM_TRIAGE_DEBUG=1 shows its traceback"
        _complain(f"{repr(error)[:300]} ({hint})")
    return COULD_NOT_RUN


def _invoke(name: str | None, arguments: list[str]) -> int:
    import click

    command: click.Command = importlib.import_module(f"vllm_triage.cli.{name or 'triage'}").command
    try:
        with command.make_context(f"{PROGRAM} {name}" if name else PROGRAM, arguments) as context:
            return command.invoke(context) or 0
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        error.show()
        return COULD_NOT_RUN
    except click.Abort:
        raise KeyboardInterrupt from None


def _complain(text: str) -> None:
    if sys.stderr is not None:
        print(f"{PROGRAM}: {printable(text)}", file=sys.stderr, flush=True)
