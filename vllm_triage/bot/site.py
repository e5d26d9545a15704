"""Where one GitHub lives: github.com, a ghe.com tenant, or an Enterprise Server."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

import httpx

from vllm_triage.bot.errors import BotError

REPOSITORY = r"[\w-]+/(?!\.\.?(?:/|$))[\w.-]+"
_GITHUB = "https://github.com"
_GITHUB_STORAGE = (
    "https://objects.githubusercontent.com",
    "https://gist.githubusercontent.com",
    "https://github-production-repository-file-5c1aeb.s3.amazonaws.com",
)
_ISSUE_URL = re.compile(rf"(https?://[^/?#@]+)/({REPOSITORY})/issues/(\d+)/?(?:[?#].*)?", re.ASCII)


def origin(url: str) -> str | None:
    """Scheme, host and port, as the client that will connect reads them. None for what is no plain URL."""
    try:
        parsed = httpx.URL(url)
        if parsed.scheme not in ("http", "https") or not parsed.host or parsed.userinfo:
            return None
    except (httpx.InvalidURL, ValueError):
        return None
    return f"{parsed.scheme}://{parsed.netloc.decode()}"


@dataclass(frozen=True)
class Site:
    """The addresses of github.com, or of an Enterprise Server."""

    server: str
    api: str

    @property
    def graphql(self) -> str:
        return f"{self.api.removesuffix('/v3')}/graphql"

    @property
    def gist_roots(self) -> tuple[str, ...]:
        return _subdomain("gist", self.server), f"{self.server}/gist"

    @property
    def download_origins(self) -> frozenset[str]:
        storage = _GITHUB_STORAGE if self.server == _GITHUB else (_subdomain("media", self.server),)
        return frozenset(filter(None, map(origin, [self.server, self.api, *self.gist_roots, *storage])))


@dataclass(frozen=True)
class IssueAddress:
    """Where an issue is, as a URL gives it."""

    site: Site
    repository: str
    number: int
    # A token goes only to the GitHub that it was set for, never to whichever host a URL names.
    may_use_token: bool


def site_from_environment(environment: Mapping[str, str]) -> Site:
    api = environment.get("GITHUB_API_URL", "").rstrip("/")
    api_origin = origin(api)
    if not api_origin:
        raise BotError("GITHUB_API_URL must be set to the address of GitHub's REST API")
    server = origin(environment.get("GITHUB_SERVER_URL") or _server_of(api) or api_origin)
    if not server:
        raise BotError("GITHUB_SERVER_URL is not an http or https address")
    return Site(server, api)


def parse_issue_url(url: str, environment: Mapping[str, str]) -> IssueAddress:
    match = _ISSUE_URL.fullmatch(url.strip())
    server = match and origin(match[1].replace("://www.github.com", "://github.com"))
    if not match or not server:
        raise BotError("expected an issue's address, such as https://github.com/OWNER/REPO/issues/123")
    repository, number = match[2], int(match[3])
    if not environment.get("GITHUB_API_URL"):
        return IssueAddress(Site(server, _api_of(server)), repository, number, server == _GITHUB)
    site = site_from_environment(environment)
    is_proxy = not environment.get("GITHUB_SERVER_URL") and not _server_of(site.api)
    if site.server == server or is_proxy:
        return IssueAddress(site, repository, number, True)
    return IssueAddress(Site(server, _api_of(server)), repository, number, False)


def _subdomain(name: str, server: str) -> str:
    return server.replace("://", f"://{name}.", 1)


def _api_of(server: str) -> str:
    is_hosted = server == _GITHUB or server.endswith(".ghe.com")
    return _subdomain("api", server) if is_hosted else f"{server}/api/v3"


def _server_of(api: str) -> str | None:
    if api.endswith("/api/v3"):
        return api.removesuffix("/api/v3")
    return api.replace("://api.", "://", 1) if "://api." in api else None
