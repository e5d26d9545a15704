"""Failures that take one line: native crashes, tools' errors, and exceptions without a traceback."""

from __future__ import annotations

import re
from itertools import islice

from vllm_triage import lazy
from vllm_triage.lazy import NamedTuple
from vllm_triage.parsing import prices
from vllm_triage.parsing.failures.answers import ANSWER_HINTS, error_answer
from vllm_triage.parsing.failures.model import MAX_MESSAGE_CHARS, Form


class Sequel(NamedTuple):
    """How a tool's error goes on in the lines below. Indented lines always belong to it."""

    lines: str
    # A line that shows that the program gave up there, which its first line alone does not.
    proof: str | None = None
    most_lines: int = 20


class LineFailure(NamedTuple):
    """A failure that one line states."""

    form: Form
    exception: str | None
    message: str
    ends_process: bool = False
    sequel: Sequel | None = None


class _Format(NamedTuple):
    hints: tuple[str, ...]
    pattern: str
    ends_process: bool = True
    form: Form = "native"
    sequel: Sequel | None = None


_PATH = r"(?<![^\s'\"`])[^\s:'\"`]{1,400}"
# From Python 3.14, argparse names a program as it was started: `python -m MODULE` or `python PATH`.
# A subcommand's name repeats the usage above it, as in `vllm bench <bench_type> [options] serve`.
_PROGRAM = (
    r"(?:(?<![\w.-])vllm(?:\.[\w.]{1,80})?(?: <\w+>| \[\w+\]| [a-z-]+){0,5}"
    r"|(?<![\w/.-])[\w.-]{1,80}\.py(?: [a-z-]+)?)"
)
_PANIC = r"thread '.{1,80}' (?:\(\d+\) )?panicked at .+"
_CAUSES = Sequel(r"Caused by\b", proof=r"Caused by\b")
_FORMATS = (
    _Format(("what():",), r"what\(\): +(?P<message>.+)"),
    _Format(("with exception",), r"thread terminated with exception: (?P<message>.+)"),
    _Format(("terminate called",), r"(?P<message>terminate called (?:after|without|recursively).*)"),
    _Format(("Fatal Python",), r"(?P<message>Fatal Python error: .+)"),
    _Format(("Segfault enc",), r"(?P<message>Segfault encountered)"),
    _Format((" received at time",), r"\*\*\* (?P<message>SIG(?:SEGV|ABRT|BUS|ILL|FPE) received) at time"),
    _Format(("Caught signal",), r"(?P<message>Caught signal \d+ \(.+)"),
    # What a shell prints about a child that a signal ended.
    _Format(
        ("Segmentation fault", "Bus error", "Illegal instruction", "Floating point exc", "Aborted", "Killed"),
        r"(?:^|line \d+: +\d+ |^\[\d+\][-+]? +(?:\d+ )?)(?P<message>(?:Segmentation fault|Bus error"
        r"|Illegal instruction|Floating point exception|Aborted|Killed)(?: +\(core dumped\)|: \d+)?)"
        r"(?:$|  |(?<=\)) |(?<=\d Killed) )",
    ),
    _Format(
        ("(): ", "corrupt", "smashing"),
        r"^(?P<message>(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): .+"
        r"|double free or corruption.*"
        r"|corrupted (?:size|double-linked).*|\*\*\* stack smashing detected.*)",
    ),
    _Format(("Assertion",), r"(?::\d+: .{0,600}|thread: \[[\d,]+\] )(?P<message>Assertion [`'].+ failed)"),
    _Format(("Check failed",), r"(?P<message>Check failed: .+)"),
    _Format(("LLVM ERROR",), r"(?P<message>LLVM ERROR: .+)"),
    # From Rust 1.73, a panic's reason is on the next line.
    _Format(("panicked at",), rf"(?P<message>{_PANIC}:)$", False, "record", Sequel(r"\S", most_lines=1)),
    _Format(("panicked at",), rf"(?P<message>{_PANIC})", False, "record"),
    # argparse, which quotes pydantic's list of fields where an option's JSON is refused.
    _Format(
        (": error: ",),
        rf"{_PROGRAM}: error: (?P<message>.+ validation errors? for .+)",
        sequel=Sequel(r"\S+$"),
    ),
    _Format((": error: ",), rf"{_PROGRAM}: error: (?P<message>.+)"),
    # Compilers, linkers and build tools. A failed compile is often survived.
    _Format(
        ("error", "fatal"),
        rf"(?P<message>(?:{_PATH}(?::\d+(?::\d+)?|\(\d+\))|(?<![\w.-])(?:cc1\w*|gcc|g\+\+|c\+\+|cc|clang\+*))"
        r": (?:fatal |catastrophic )?error(?: #?\w+)?: .+"
        r"|\b(?:nvcc|ptxas|nvlink)\b.{0,200}?\b(?:fatal|error) *: .+)",
        False,
    ),
    _Format(
        ("ld: ",), r"(?P<message>(?:/usr/bin/|/)ld: (?:cannot|error|.{1,300}undefined reference).+)", False
    ),
    _Format(
        ("error while loading",), rf"(?P<message>{_PATH}: error while loading shared libraries: .+)", True
    ),
    # Rust programs: a refused command line, and an error with its chain of causes.
    _Format(
        ("error: ",),
        r"^(?P<message>error: (?:invalid value|unexpected argument|the following required arguments) .+)",
        False,
        "record",
        Sequel(r"[A-Z].*[.:]$|- \S|Usage: ", proof=r"For more information, try '--help'"),
    ),
    _Format(("Error: ",), r"^(?P<message>Error: .+)", False, "record", _CAUSES),
    _Format(("CMake Error",), r"^(?P<message>CMake Error.+)", False, sequel=Sequel("$^")),
    _Format(
        ("process failed with",), r"^(?P<message>process failed with error: .+)", False, "record", _CAUSES
    ),
    _Format(
        ("error: ", "fatal: "),
        r"^(?P<message>(?:error|fatal): .+)",
        False,
        "record",
    ),
)
_ANY_HINT = (*{hint for each in _FORMATS for hint in each.hints}, *ANSWER_HINTS)
# A line with none of these is no failure by itself.
FAILURE_HINTS = (*_ANY_HINT, "Error", "Exception")

_EXCEPTION_ENDING = lazy.pattern(r"(?:Error(?<=[\w.]Error)|Exception)(?:: +(?=\S)|\((?=\\?['\"]))")
_NAME_BEFORE = lazy.pattern(r"(?<![\w.])(?:\w{1,60}\.){0,12}(?P<start>[A-Z_]\w{0,80})?$")
_CODE_BEFORE = lazy.pattern(
    r"\b(?:raise|class|return) $|\bexcept [\w., (]*$|^\s*# |\bprint\(|\blogger\.\w+\(|\w = $|Warning: "
    r"|\bcause [\w ]{1,40} like `$"  # An example of what may happen.
)
_PROSE_BEFORE = lazy.pattern(r"[A-Za-z]{2}[,:]? [A-Za-z]{2}|[A-Za-z]{2}[:=]? ?[('\"`]?$|\($|[^\x00-\x7f…]")
_LONGEST_LEAD = 300
# Each costs a search of the text before it.
_MOST_ENDINGS = 50
# The price of any line covers the search of a shorter one.
_LONG_TEXT = 80


def search_work(text: str) -> float:
    """What `native_failure` and `lone_exception` may cost for this text, at `prices`."""
    if len(text) < _LONG_TEXT:
        return 0
    hints = sum(map(text.__contains__, _ANY_HINT))
    endings = min(text.count("Error") + text.count("Exception"), _MOST_ENDINGS)
    return hints * min(len(text), 2000) * prices.CHAR + endings * prices.ENDING


def native_failure(text: str) -> LineFailure | None:
    if not any(map(text.__contains__, _ANY_HINT)):
        return None
    if answer := error_answer(text):
        return LineFailure("line", *answer)
    for each in _FORMATS:
        for hint in each.hints:
            found = text.find(hint)
            if found < 0:
                continue
            # Only the neighbourhood of the hint is searched, so a huge line costs no more than a short one.
            match = re.compile(each.pattern).search(text, max(0, found - 1000), found + 1000)
            if match:
                cut_short = match.end("message") == found + 1000
                end = match.start("message") + MAX_MESSAGE_CHARS if cut_short else match.end("message")
                message = text[match.start("message") : end]
                return LineFailure(each.form, None, message, each.ends_process, each.sequel)
    return None


def lone_exception(text: str) -> LineFailure | None:
    """An exception named in a line of its own, in prose, or as a repr; never one in source code."""
    if error_answer(text):  # The answer quotes the exception, and says more.
        return None
    for ending in islice(_EXCEPTION_ENDING.finditer(text), _MOST_ENDINGS):
        window = text[max(0, ending.start() - _LONGEST_LEAD) : ending.start()]
        name = _NAME_BEFORE.search(window)
        suffix = ending[0].rstrip("(: ")
        if not name or (not name["start"] and suffix == "Error"):
            continue
        before = window[: name.start()]
        if _CODE_BEFORE.search(before):
            return None
        message = text[ending.end() : ending.end() + MAX_MESSAGE_CHARS]
        if ending[0].endswith("("):
            message = _first_literal(message)
        elif (opener := before.rstrip()[-1:]) in ("`", '"', "(") and opener:
            closer = ")" if opener == "(" else opener
            message = message.rpartition(closer)[0] or message
        is_alone = not _PROSE_BEFORE.search(before)
        return LineFailure("line" if is_alone else "quoted", (name["start"] or "") + suffix, message.strip())
    return None


def _first_literal(arguments: str) -> str:
    arguments = arguments.removeprefix("\\")
    end = arguments.find(arguments[0] + ")", 1)
    return arguments[1 : end if end > 0 else None].replace("\\n", "\n")
