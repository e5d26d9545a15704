"""Decide when two errors are the same, across ranks, hosts, paths and times."""

from __future__ import annotations

import importlib
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any

from vllm_triage import lazy
from vllm_triage.parsing.failures.model import Error

# A number that tells one error from another.
CODE = r"(?:Err(?:or|no)|err(?:or|no)|Xid|signal|exit code:?) -?\d+"
_VARIABLE = lazy.pattern(
    rf"(?P<kept>\b{CODE})"
    r"|(?<![\w.])(?:~|\.{0,2})(?:/[^\s/'\"`,:;()\[\]]+)+/?"  # paths
    r"|\b[A-Za-z][\w.-]{0,80}:\d{2,5}\b"  # host and port
    r"|\b(?:0x)?(?=[0-9a-f-]{0,40}\d)[0-9a-f][0-9a-f-]{7,}\b"  # ids and addresses
    r"|\d+(?:[.,]\d+)*(?: ?(?:[KMGT]i?B|bytes))?"
)
_MAY_VARY = lazy.pattern(r"[\d/]")
_REPEATS = lazy.pattern(r"#(?:[\s,+x]+#)+")
# Later sentences list what varies by machine, such as the other processes on a GPU.
_STABLE_CHARS = 120
_FIRST_SENTENCES = lazy.pattern(r"(?<=\S\.) (?=[A-Z])")


@lru_cache(maxsize=1024)
def stable_text(message: str) -> str:
    text = " ".join(message.partition("\n")[0][:1000].split())
    if _MAY_VARY.search(text):
        text = _VARIABLE.sub(lambda match: match["kept"] or "#", text)
    text = _REPEATS.sub("#", text)
    sentences = _FIRST_SENTENCES.split(text, maxsplit=2)
    return " ".join(sentences[:2])[:_STABLE_CHARS]


def identity(error: Error) -> tuple[str, str, str]:
    """A message that says little is told apart by where it was raised."""
    text = stable_text(error.message)
    place = ""
    if len(text) < 24 and error.frames:
        place = f"{error.frames[-1].function.strip('_')} {''.join((error.statement or '').split())}"
    return error.exception or "", text, place


@cache
def _sha256() -> Any:
    """CPython's own, as `random` takes it: hashlib loads OpenSSL, which is slow beside a whole run."""
    for name in ("_sha2", "_sha256"):
        with suppress(ImportError):
            return importlib.import_module(name).sha256
    return importlib.import_module("hashlib").sha256


def fingerprint(error: Error, signature: str | None) -> str:
    return str(_sha256()(repr((signature, *identity(error))).encode(errors="replace")).hexdigest()[:16])
