"""Answer one event: read the issue as it is now, and bring the bot's comment and label in line with it."""

from __future__ import annotations

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Literal

from vllm_triage.bot import comment as wording
from vllm_triage.bot.downloads import Downloader
from vllm_triage.bot.errors import Refused
from vllm_triage.bot.events import Event, why_ignore_event, why_ignore_issue
from vllm_triage.bot.gathering import Gap, Reading, gather
from vllm_triage.bot.github import GitHub
from vllm_triage.bot.marker import Memory, mark, recall
from vllm_triage.bot.policy import Policy
from vllm_triage.bot.posts import texts_by_author
from vllm_triage.bot.thread import Issue, Post
from vllm_triage.report import Report
from vllm_triage.signatures.catalogue import Catalogue

Result = Literal["created", "updated", "withdrawn", "unchanged", "silent", "skipped"]

# Actions drops a waiting run when a newer one arrives, so a run also stands in for those just before it.
_RECENT = timedelta(minutes=15)


@dataclass
class Outcome:
    """What the bot did about one event, and why."""

    result: Result
    reason: str | None = None
    report: Report | None = None
    text: str | None = None
    comment_url: str | None = None
    label: str | None = None
    gaps: list[Gap] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Bot:
    """The bot, with its settings and its connections."""

    github: GitHub
    downloader: Downloader
    catalogue: Catalogue
    policy: Policy
    # None for no labels.
    label_prefix: str | None
    is_dry_run: bool

    def handle(self, event: Event) -> Outcome:
        if (reason := why_ignore_event(event)) or not event.issue:
            return Outcome("skipped", reason)
        comment = event.comment
        if comment and not comment.is_by(event.issue.user) and not self.github.is_by_collaborator(comment):
            return Outcome("skipped", "only the author and collaborators can ask for /triage")
        try:
            issue, has_moved = self.github.issue(event.issue.number)
            if has_moved and event.issue.id not in (None, issue.id):
                return Outcome("skipped", "the issue was transferred to another repository")
            if reason := why_ignore_issue(issue):
                return Outcome("skipped", reason)
            return self._answer(event, issue)
        except Refused as refusal:
            said = refusal.said.lower()
            if refusal.status == 410 and "version" not in said:  # A retired API version gives 410 too.
                return Outcome("skipped", "the issue was deleted")
            if refusal.status == 403 and ("is locked" in said or "archived" in said):
                return Outcome("skipped", "the issue is locked")
            raise

    def _answer(self, event: Event, issue: Issue) -> Outcome:
        comments = self.github.comments(issue)
        own = self.github.own_comments(comments)
        memory = recall(own[0].text) if own else Memory()
        gathered = gather(texts_by_author(issue, comments), self.downloader, self.catalogue, issue.title)
        reading, silence = self.policy.choose(gathered.readings)
        report, root = reading.report, reading.report.root_cause or reading.report.unfinished
        outcome = Outcome("silent", silence, report, gaps=gathered.gaps)
        if any(gap.is_temporary and gap.key == memory.file for gap in gathered.gaps):
            outage = "the file that it rests on can't be downloaded just now"
            return Outcome("unchanged", outage, comment_url=own[0].html_url, gaps=gathered.gaps)
        if root and not silence:
            if not own and (reason := _why_not_now(event, issue, reading)):
                outcome.reason = reason
                return outcome
            text = wording.answer(reading, root, gathered)
            if self.label_prefix is not None and report.verdict == "diagnosed" and root.category:
                outcome.label = self.label_prefix + root.category
        elif not root and gathered.gaps and (event.is_request or own):
            text = wording.nothing_readable(gathered.gaps)
        elif own:
            text = wording.withdrawal(gathered.gaps)
        else:
            return outcome
        self._relabel(issue, memory.label, outcome)
        self._publish(
            issue, own, mark(text, Memory(outcome.label, None if silence else reading.file_key)), outcome
        )
        if silence and outcome.result == "updated":
            outcome.result = "withdrawn"
        return outcome

    def _publish(self, issue: Issue, own: list[Post], text: str, outcome: Outcome) -> None:
        outcome.text = text
        if not own:
            outcome.result = "created"
            if not self.is_dry_run:
                outcome.comment_url = self.github.create_comment(issue, text).html_url
            return
        first, *copies = own
        outcome.comment_url = first.html_url
        outcome.result = "unchanged" if first.text.strip() == text else "updated"
        if not self.is_dry_run:
            if outcome.result == "updated":
                self.github.update_comment(first, text)
            for copy in copies:  # Two runs raced, in a workflow with no concurrency group.
                self.github.delete_comment(copy)

    def _relabel(self, issue: Issue, earlier: str | None, outcome: Outcome) -> None:
        if self.is_dry_run or outcome.label == earlier:
            return
        try:
            if earlier and earlier in issue.label_names:
                self.github.remove_label(issue, earlier)
            if outcome.label and outcome.label not in issue.label_names:
                self.github.add_label(issue, outcome.label)
        except Refused as refusal:  # The comment matters more.
            outcome.warnings.append(f"The label was not changed. {refusal}.")
            outcome.label = earlier


def _why_not_now(event: Event, issue: Issue, reading: Reading) -> str | None:
    """Why to make no first comment. "Any news?" must not bring back one that a maintainer deleted."""
    if event.is_request:
        return None
    if issue.state == "closed":
        return "the issue is closed"
    comment, written = event.comment, reading.post.time
    if not comment:
        return None
    is_old = bool(written and comment.updated_at and comment.updated_at - written > _RECENT)
    is_elsewhere = reading.post.comment_id != comment.id
    return "the comment brings no new log" if event.action == "deleted" or (is_elsewhere and is_old) else None
