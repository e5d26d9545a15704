"""Fetch linked files: from allowed hosts only, without credentials, and under caps of size and time."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator, Mapping

import httpx
from pydantic import BaseModel, ValidationError

from vllm_triage.bot.api import API_HEADERS, MOST_REDIRECTS, USER_AGENT
from vllm_triage.bot.errors import BotError, Unreadable
from vllm_triage.bot.links import Link, shown_name
from vllm_triage.bot.site import Site, origin

MOST_BYTES = 25 * 1024**2  # As much as GitHub lets anyone attach.
MOST_DOWNLOADS = 20
_SECONDS_FOR_ALL = 120
_SECONDS_OF_SILENCE = 15


class _GistFile(BaseModel):
    """One file of a gist, as the API lists it."""

    content: str | None = None
    truncated: bool = False
    encoding: str = "utf-8"
    raw_url: str = ""


class _Gist(BaseModel):
    """A gist, as the API gives it."""

    files: dict[str, _GistFile | None]


class Downloader:
    """Is never given the token, so no mistake here can send it."""

    def __init__(self, client: httpx.Client, site: Site, more_hosts: Iterable[str] = ()) -> None:
        self.origins = site.download_origins | {_host_origin(host) for host in more_hosts}
        self._client, self._site = client, site
        self._downloads = 0
        self._seconds_left = float(_SECONDS_FOR_ALL)

    def files(self, link: Link) -> Iterator[tuple[str, bytes]]:
        """The name and content of each file behind a link. Raises Unreadable."""
        if not link.gist_path:
            yield link.name, self._get(link.url)
        elif gist := self._list_gist(link):
            for name, file in gist.files.items():
                if file and file.content is not None and not file.truncated and file.encoding == "utf-8":
                    yield shown_name(name), file.content.encode(errors="replace")
                elif file:
                    yield shown_name(name), self._get(file.raw_url)
        else:
            yield link.name, self._get(f"{link.url}/raw")

    def _list_gist(self, link: Link) -> _Gist | None:
        """None leaves the gist's first file, which needs no API. Runners share the anonymous rate limit."""
        if link.gist_root not in self._site.gist_roots:
            return None
        try:
            return _Gist.model_validate_json(self._get(f"{self._site.api}/{link.gist_path}", API_HEADERS))
        except (Unreadable, ValidationError):
            return None

    def _get(self, url: str, headers: Mapping[str, str] | None = None) -> bytes:
        if origin(url) not in self.origins:
            raise Unreadable("its host is not one that this bot downloads from")
        self._downloads += 1
        if self._downloads > MOST_DOWNLOADS:
            raise Unreadable(f"the issue links to more than {MOST_DOWNLOADS} files")
        deadline = time.monotonic() + self._seconds_left
        # Raw bytes, as httpx would inflate an encoded reply before its size could be checked.
        sent = {"User-Agent": USER_AGENT, "Accept-Encoding": "identity", **(headers or {})}
        try:
            for _ in range(MOST_REDIRECTS + 1):
                _check_time(deadline)
                self._client.cookies.clear()
                with self._client.stream("GET", url, headers=sent, timeout=_SECONDS_OF_SILENCE) as response:
                    if not response.next_request:
                        return _content(response, deadline)
                    url = str(response.next_request.url)
                if origin(url) not in self.origins:
                    raise Unreadable("it redirects to a host that this bot does not download from")
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError):
            raise Unreadable("the connection failed", is_temporary=True) from None
        finally:
            self._seconds_left = deadline - time.monotonic()
        raise Unreadable("it redirects too often")


def _content(response: httpx.Response, deadline: float) -> bytes:
    status = response.status_code
    if status != 200:
        private = ", as it does for a private file" if status in (401, 403, 404) else ""
        raise Unreadable(f"the server answered {status}{private}", status in (403, 429) or status >= 500)
    if response.headers.get("content-type", "").startswith("text/html"):
        raise Unreadable("the server sent a web page instead, as it does where a file needs signing in")
    too_large = Unreadable(f"it is larger than {MOST_BYTES >> 20} MB")
    stated = response.headers.get("content-length", "")
    if stated.isdecimal() and int(stated) > MOST_BYTES:
        raise too_large
    content = bytearray()
    for block in response.iter_raw():
        content += block
        if len(content) > MOST_BYTES:
            raise too_large
        _check_time(deadline)
    return bytes(content)


def _check_time(deadline: float) -> None:
    if time.monotonic() > deadline:
        raise Unreadable("downloading took too long", is_temporary=True)


def _host_origin(host: str) -> str:
    url = (host if "://" in host else f"https://{host}").rstrip("/")
    found = origin(url)
    if not found or "*" in url or url.count("/") > 2:
        raise BotError(f"a download host is one exact name, such as files.example.com, not {host!r}")
    return found
