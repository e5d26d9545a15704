"""Tell a local path from the name of a repository on the Hub."""

from __future__ import annotations

import re

from vllm_triage import lazy
from vllm_triage.knowledge.tables import table

_REPOSITORY = lazy.pattern(r"(?:[\w.-]+/)?[\w.-]+(?::\w+)?")


def is_local(name: str) -> bool | None:
    """None for a lone word, which may be either, and for a URL, which is neither."""
    if "://" in name or not name:
        return None
    # A GGUF file within a repository is named like a path of three parts.
    repository = re.sub(r"(?<=\w)/[\w.-]+\.gguf$", "", name) if name.count("/") == 2 else name
    if name[0] in "./~" or not _REPOSITORY.fullmatch(repository):
        return True
    owner, slash, _ = name.partition("/")
    return owner.lower() in table("synonyms")["folders"] if slash else None
