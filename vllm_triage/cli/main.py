"""Pick the subcommand, and turn every way of going wrong into a clear message and status."""

from __future__ import annotations

import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from vllm_triage.cli.options import COULD_NOT_RUN
from vllm_triage.errors import SignatureError, TriageError
from vllm_triage.redaction import printable

PROGRAM = "vllm-triage"
# Each is a module of this package, imported only when it is used.
SUBCOMMANDS = ("split", "explain", "signatures", "run", "check", "fix", "inspect", "scan", "issue", "bot")
_ALLOCATIONS_PER_COLLECTION = 50_000
_CLOSED_PIPE = 128 + 13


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
    try:
        command: click.Command = importlib.import_module(f"vllm_triage.cli.{name or 'triage'}").command
        with command.make_context(f"{PROGRAM} {name}" if name else PROGRAM, arguments) as context:
            status = command.invoke(context)
        sys.stdout.flush()
        return status or 0
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        error.show()
    except TriageError as error:
        for line in (
            str(error).splitlines()
            if isinstance(error, SignatureError)
            else [" ".join(str(error).splitlines())]
        ):
            click.echo(f"{PROGRAM}: {printable(line)}", err=True)
    except BrokenPipeError:
        # Python flushes stdout at exit, and would complain of the closed pipe again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _CLOSED_PIPE
    except (KeyboardInterrupt, click.Abort):
        return 128 + signal.SIGINT
    except OSError as error:
        click.echo(f"{PROGRAM}: {printable(str(error))}", err=True)
    except Exception as error:  # Status 1 would claim that a failure was found.
        if os.environ.get("VLLM_TRIAGE_DEBUG"):
            raise
        hint = "this is a bug; VLLM_TRIAGE_DEBUG=1 shows its traceback"
        click.echo(f"{PROGRAM}: {printable(repr(error))[:300]} ({hint})", err=True)
    return COULD_NOT_RUN
