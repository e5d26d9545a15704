"""Requests to GitHub's API: redirects, pages, rate limits, retries, and errors that say what to do."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from typing import Any

import httpx

from vllm_triage import __version__
from vllm_triage.bot.errors import BotError, NoAnswer, Refused
from vllm_triage.bot.site import Site, origin
from vllm_triage.redaction import Redactor

USER_AGENT = f"vllm-triage/{__version__}"
API_HEADERS = {"Accept": "application/vnd.github+json", "X-GitHub-Api-Version": "2022-11-28"}
ATTEMPTS = 3
MOST_REDIRECTS = 5
_TIMEOUT_SECONDS = 20
_MOST_PAGES = 100
_MOST_RATE_LIMITS = 5
_SECONDS_BETWEEN_WRITES = 1
_LEAST_BLIND_WAIT = 60


class Api:
    """`patience` is how many seconds in all may be spent waiting for rate limits."""

    def __init__(self, client: httpx.Client, site: Site, token: str | None, patience: float) -> None:
        if token and not re.fullmatch(r"[!-~]+", token):
            raise BotError("GITHUB_TOKEN holds white space or other characters that no token has")
        self.site = site
        self.has_token = bool(token)
        self._client, self._patience = client, patience
        self._redactor = Redactor([token] if token else [])
        self._headers = {**API_HEADERS, "User-Agent": USER_AGENT}
        if token:
            self._headers["Authorization"] = f"Bearer {token}"
        self._has_written = False

    def call(self, method: str, url: str, body: object = None) -> httpx.Response:
        """For requests that are safe to repeat."""
        for attempt in range(1, ATTEMPTS):
            try:
                return self.call_once(method, url, body)
            except NoAnswer:
                back_off(attempt)
        return self.call_once(method, url, body)

    def call_once(self, method: str, url: str, body: object = None) -> httpx.Response:
        """Repeats a request only where a rate limit turned it away, so it takes effect at most once."""
        if method != "GET" and url != self.site.graphql:
            if self._has_written:
                time.sleep(_SECONDS_BETWEEN_WRITES)
            self._has_written = True
        limits = 0
        while True:
            response = self._follow(method, url, body)
            wait = _rate_limit_wait(response, limits)
            if wait is None:
                break
            limits += 1
            if wait > self._patience or limits > _MOST_RATE_LIMITS:
                advice = "" if self.has_token else ", or set GITHUB_TOKEN for a higher limit"
                raise BotError(f"GitHub's rate limit is used up; try again in {wait:.0f} seconds{advice}")
            self._patience -= wait
            time.sleep(wait)
        if not response.is_success:
            raise self._error(response)
        return response

    def pages(self, url: str) -> Iterator[Any]:
        following = f"{url}?per_page=100"
        for _ in range(_MOST_PAGES):
            response = self.call("GET", following)
            yield json_of(response)
            if "next" not in response.links:
                return
            following = response.links["next"]["url"]
        raise BotError(f"the issue has more than {_MOST_PAGES} pages of comments")

    def _follow(self, method: str, url: str, body: object) -> httpx.Response:
        # httpx's own redirects would turn a POST into a GET, which then looks like a success.
        kept = (301, 302, 307, 308) if method == "GET" else (307, 308)
        history: list[httpx.Response] = []
        for _ in range(MOST_REDIRECTS + 1):
            if origin(url) != origin(self.site.api):
                raise BotError(f"GitHub's reply points outside {self.site.api}; the token is not sent there")
            try:
                response = self._client.request(
                    method, url, json=body, headers=self._headers, timeout=_TIMEOUT_SECONDS
                )
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                reason = self._redactor.clean(str(error) or type(error).__name__, 200)
                raise NoAnswer(f"no answer from {self.site.api}: {reason}") from None
            if response.status_code not in kept or not response.next_request:
                response.history = history
                return response
            history.append(response)
            url = str(response.next_request.url)
        raise BotError(f"GitHub redirected more than {MOST_REDIRECTS} times")

    def _error(self, response: httpx.Response) -> BotError:
        status, request = response.status_code, response.request
        said = self._redactor.clean(_message(response), 300)
        text = f"GitHub answered {status} to {request.method} {request.url.path}: {said}"
        if response.is_server_error:
            return NoAnswer(text)
        if status == 401:
            text += ". GITHUB_TOKEN is missing, wrong or expired"
        elif status in (403, 404) and not self.has_token:
            text += ". If the repository is private, set GITHUB_TOKEN"
        elif status in (403, 404):
            doubt = "Unless the issue is gone, the" if status == 404 else "The"
            text += f". {doubt} token lacks the permission `{_permission(response)}`"
            text += "; a workflow grants it under `permissions:`"
        return Refused(text, status, said)


def back_off(attempt: int) -> None:
    time.sleep(2**attempt)


def json_of(response: httpx.Response) -> Any:
    try:
        return response.json()
    except ValueError:
        raise BotError(f"the reply to {response.url.path} is not JSON; check GITHUB_API_URL") from None


def _message(response: httpx.Response) -> str:
    try:
        return str(response.json()["message"]).rstrip(".")
    except (ValueError, LookupError, TypeError):
        return response.reason_phrase


def _permission(response: httpx.Response) -> str:
    """The header lists alternatives, such as `issues=write; pull_requests=write`."""
    named = re.findall(r"(\w+)=(\w+)", response.headers.get("x-accepted-github-permissions", ""))
    usual = ("issues", "read" if response.request.method == "GET" else "write")
    name, level = next((each for each in named if each[0] == "issues"), named[0] if named else usual)
    return f"{name.replace('_', '-')}: {level}"


def _is_graphql_limit(response: httpx.Response) -> bool:
    """GraphQL answers a rate limit with status 200, and says so among its errors."""
    if not response.request.url.path.endswith("/graphql"):
        return False
    try:
        return bool(re.search(r"(?i)rate.limit", str(response.json()["errors"])))
    except (ValueError, LookupError, TypeError):
        return False


def _rate_limit_wait(response: httpx.Response, earlier_limits: int) -> float | None:
    """Seconds to wait, or None where the reply is no rate limit."""
    is_graphql_limit = _is_graphql_limit(response)
    if response.status_code not in (403, 429) and not is_graphql_limit:
        return None
    headers = response.headers
    if (seconds := headers.get("retry-after", "")).isdecimal():
        return max(1, int(seconds))
    reset = headers.get("x-ratelimit-reset", "")
    if headers.get("x-ratelimit-remaining") == "0" and reset.isdecimal():
        return max(0, int(reset) - time.time()) + 1
    is_limit = is_graphql_limit or response.status_code == 429 or "retry-after" in headers
    if is_limit or "rate limit" in _message(response).lower():
        return _LEAST_BLIND_WAIT << earlier_limits
    return None
