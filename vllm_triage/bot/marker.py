"""The hidden first line of the bot's comment: it marks the comment, and is the bot's only memory."""

from __future__ import annotations

import re
from dataclasses import asdict, dataclass
from urllib.parse import parse_qsl, urlencode

_MARKER = re.compile(r"<!-- vllm-triage(?: (\S+))? -->")


@dataclass(frozen=True)
class Memory:
    """What the bot's comment remembers of its last run."""

    # The label that the bot set, so that it removes no other and never restores one that was taken off.
    label: str | None = None
    # The key of the linked file that the comment quotes.
    file: str | None = None


def is_marked(text: str) -> bool:
    return bool(_MARKER.match(text))


def mark(text: str, memory: Memory) -> str:
    fields = urlencode({name: value for name, value in asdict(memory).items() if value})
    return f"<!-- {f'vllm-triage {fields}'.strip()} -->\n{text}"


def recall(text: str) -> Memory:
    match = _MARKER.match(text)
    fields = dict(parse_qsl(match[1] or "")) if match else {}
    return Memory(fields.get("label"), fields.get("file"))
