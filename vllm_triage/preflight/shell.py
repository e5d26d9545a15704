"""Write a command's words for a shell, with a placeholder for each secret."""

from __future__ import annotations

import difflib
import shlex
from collections.abc import Iterator, Sequence

from vllm_triage.advice.commands import program_word, shell_word
from vllm_triage.knowledge.releases import known_flags
from vllm_triage.preflight.command import Command
from vllm_triage.redaction import Redactor, is_secret_name, printable


def secrets_in(command: Command) -> Iterator[str]:
    """Also after a flag that is cut short or misspelt."""
    secret_flags = list(filter(is_secret_name, known_flags()))
    for setting in command.settings:
        meant = [] if setting.takes else difflib.get_close_matches(setting.name, secret_flags, cutoff=0.8)
        if any(map(is_secret_name, [setting.name, *meant, *setting.rivals])):
            yield from setting.words


def shell_text(words: Sequence[str], redactor: Redactor) -> str:
    texts, flag = [], ""
    for word in words:
        name, equals, value = word.partition("=")
        if word.startswith("--") and name != "--env":
            flag = name.replace("_", "-")
            texts.append(
                shlex.quote(printable(name)) + (f"={shell_word(flag, value, redactor)}" if equals else "")
            )
        elif word.startswith("-") or not flag or flag == "--env":
            flag = ""
            texts.append(program_word(word, redactor))
        else:
            texts.append(shell_word(flag, word, redactor))
    return " ".join(texts)
