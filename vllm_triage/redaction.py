"""Make log text safe to show: no secrets, and nothing that a terminal would act on."""

from __future__ import annotations

import re
from collections.abc import Iterable

REDACTED = "[redacted]"
SECRET_NAME = (
    r"(?i:api[-_ ]?keys?|secret(?:[-_]?(?:access[-_]?)?key)?|passw(?:or)?d|passphrase|access[-_]?key"
    r"(?:[-_]?id)?"
    r"|private[-_]?key|account[-_]?key|credentials?|(?:hf|hub|auth|access|api|session|security|bearer"
    r"|refresh)[-_]?token)"
    r"|_(?:TOKEN|PASS|PWD)|(?<![\w -])(?i:token)|(?<= )token(?==)"
)
_NO_SECRET = r"(?!\$|None\b|null\b|[Tt]rue\b|[Ff]alse\b|\[redacted\]|\d{1,7}\b)"
_NAME_HINTS = (
    *(f"{kind}{gap}key" for kind in ("api", "access", "private", "account") for gap in ("", "_", "-", " ")),
    *(f"token{end}" for end in "=: '\"\\"),
    *("secret", "passw", "passph", "_pass", "_pwd", "credential"),
)
_ASSIGNED = rf"(?:{SECRET_NAME})\\?['\"]?(?: ?= ?|: ?)"
# Each pattern, after the lower-case texts of which it needs one.
_SECRETS = (
    (
        ("hf_", "_org_", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "_pat_", "glpat-", "nvapi-", "xox", "aiza"),
        r"(?P<secret>\b(?:hf_|api_org_|gh[pousr]_|github_pat_|glpat-|nvapi-|xox[abprs]-|AIza)"
        r"(?=[a-z_]{0,60}[A-Z\d]|[a-z]{30})[\w-]{16,})",
    ),
    (
        ("sk-", "akia", "asia", "eyj"),
        r"(?P<secret>\bsk-[\w-]{8,}|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b|\beyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
    ),
    (
        ("-----begin",),
        r"(?P<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]{0,30}KEY-----|\Z))",
    ),
    (
        ("bearer", "authorization"),
        r"(?:\bBearer|(?i:authorization)\W{1,4}(?i:bearer|basic|token)) +(?!token\b|\$)"
        r"(?P<secret>[\w.~+/=-]{6,})",
    ),
    (("@",), r"://[^\s/:@]{0,200}:(?P<secret>[^\s/]{1,400})@"),
    (("@",), r"://(?P<secret>[\w-]{20,400})@"),
    (
        ("?", "&"),
        r"(?i)[?&](?:[\w-]{0,30}(?:signature|credential|token|key|key-pair-id)|sig|policy)="
        r"(?P<secret>[^\s&'\"<>]+)",
    ),
    (_NAME_HINTS, rf"{_ASSIGNED}(?P<secret>\[['\"][^\]]{{0,2000}}\])"),
    (_NAME_HINTS, rf"{_ASSIGNED}\\?(?P<quote>['\"]){_NO_SECRET}(?P<secret>(?:(?!(?P=quote)).)+)"),
    (
        _NAME_HINTS,
        rf"(?:{SECRET_NAME})(?: ?= ?|: ){_NO_SECRET}(?P<secret>[^\s'\",&)\[][^\s'\",&]{{3,}}(?<!\)))",
    ),
    (
        ("--api", "--hf", "--token", "--password"),
        r"--(?:api[-_]key|hf[-_]token|token|password) +(?![-$]|['\"]\$)"
        r"(?P<secret>'[^']+'|\"[^\"]+\"|[^\s`]{4,}(?: +(?=[a-z]{0,40}[\dA-Z_-])\w[\w-]{7,})*)",
    ),
)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_HOME = re.compile(r"(/home\d?/|/Users/|[A-Za-z]:\\+Users\\+)[^/\\\s'\"`:,)]+")
_SHORTEST_KNOWN_SECRET = 6


class Redactor:
    """`known` are secrets from the user's own arguments, which may turn up anywhere in any shape."""

    def __init__(self, known: Iterable[str] = ()) -> None:
        self._known = sorted(
            {each for each in known if len(each) >= _SHORTEST_KNOWN_SECRET}, key=len, reverse=True
        )

    def clean(self, text: str, limit: int | None = None) -> str:
        # Secrets go before the cut, which could leave half of one that no pattern knows.
        for secret in self._known:
            text = text.replace(secret, REDACTED)
        lowered = text.lower()
        for hints, pattern in _SECRETS:
            if any(map(lowered.__contains__, hints)):
                text = re.sub(pattern, _hide, text)
        text = printable(text)
        return text if limit is None or len(text) <= limit else text[: limit - 1].rstrip() + "…"


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\t", " "))


def hide_home_names(text: str) -> str:
    return _HOME.sub(r"\1USER", text)


def _hide(match: re.Match[str]) -> str:
    start, end = (position - match.start() for position in match.span("secret"))
    return match[0][:start] + REDACTED + match[0][end:]
