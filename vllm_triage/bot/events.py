"""Read the event that started the workflow, and tell whether it concerns the bot."""

from __future__ import annotations

import json
import re
from pathlib import Path

from pydantic import BaseModel

from vllm_triage.bot.errors import BotError
from vllm_triage.bot.marker import is_marked
from vllm_triage.bot.thread import Issue, Post, parse

_HANDLED = {"issues": ("opened", "edited"), "issue_comment": ("created", "edited", "deleted")}
_COMMAND = re.compile(r"\s*/triage(?:[ \t]*(?:\n|$)|[ \t]+(?:again|please)\b)", re.IGNORECASE)


class Event(BaseModel):
    """What made the workflow run."""

    name: str
    action: str | None = None
    issue: Issue | None = None
    comment: Post | None = None
    changes: dict[str, object] | None = None

    @property
    def is_request(self) -> bool:
        """A comment that opens with `/triage`. Other bots take `/triage accepted` and the like."""
        return bool(self.comment and self.action != "deleted" and _COMMAND.match(self.comment.text))


def read_event(name: str, path: str) -> Event:
    try:
        payload = json.loads(Path(path).read_bytes())
    except (OSError, ValueError) as error:
        raise BotError(f"cannot read the event at GITHUB_EVENT_PATH: {error}") from None
    if name not in _HANDLED:
        return Event(name=name)
    event = parse(Event, payload | {"name": name} if isinstance(payload, dict) else payload, "the event")
    if not event.issue or (name == "issue_comment" and not event.comment):
        raise BotError(f"the file at GITHUB_EVENT_PATH is not an event of the kind {name}")
    return event


def why_ignore_event(event: Event) -> str | None:
    if not event.issue or event.action not in _HANDLED[event.name]:
        return "the event is not a new or changed issue or comment"
    if reason := why_ignore_issue(event.issue):
        return reason
    if comment := event.comment:
        if is_marked(comment.text) or (comment.user and comment.user.is_bot):
            return "the comment is by a bot"
        if not event.is_request and not comment.is_by(event.issue.user):
            return "the comment is not by the issue's author"
    elif event.action == "edited" and event.changes is not None and "body" not in event.changes:
        return "the edit left the description as it was"
    return None


def why_ignore_issue(issue: Issue) -> str | None:
    if issue.pull_request is not None:
        return "it is a pull request"
    if issue.locked:
        return "the issue is locked"
    return "the issue is by a bot" if issue.user and issue.user.is_bot else None
