"""What one line of a traceback looks like, in Python's, IPython's, pytest's and rich's layouts."""

from __future__ import annotations

import re

from vllm_triage import lazy
from vllm_triage.lazy import dataclass
from vllm_triage.parsing.failures.model import Frame
from vllm_triage.parsing.tokenizer.grammar import CHAIN_OPENINGS

TEXT, BLANK, START, FRAME, CHAIN, EXCEPTION, DECORATION, POINTED, FENCE = range(9)

_GUTTER = lazy.pattern(r" *(?:[|+│](?: |$))+")
_START = lazy.pattern(r"(?:Exception Group |[\w.]+ +|╭─+ )?Traceback \(most recent call last\)")
_FRAMES = (
    lazy.pattern(
        r"""File ["']?(?P<path>[^"']{1,400})["'], line (?P<number>\d{1,7})(?:,? in (?P<function>\S+))?"""
    ),
    lazy.pattern(
        r'File "(?P<path>/[^"]{1,400})(?:"[, line]*)?$(?P<number>)(?P<function>)'
    ),  # Cut or wrapped.
    lazy.pattern(r"File (?P<path>\S{1,400}):(?P<number>\d{1,7})(?:, in (?P<function>[\w.<>]+).*)?$"),
    lazy.pattern(r"(?P<path>Cell In ?\[\d+\]), line (?P<number>\d{1,7}).*(?P<function>)"),
    lazy.pattern(r"(?P<path>\S{1,400}\.py):(?P<number>\d{1,7}):? in (?P<function>[\w<>]+)[ │]*$"),
    lazy.pattern(
        r"\[?(?P<path>\S{1,400}\.py|<ipython-input\S+>)\S* in (?P<function>[\w<>: ]+)\(.*(?P<number>)"
    ),
)
_DECORATION = lazy.pattern(
    r"[~^ ]+$|\.\.\.<\d+ lines>\.\.\.|\[Previous line repeated|\+?[-+]{8,}|[╰╭]─|(?:_ ){8}"
)
_POINTED = lazy.pattern(r"(?:-+> *|❱ +)\d+[ │]+(?P<source>.*?)[ │]*$")
_FENCE = lazy.pattern(r"(?:```+|~{3,9}(?=[a-z]))(?:[a-z]{1,12}$)?")
_EXCEPTION = lazy.pattern(
    r"(?:E +)?(?P<module>(?:[\w<>]{1,60}\.){0,12})(?P<name>_?[A-Za-z]\w{0,80})(?:\([\w.]{1,80}\))?"
    r"(?:: ?(?P<message>.*)|$)",
    re.DOTALL,
)
_EXCEPTION_ENDINGS = (
    "Error",
    "Exception",
    "ExceptionGroup",
    "KeyboardInterrupt",
    "SystemExit",
    "StopIteration",
)
_CAMEL_CASE = lazy.pattern(r"_?(?:[A-Z]+[a-z0-9]+){2,}[A-Z]*")
_LONGEST_POINTED = 400


@dataclass(slots=True, eq=False, repr=False)  # Quicker to make and to read than a frozen one or a tuple.
class Shape:
    """A line without its indent and decoration, and what kind of line it is."""

    kind: int
    text: str
    indent: int = 0
    frame: Frame | None = None
    exception: str = ""
    # What follows the frame or the exception's name on the same line.
    rest: str = ""
    # The name alone proves it an exception.
    is_certain: bool = False


def shape_of(text: str) -> Shape:
    stripped = text.lstrip()
    if stripped[:1] in "|+│" and (gutter := _GUTTER.match(text)):
        text = text[gutter.end() :]
        stripped = text.lstrip()
    indent, text = len(text) - len(stripped), stripped.rstrip()
    if "`" in text or text[:1] in "~*":
        if fence := _FENCE.match(text):
            text = text[fence.end() :].strip()
            if not text:
                return Shape(FENCE, "")
        text = _without_emphasis(text.removesuffix("```"))
    if not text:
        return Shape(BLANK, "")
    if "Traceback (" in text and _START.match(text):
        return Shape(START, text, indent)
    if text.startswith(CHAIN_OPENINGS):
        return Shape(CHAIN, text)
    for pattern in _FRAMES if text.startswith(("File ", "Cell ")) or " in " in text else ():
        if match := pattern.match(text):
            number = int(match["number"]) if match["number"] else None
            function = (match["function"] or "").rpartition(".")[2]
            frame = Frame(match["path"].replace("\\", "/"), number, function)
            return Shape(FRAME, text, indent, frame, rest=text[match.end() :].strip())
    if not text[0].isalpha():
        if _DECORATION.match(text):
            return Shape(DECORATION, text)
        if pointed := _POINTED.match(text[:_LONGEST_POINTED]):
            return Shape(POINTED, pointed["source"])
    if match := _EXCEPTION.match(text):
        name, module, message = match["name"], match["module"], match["message"]
        is_certain = (name.endswith(_EXCEPTION_ENDINGS) or "Error_" in name) and (
            name != "Error" or bool(module)
        )
        is_certain = is_certain and (bool(module) or not name[0].islower())  # NCCL's are part of a message.
        is_class = (name[0].isupper() or name in ("error", "timeout", "gaierror")) and not name.isupper()
        if name.endswith("Warning") or module.startswith("self."):
            is_class = False
        if is_certain or (is_class and (module or (message and _CAMEL_CASE.fullmatch(name)))):
            return Shape(
                EXCEPTION, text, indent, exception=name, rest=(message or "").strip(), is_certain=is_certain
            )
    return Shape(TEXT, text, indent)


def _without_emphasis(text: str) -> str:
    if text.startswith("*** "):  # A signal handler's line.
        return text
    for mark in ("**", "`"):
        if text.startswith(mark) and text.endswith(mark) and text.count(mark) % 2 == 0:
            text = text[len(mark) : -len(mark)].strip()
    return text
