"""Find the attached files and gists that a post links to."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Collection
from dataclasses import dataclass
from urllib.parse import unquote

from vllm_triage.bot.site import origin
from vllm_triage.redaction import Redactor

_LONGEST_NAME = 100
_URL = re.compile(r"https?://[^\s<>()\[\]\"'`#]{1,2000}")
_HOST = r"https?://[^/?]+"
_FILE = r"files/\d+/(?P<name>[^/?]+)(?:\?.*)?"
_ATTACHMENT = re.compile(rf"{_HOST}/user-attachments/{_FILE}")
_OLDER_ATTACHMENT = re.compile(rf"{_HOST}/[\w-]+/[\w.-]+/{_FILE}")
_GIST = re.compile(
    rf"(?P<root>https?://gist\.[^/?]+|{_HOST}/gist)(?:/[\w-]+)??/(?P<id>[0-9a-f]{{20,32}})"
    r"(?:/(?P<revision>[0-9a-f]{40})|(?P<raw>/raw(?:/[0-9a-f]{40})?(?:/(?P<name>[^/?]+))?))?/?(?:\?.*)?"
)
_NOT_TEXT = re.compile(r"(?i)\.(?:png|jpe?g|gif|webp|svg|bmp|mp[34]|mov|webm|wav|pdf|(?:doc|xls|ppt)x?)$")
_IMAGE = re.compile(r"!\[[^\]\n]{0,200}\]\(|<img\s")


@dataclass(frozen=True)
class Link:
    """A file that a post links to."""

    url: str
    name: str
    # For a gist's page: where it is hosted, and its path in the API.
    gist_root: str | None = None
    gist_path: str | None = None

    @property
    def key(self) -> str:
        return hashlib.sha256(self.url.encode(errors="replace")).hexdigest()[:8]


def find_links(text: str, allowed_origins: Collection[str]) -> list[Link]:
    urls = dict.fromkeys(url.rstrip(".,;:!?*_") for url in _URL.findall(text))
    links = (_link(url, allowed_origins) for url in urls)
    return [link for link in links if link and not _NOT_TEXT.search(link.name)]


def has_image(text: str) -> bool:
    return bool(_IMAGE.search(text))


def shown_name(name: str) -> str:
    return Redactor().clean(" ".join(name.split()), _LONGEST_NAME)


def _link(url: str, allowed_origins: Collection[str]) -> Link | None:
    # The older form is too common a shape of path to mean anything on another host.
    older = _OLDER_ATTACHMENT.fullmatch(url) if origin(url) in allowed_origins else None
    if attached := _ATTACHMENT.fullmatch(url) or older:
        return Link(url, shown_name(unquote(attached["name"])))
    gist = _GIST.fullmatch(url)
    if not gist:
        return None
    name = shown_name(unquote(gist["name"])) if gist["name"] else f"gist {gist['id'][:7]}"
    if gist["raw"]:
        return Link(url, name)
    path = "/".join(filter(None, ["gists", gist["id"], gist["revision"]]))
    return Link(url.partition("?")[0].rstrip("/"), name, gist["root"], path)
