"""Read the author's posts and their files, and make a report on each post that shows a failure."""

from __future__ import annotations

import io
import re
from dataclasses import dataclass, field, replace

from vllm_triage.bot.downloads import Downloader
from vllm_triage.bot.errors import Unreadable
from vllm_triage.bot.links import Link, find_links, has_image, shown_name
from vllm_triage.bot.posts import AuthorText
from vllm_triage.errors import InputError
from vllm_triage.investigation import Investigation
from vllm_triage.parsing.reading.containers import Unpacker
from vllm_triage.report import Report
from vllm_triage.signatures.catalogue import Catalogue

MOST_UNPACKED_BYTES = 100 * 1024**2
MOST_FILES = 200
_HANG = r"(?i)\b(?:hang(?:s|ing)?|hung|stuck|deadlocks?|freez\w+|frozen|stall(?:s|ed))\b"
_NOTHING_FOUND = Report(verdict="no_failure", ending="open", root_cause=None)


@dataclass(frozen=True)
class Gap:
    """A file that was not read, or only in part."""

    name: str
    reason: str
    key: str = ""
    is_temporary: bool = False


@dataclass(frozen=True)
class Reading:
    """The report on one post."""

    report: Report
    post: AuthorText
    # The key of the linked file that holds the root cause, if one does.
    file_key: str | None = None
    # The kinds of observation among its texts, such as a stack dump.
    seen_kinds: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Gathered:
    """All that the author has posted."""

    # Newest first, and never empty: where no post shows a failure, one reading says so.
    readings: list[Reading]
    gaps: list[Gap]
    has_images: bool


@dataclass
class _Material:
    """One post and the files that it links to."""

    post: AuthorText
    investigation: Investigation
    file_keys: dict[str | None, str] = field(default_factory=dict)

    @property
    def has_log(self) -> bool:
        return any(
            run.has_vllm_records or run.failures for log in self.investigation.logs() for run in log.runs
        )


def gather(
    author_texts: list[AuthorText], downloader: Downloader, catalogue: Catalogue, title: str = ""
) -> Gathered:
    """A post and its files are one incident. Two posts are not: the later is often another attempt."""
    reader = _Reader(downloader, catalogue)
    materials = [reader.read(post) for post in reversed(author_texts)]
    materials = _with_dumps_joined(materials)
    readings = []
    is_about_hang = any(re.search(_HANG, text) for text in (title, *(each.text for each in author_texts)))
    for material in materials:
        alone = _report(material, [])
        # Many an issue shows a start that only ends. It matters where the author says that it hangs.
        if alone.root_cause or (alone.unfinished and is_about_hang):
            report = _report(material, [each for each in materials if each is not material])
            source = report.root_cause.source if report.root_cause else None
            kinds = frozenset(each.kind for each in material.investigation.observations())
            readings.append(Reading(report, material.post, material.file_keys.get(source), kinds))
    if not readings:
        readings = [Reading(replace(_report(materials[-1], []), unfinished=None), author_texts[0])]
    return Gathered(readings, reader.gaps, any(has_image(each.text) for each in author_texts))


def _with_dumps_joined(materials: list[_Material]) -> list[_Material]:
    """A post with a dump and no log answers a request for one, and so belongs to the log before it."""
    joined: list[_Material] = []
    for material in reversed(materials):
        if joined and material.investigation.observations() and not material.has_log:
            with_log = next((each for each in reversed(joined) if each.has_log), joined[-1])
            with_log.investigation.include(material.investigation)
            with_log.file_keys |= material.file_keys
        else:
            joined.append(material)
    return joined[::-1]


def _report(material: _Material, others: list[_Material]) -> Report:
    """The other posts lend what they say of the machine, but not their runs."""
    if not material.investigation.logs():
        return _NOTHING_FOUND
    whole = Investigation(material.investigation.catalogue)
    whole.include(material.investigation)
    for other in others:
        whole.include_background(other.investigation)
    return whole.report()


class _CappedUnpacker(Unpacker):
    """Stops far sooner than the command line does: here a stranger chose the file."""

    def __init__(self, name: str, bytes_left: int) -> None:
        super().__init__(name)
        self.bytes_left = bytes_left

    def count(self, size: int, packed: bool) -> None:
        self.bytes_left -= size
        if self.bytes_left < 0:
            raise Unreadable(f"with it, the issue's files unpack to more than {MOST_UNPACKED_BYTES >> 20} MB")


class _Reader:
    """Reads an issue's posts and files, within one budget for them all."""

    def __init__(self, downloader: Downloader, catalogue: Catalogue) -> None:
        self.gaps: list[Gap] = []
        self._downloader, self._catalogue = downloader, catalogue
        self._bytes_left, self._files_left = MOST_UNPACKED_BYTES, MOST_FILES
        self._seen: set[str] = set()

    def read(self, post: AuthorText) -> _Material:
        material = _Material(post, Investigation(self._catalogue))
        try:
            material.investigation.add_text([post.text.encode(errors="replace")], post.name)
        except InputError:
            self.gaps.append(Gap(post.name, "it is not text"))
        for link in find_links(post.text, self._downloader.origins):
            if link.url not in self._seen:
                self._seen.add(link.url)
                self._read_link(link, material)
        return material

    def _read_link(self, link: Link, material: _Material) -> None:
        try:
            for name, content in self._downloader.files(link):
                if unpacked := self._unpack(name, content):
                    material.investigation.include(unpacked)
                    material.file_keys |= {log.source: link.key for log in unpacked.logs()}
        except Unreadable as error:
            self.gaps.append(Gap(link.name, str(error), link.key, error.is_temporary))

    def _unpack(self, name: str, content: bytes) -> Investigation | None:
        unpacker = _CappedUnpacker(name, self._bytes_left)
        unpacked = Investigation(self._catalogue)
        try:
            for source, blocks in unpacker.parts(io.BytesIO(content)):
                self._files_left -= 1
                if self._files_left < 0:
                    raise Unreadable(f"with it, the issue holds more than {MOST_FILES} files")
                unpacked.add_text(blocks, shown_name(source or name))
        except InputError:
            self.gaps.append(Gap(name, "it is not text, nor an archive that this bot can open"))
            return None
        finally:
            # One file that is too large must not shut out the small ones after it.
            self._bytes_left = max(unpacker.bytes_left, self._bytes_left // 10)
        if not unpacked.logs():
            self.gaps.append(Gap(name, "it holds no log"))
        elif any("damaged" in note or "encrypted" in note for note in unpacker.notes):
            self.gaps.append(Gap(name, "part of it is damaged or encrypted; the rest was used"))
        return unpacked
