"""What the bot asks of GitHub, for one repository."""

from __future__ import annotations

from functools import cached_property
from urllib.parse import quote

from vllm_triage.bot.api import ATTEMPTS, Api, back_off, json_of
from vllm_triage.bot.errors import BotError, NoAnswer, Refused
from vllm_triage.bot.marker import is_marked
from vllm_triage.bot.thread import Issue, Person, Post, parse

_WORKFLOW_LOGIN = "github-actions[bot]"
_INSIDERS = ("OWNER", "MEMBER", "COLLABORATOR")


class GitHub:
    """The issues, comments and labels of one repository."""

    def __init__(self, api: Api, repository: str) -> None:
        self._api = api
        self._repository_url = f"{api.site.api}/repos/{repository}"

    def issue(self, number: int) -> tuple[Issue, bool]:
        """The issue as it is now, and whether it was found at another address."""
        response = self._api.call("GET", f"{self._repository_url}/issues/{number}")
        issue = parse(Issue, json_of(response), "the issue")
        issue.url = issue.url or str(response.url)
        issue.comments_url = issue.comments_url or f"{issue.url}/comments"
        return issue, bool(response.history)

    def comments(self, issue: Issue) -> list[Post]:
        comments: list[Post] = []
        for page in self._api.pages(issue.comments_url):
            if not isinstance(page, list):
                raise BotError("the list of comments is not as GitHub describes it")
            comments += [parse(Post, each, "a comment") for each in page]
        return comments

    def own_comments(self, comments: list[Post]) -> list[Post]:
        """Anyone can type the marker, so the author has to match as well."""
        return [each for each in comments if is_marked(each.text) and each.is_by(self._self)]

    def create_comment(self, issue: Issue, text: str) -> Post:
        for attempt in range(1, ATTEMPTS + 1):
            try:
                response = self._api.call_once("POST", issue.comments_url, {"body": text})
                break
            except NoAnswer:
                back_off(attempt)
                if arrived := self.own_comments(self.comments(issue)):
                    return arrived[0]
                if attempt == ATTEMPTS:
                    raise
        if response.status_code != 201:
            raise BotError(f"GitHub answered {response.status_code} to the new comment, not 201 Created")
        return parse(Post, json_of(response), "the new comment")

    def update_comment(self, comment: Post, text: str) -> None:
        self._api.call("PATCH", self._comment_url(comment), {"body": text})

    def delete_comment(self, comment: Post) -> None:
        self._delete(self._comment_url(comment))

    def add_label(self, issue: Issue, name: str) -> None:
        self._api.call("POST", f"{issue.url}/labels", {"labels": [name]})

    def remove_label(self, issue: Issue, name: str) -> None:
        self._delete(f"{issue.url}/labels/{quote(name, safe='')}")

    def is_by_collaborator(self, comment: Post) -> bool:
        if comment.author_association in _INSIDERS:
            return True
        if not comment.user:
            return False
        # The association leaves out those whose membership of the organisation is private.
        url = f"{self._repository_url}/collaborators/{quote(comment.user.login, safe='')}/permission"
        try:
            access = json_of(self._api.call("GET", url))
        except Refused:
            return False
        return access.get("permission") in ("admin", "write") or access.get("role_name") == "triage"

    @cached_property
    def _self(self) -> Person:
        if not self._api.has_token:
            return Person(login=_WORKFLOW_LOGIN)
        try:
            return parse(Person, json_of(self._api.call("GET", f"{self._api.site.api}/user")), "the user")
        except Refused:  # An App's token, as a workflow's is, can ask only through GraphQL.
            return Person(login=self._app_login())

    def _app_login(self) -> str:
        try:
            reply = json_of(self._api.call("POST", self._api.site.graphql, {"query": "{viewer{login}}"}))
        except Refused:
            return _WORKFLOW_LOGIN
        try:
            return str(reply["data"]["viewer"]["login"]).removesuffix("[bot]") + "[bot]"
        except (LookupError, TypeError):
            if "FORBIDDEN" in str(reply):
                return _WORKFLOW_LOGIN
            # A guess could miss the bot's own comment, and so post a second one.
            raise BotError("GitHub did not say whose token this is; try again") from None

    def _comment_url(self, comment: Post) -> str:
        return comment.url or f"{self._repository_url}/issues/comments/{comment.id}"

    def _delete(self, url: str) -> None:
        try:
            self._api.call("DELETE", url)
        except Refused as refusal:
            if refusal.status != 404:
                raise
