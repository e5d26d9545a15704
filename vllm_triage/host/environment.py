"""What a command's environment adds to its words: the variables that bear on vLLM, and secrets."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from itertools import pairwise

from vllm_triage.knowledge.tables import table
from vllm_triage.redaction import is_secret_name

_URL_PASSWORD = re.compile(r"://[^\s/:@]*:(\S+)@")


def relevant_variables(environment: Mapping[str, str]) -> dict[str, str]:
    """Those that a corrected command must repeat to run as this one did."""
    patterns = table("host")
    return {
        name: value
        for name, value in sorted(environment.items())
        if any(fnmatchcase(name, each) for each in patterns["relevant_variables"])
        and not any(fnmatchcase(name, each) for each in patterns["ambient_variables"])
    }


def secret_values(words: Sequence[str], environment: Mapping[str, str]) -> Iterator[str]:
    """Of any command, since a script may take a key and pass it on to vLLM."""
    settings = [*environment.items(), *(word.partition("=")[::2] for word in words)]
    settings += [pair for pair in pairwise(words) if pair[0][:1] == "-" != pair[1][:1]]
    for name, value in settings:
        if value and is_secret_name(name) and not _is_path(value):
            yield value
            yield from value.replace(",", " ").split()  # A list of keys, or one with a stray newline.
        yield from _URL_PASSWORD.findall(value)


def _is_path(value: str) -> bool:
    """Where a secret is kept is no secret, and an error about that file has to name it."""
    folder = os.path.dirname(value)
    return folder.strip("/") != "" and os.path.isdir(folder)
