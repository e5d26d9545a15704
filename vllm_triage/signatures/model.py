"""The signature format. These classes are its schema: pydantic validates files against them."""

from collections.abc import Mapping
from typing import Any, ClassVar, Literal, get_args

from vllm_triage.lazy import dataclass, field
from vllm_triage.report import Basis, Confidence

FORMAT_VERSION = 1

Role = Literal["cause", "wrapper", "fallout", "harmless", "stop", "teardown", "hint", "warning", "wait"]
Category = Literal[
    "gpu-memory",
    "host-resources",
    "driver",
    "hardware-support",
    "installation",
    "model-access",
    "model-support",
    "weights",
    "parallelism",
    "communication",
    "configuration",
    "compilation",
    "kernel",
    "request",
    "internal",
    "external",
]
Phase = Literal[
    "installing",
    "importing",
    "configuring",
    "starting-devices",
    "building-model",
    "loading-weights",
    "profiling",
    "allocating-kv-cache",
    "capturing-graphs",
    "warming-up",
    "ready",
    "serving",
]
CATEGORIES: tuple[str, ...] = get_args(Category)
ROLES: tuple[str, ...] = get_args(Role)
# These never classify a failure. They are tried only by the code that asks for them.
ASKED_FOR_ROLES = ("hint", "warning", "wait")
Conditions = dict[str, Any]


class _Strict:
    __pydantic_config__: ClassVar[dict[str, Any]] = {"extra": "forbid", "use_attribute_docstrings": True}


@dataclass(kw_only=True, eq=False, repr=False)
class Conditional(_Strict):
    when: Conditions = field(default_factory=dict)
    """Values that must all hold. One that the log does not give does not hold."""
    unless: Conditions = field(default_factory=dict)
    """Values of which none may hold."""
    versions: str | None = None
    """The vLLM releases that this is true of, such as '>=0.10.1,<0.13.0'."""


@dataclass(kw_only=True, eq=False, repr=False)
class Matcher(Conditional):
    """One way to recognise the failure. Every field that is given must hold."""

    fits: str | None = None
    """The id of a signature that this one refines, and that must match the error too."""
    exception: str | None = None
    """A pattern for the whole class name, without its module."""
    message: str | None = None
    """A pattern to find in the message, whose white space is collapsed to single spaces."""
    not_message: str | None = None
    statement: str | None = None
    """A pattern to find in the source line that raised."""
    frame: tuple[str, ...] = ()
    """Patterns that some frame, written `path:function`, must each contain."""
    not_frame: str | None = None
    raised_in: str | None = None
    """A pattern for the innermost frame outside Python, torch and numpy."""
    phase: tuple[Phase, ...] = ()
    line: str | None = None
    """A pattern for any log line. It makes a failure of a line that does not look like one."""
    observation: str | None = None
    """The kind of an observation from outside the log. `when` tests its values."""
    stated_by: str | None = None
    """A pattern for another line of the run that states the cause, and is reported as the message."""
    evidence: tuple[str, ...] = ()
    """Patterns that some line of the run must each contain."""
    absent: tuple[str, ...] = ()
    """Patterns that no line of the run may contain."""


@dataclass(kw_only=True, eq=False, repr=False)
class Sentence(Conditional):
    """Text that is left out unless its conditions hold and its placeholders have values."""

    text: str


@dataclass(kw_only=True, eq=False, repr=False)
class FixRule(Conditional):
    """A fix. It is left out where it can't work, or where the user already has it."""

    summary: str
    set: dict[str, Any] = field(default_factory=dict)
    """Options and environment variables to set. A switch takes true or false."""
    lower: dict[str, Any] = field(default_factory=dict)
    """Options to set, unless the user's value is already as low."""
    increase: dict[str, Any] = field(default_factory=dict)
    """Options to set, unless the user's value is already as high."""
    remove: tuple[str, ...] = ()
    changes_from: str | None = None
    """A computed value that maps names to their new values, or to null for removal."""
    steps: tuple[str, ...] = ()
    """Shell commands. Placeholders in them are quoted for the shell."""
    caveat: str | None = None
    basis: Basis | None = None
    """`cure` if it should end the failure, `test` if it narrows it down. A cause's default is `cure`."""
    upgrade_to: str | None = None
    """The first release with the fix. The advice goes only to users of earlier ones."""


@dataclass(kw_only=True, eq=False, repr=False)
class Table(_Strict):
    """More values, looked up by one that was captured."""

    key: str
    rows: dict[str, dict[str, Any]]
    """By the key's exact value, or by a pattern for all of it written `~pattern`."""


@dataclass(kw_only=True, eq=False, repr=False)
class Example(_Strict):
    """A log, an observation or both, and what the report on them must say."""

    log: str = ""
    observation: dict[str, Any] | None = None
    """An observation that no text gives: its `kind` and its fields."""
    says: tuple[str, ...] = ()
    """Texts that the title, explanation, guesses or fixes must contain."""
    never_says: tuple[str, ...] = ()


@dataclass(kw_only=True, eq=False, repr=False)
class Signature(_Strict):
    """A kind of failure: how to recognise it, what it means, and what to change."""

    format: Literal[1] = 1
    id: str
    title: str
    role: Role = "cause"
    category: Category | None = None
    confidence: Confidence = "medium"
    refines: tuple[str, ...] = ()
    """More general signatures that this one outranks where both match."""
    fatal: bool | None = None
    """Whether this always ends the run, or never does."""
    last_resort: bool = False
    """Report this only where no other cause shows, as with a timeout."""
    rank: int = 50
    """For hints, warnings and waits: of those that match, the lowest rank wins."""
    match: tuple[Matcher, ...]
    """Alternatives."""
    collect: tuple[str, ...] = ()
    """Patterns for other lines of the run, whose named groups become values where they are found."""
    table: Table | None = None
    compute: tuple[str, ...] = ()
    """Named functions that work out more values."""
    explanation: str = ""
    details: tuple[Sentence, ...] = ()
    """Sentences that follow the explanation."""
    guesses: tuple[Sentence, ...] = ()
    """Likely causes, shown where the log holds nothing better than this wrapper or fallout."""
    fixes: tuple[FixRule, ...] = ()
    references: tuple[str, ...] = ()
    examples: tuple[Example, ...] = ()
    near_misses: tuple[Example, ...] = ()


def ancestors(signature: Signature, by_id: Mapping[str, Signature]) -> set[str]:
    """The ids of all that a signature refines, directly or not."""
    found: set[str] = set()
    pending = list(signature.refines)
    while pending:
        if (name := pending.pop()) not in found:
            found.add(name)
            pending += by_id[name].refines if name in by_id else ()
    return found


_NESTED: dict[str, Any] = {
    "match": Matcher,
    "details": Sentence,
    "guesses": Sentence,
    "fixes": FixRule,
    "examples": Example,
    "near_misses": Example,
}


def restore(data: dict[str, Any], kind: Any = Signature) -> Any:
    """Rebuild a signature from the JSON of one that was validated earlier."""
    values = {name: tuple(value) if isinstance(value, list) else value for name, value in data.items()}
    if kind is Signature:
        for name in _NESTED.keys() & values.keys():
            values[name] = tuple(restore(item, _NESTED[name]) for item in values[name])
        if data.get("table"):
            values["table"] = Table(**data["table"])
    return kind(**values)
