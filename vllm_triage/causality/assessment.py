"""Look at one failure alone: which error of its chain speaks for it, and what role it plays."""

from __future__ import annotations

from collections.abc import Iterator

from vllm_triage.causality.phases import phase_at
from vllm_triage.evidence.model import Observation
from vllm_triage.lazy import dataclass, replace
from vllm_triage.parsing.failures import frames as stack
from vllm_triage.parsing.failures.model import Error, Failure, Frame, Mark
from vllm_triage.parsing.failures.single_lines import lone_exception
from vllm_triage.parsing.tokenizer.records import QUIET_LEVELS, ProcessId
from vllm_triage.signatures.matching import CONFIDENCE_ORDER, Context, Match, Subject, all_matches
from vllm_triage.signatures.model import Signature

_MOST_UNWRAPPINGS = 4
# Python code raises these to steer itself, and what it then raises is the news.
_CONTROL_FLOW = {
    "KeyError",
    "AttributeError",
    "IndexError",
    "StopIteration",
    "StopAsyncIteration",
    "Empty",
    "HTTPError",
    "HTTPStatusError",
}


@dataclass(frozen=True, eq=False, repr=False)
class Link:
    """One error of a chain, with the signature that fits it best."""

    subject: Subject
    frames: list[Frame]
    match: Match | None
    # Quoted by another process's wrapper, so the original may be elsewhere in the log.
    is_second_hand: bool = False

    @property
    def error(self) -> Error:
        return self.subject.error

    @property
    def role(self) -> str:
        if self.match:
            return self.match.signature.role
        return "wrapper" if self.error.encloses else "cause"

    @property
    def is_diagnosed(self) -> bool:
        return self.match is not None and self.role == "cause"


@dataclass(frozen=True, eq=False, repr=False)
class Assessment:
    """A failure with its matches. `link` is the error of its chain that speaks for it."""

    failure: Failure
    source: str | None
    context: Context
    link: Link
    links: tuple[Link, ...]  # innermost first
    role: str
    # What the failure says of itself; what the rest of the run shows is judged later.
    fatal: bool | None

    def hint(self) -> Match | None:
        """What frames and wording suggest about a cause that no signature explains."""
        matches = all_matches(self.link.subject, self.context, self.context.catalogue.hints)
        return next(iter(matches), None)

    @property
    def led_to(self) -> tuple[Link, ...]:
        """Its own link, and those that were raised from it."""
        return self.links[self.links.index(self.link) :] if self.link in self.links else ()

    @property
    def category(self) -> str | None:
        guide = self.link.match or (self.hint() if self.role == "cause" else None)
        return guide.signature.category if guide else None

    @property
    def signature(self) -> Signature | None:
        return self.link.match.signature if self.link.match else None


def assess(failure: Failure, source: str | None, context: Context) -> Assessment:
    every_frame = [frame for error in reversed(failure.errors) for frame in error.frames]
    phase = phase_at(failure, every_frame)
    links: list[Link] = []
    frames: list[Frame] = []
    for error in reversed(failure.errors):
        # An inner traceback starts where it was caught, so the outer ones supply the callers.
        frames = [*frames, *error.frames]
        links += _unwrapped(error, frames, phase, context)
    links.reverse()
    header = next(_unwrapped(failure.header, [], phase, context)) if failure.header else None
    outer = [links[-1], *([header] if header else [])]
    link = _representative(links)
    role = link.role
    if stopper := next((each for each in links if each.role == "stop"), None):
        link, role = stopper, "stop"
    elif noise := next((each for each in outer if each.role == "harmless"), None):
        link, role = replace(link, match=noise.match), "harmless"
    elif header and header.role == "fallout" and role == "cause":
        link, role = replace(link, match=header.match), "fallout"
    elif failure.form == "cut-off" and not link.is_diagnosed:
        # The header is often where such a log's only message is.
        link, role = (header, "cause") if header and header.is_diagnosed else (link, "wrapper")
    return Assessment(failure, source, context, link, tuple(links), role, _is_fatal(failure, [link, *outer]))


def assess_observation(
    observation: Observation, process: str, phase: str | None, context: Context
) -> Assessment:
    """An observation takes the shape of a one-line failure, so that it is matched and described like one."""
    text, mark = observation.sentence(), Mark(observation.line, 0, 0, 0, phase)
    error = Error(None, text, observation.line, text)
    subject = Subject(error, [], phase, observation)
    link = Link(subject, [], next(iter(all_matches(subject, context)), None))
    failure = Failure("record", (error,), mark, mark, (ProcessId(process),))
    return Assessment(
        failure, observation.source, context, link, (link,), link.role, _is_fatal(failure, [link])
    )


def _unwrapped(error: Error, frames: list[Frame], phase: str | None, context: Context) -> Iterator[Link]:
    """The error, and then each one that it quotes."""
    is_second_hand = False
    for _ in range(_MOST_UNWRAPPINGS):
        subject = Subject(error, frames, phase)
        match = next(iter(all_matches(subject, context)), None)
        yield Link(subject, frames, match, is_second_hand)
        if not match or match.signature.role != "wrapper":
            return
        message, exception = match.captures.get("inner", "").strip(), match.captures.get("inner_exception")
        if not message and not exception:
            return
        named = None if exception else lone_exception(message)
        if named and named.form == "line":
            exception, message = named.exception, named.message
        if match.signature.fatal:
            is_second_hand, frames = True, []
            error = Error(exception, message, error.line, error.text)
        else:
            error = error._replace(
                exception=exception or error.exception, message=message, trailing="", encloses=False
            )


def _representative(links: list[Link]) -> Link:
    causes = [link for link in links if link.role == "cause"]
    causes = [*(link for link in causes[:-1] if not stack.is_a_first_try(link.frames)), *causes[-1:]]
    if not causes:
        known = [link for link in links if link.match and link.role != "harmless"]
        return max(reversed(known), key=_has_guesses) if known else links[-1]
    diagnosed = [link for link in causes if link.match]
    if diagnosed:
        return min(diagnosed, key=lambda link: _precedence(link, diagnosed))
    chosen = causes[0]
    for link in causes[1:]:
        was_expected = chosen.error.exception in _CONTROL_FLOW or not chosen.error.message
        if was_expected and link.error.message and (link.error.statement or "").startswith("raise"):
            chosen = link
    return chosen


def _has_guesses(link: Link) -> bool:
    return bool(link.match and link.match.signature.guesses and link.match.signature.fatal is not False)


def _precedence(link: Link, rivals: list[Link]) -> tuple[bool, int]:
    assert link.match
    signature = link.match.signature
    is_refined = any(rival.match and signature.id in rival.match.signature.refines for rival in rivals)
    return is_refined, CONFIDENCE_ORDER[signature.confidence]


def _is_fatal(failure: Failure, links: list[Link]) -> bool | None:
    if failure.level in QUIET_LEVELS:
        return False
    said = [link.match.signature.fatal for link in links if link.match]
    if True in said or failure.ends_process:
        return True
    return False if False in said else None
