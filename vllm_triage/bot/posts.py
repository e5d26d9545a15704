"""Pick out of a thread what the issue's author wrote, without what they only quoted from others."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import datetime

from vllm_triage.bot.marker import is_marked
from vllm_triage.bot.thread import Issue, Post

DESCRIPTION = "issue body"
_QUOTE = re.compile(r"(?m)(?:^ {0,3}>.*\n?)+")
_QUOTES_THE_BOT = re.compile(r"vllm-triage|Root cause: ")
_DECORATION = re.compile(r"[\s>`]+")


@dataclass(frozen=True)
class AuthorText:
    """The issue's body, or one comment by its author."""

    name: str
    text: str
    time: datetime | None
    comment_id: int | None = None


def texts_by_author(issue: Issue, comments: list[Post]) -> list[AuthorText]:
    """Oldest first."""
    author_texts = [AuthorText(DESCRIPTION, issue.text, issue.created_at)]
    said_before = _bare(issue.text)
    for comment in comments:
        if is_marked(comment.text):
            continue
        if comment.is_by(issue.user):
            text = _without_replies(comment.text, said_before)
            author_texts.append(
                AuthorText(f"author's comment {len(author_texts)}", text, comment.updated_at, comment.id)
            )
        said_before += _bare(comment.text)
    return author_texts


def _without_replies(text: str, said_before: str) -> str:
    """Some people paste their own log as a quote, so only quotes of earlier posts go. Line numbers stay."""

    def blank_if_reply(quote: re.Match[str]) -> str:
        lines = [_bare(line) for line in quote[0].splitlines()]
        repeated = sum(len(line) for line in lines if line in said_before)
        is_reply = _QUOTES_THE_BOT.search(quote[0]) or repeated > 0.8 * sum(map(len, lines))
        return "\n" * quote[0].count("\n") if is_reply else quote[0]

    return _QUOTE.sub(blank_if_reply, text)


def _bare(text: str) -> str:
    return _DECORATION.sub("", text)
