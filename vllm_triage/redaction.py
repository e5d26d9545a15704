"""Make log text safe to show: no secrets, and nothing that a terminal would act on."""

from __future__ import annotations

import re
from collections.abc import Iterable

from vllm_triage import lazy

REDACTED = "[redacted]"
# How the name of a secret ends: of a variable, an option, a key or a header.
SECRET_NAME = (
    r"(?i:api[-_ ]?keys?|secret(?:[-_]?(?:access[-_]?)?key)?|passw(?:or)?d|passphrase"
    r"|access[-_]?key(?:[-_]?id)?|(?:private|account|auth|licen[cs]e|signing|master|encryption|admin)"
    r"[-_]?key|subscription[-_]key|credentials?"
    r"|(?:hf|hub|auth|access|api|session|security|bearer|refresh|admin|sas)[-_]?token)"
    r"|(?<!_CACHE)(?<!_[BE]OS)(?<!_PAD)_(?:TOKEN|KEYS?|PASS|PWD|PAT|DSN)"
    r"|(?:SECRET|PASSWORD|API_KEY|HF_TOKEN)_(?:VALUE|READ|WRITE|PROD|DEV|OLD|NEW|\d{1,2})"
    r"|(?<![\w -])(?i:token)|(?<= )token(?==)"
)
# A tokenizer's special tokens are no secrets.
_SECRET_FLAG = (
    r"--(?=\w)(?:[\w-]{0,40}[-_])?(?<![be]os.)(?<!pad.)(?<!unk.)(?<!stop.)(?<!per.)"
    r"(?:keys?|token|secret|passw(?:or)?d|passphrase|credentials?|auth)"
)
_NO_SECRET = r"(?!\$|None\b|null\b|[Tt]rue\b|[Ff]alse\b|\[redacted\]|\d{1,7}(?![\w-])|\*\*\*)"
# What stands where a value might, in a sentence or a line of code: a common word, a `<tag>`, or a call.
_NO_VALUE = (
    r"(?!(?:and|or|is|to|with|when|option|above|must|requires|expected|unable|check|please|invalid|missing"
    r"|required|failed|authentication|token)[.,:;]?(?![^\s'\")])|could match -"
    r"|<[\w| ]{1,60}>|(?<= = )[\w.]{1,60}\()"
)
_NAME_HINTS = (
    *(f"key{end}" for end in "s=: '\"\\_-"),
    *(f"token{end}" for end in "=: '\"\\\n\t_"),
    *("secret", "passw", "passph", "_pass", "_pwd", "_pat", "_dsn", "credential", "auth", "key\n"),
)
_QUOTE = r"\\{0,3}['\"]"
# Tables and `kubectl describe` pad their values into a column.
_EQUALS = r" {0,40}=>? {0,40}|: {1,60}|\t"
# Between an option and its value, which a list or a shell's `\` may put on the next line.
_NEXT_WORD = r" +|=| *\\?\n {0,40}(?:- )?"
# `name=`, `name: `, `'name': ` and `environ["name"] = `.
_ASSIGNED = rf"(?:{SECRET_NAME})(?:{_QUOTE}\]?)?(?:{_EQUALS}|:)(?:SecretStr\()?"
_QUOTED = rf"b?\\{{0,3}}(?P<quote>['\"]){_NO_SECRET}(?P<secret>(?:(?!\\{{0,3}}(?P=quote)).){{1,4000}})"
_BARE = rf"{_NO_SECRET}{_NO_VALUE}(?P<secret>[^\s'\",&)\[\\][^\s'\",&]{{3,}}(?<!\)))"
# Each pattern, after the lower-case texts of which it needs one.
_SECRETS = (
    # By shape.
    (
        ("hf_", "_org_", "ghp_", "gho_", "ghu_", "ghs_", "ghr_", "_pat_", "glpat-", "nvapi-", "xox", "aiza"),
        r"(?P<secret>\b(?:hf_|api_org_|gh[pousr]_|github_pat_|glpat-|nvapi-|xox[abprs]-|AIza)"
        r"(?!(?:[a-z]{1,15}_){2})(?=[a-z_]{0,60}[A-Z\d]|[a-z]{30})[\w-]{16,}(?:\.[\w-]{8,})*)",
    ),
    (("ghs_",), r"(?P<secret>\bghs_\d[\w-]{0,400}(?:\.[\w-]{2,})+)"),
    (
        ("sk-", "akia", "asia", "eyj"),
        r"(?P<secret>(?<![\w-])(?:(?<!\w/)sk-[\w-]{8,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)"
        r"|\bsk-[\w-]{24,}|\b(?:AKIA|ASIA)[A-Z0-9]{16}\b)",
    ),
    (
        ("-----begin",),
        r"(?P<secret>-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----(?s:.*?)(?:-----END [A-Z ]{0,30}KEY-----|\Z))",
    ),
    # By position: in a header, an address, or after an option.
    (
        ("bearer", "authorization"),
        rf"(?:\bBearer|(?i:authorization)[\Wb]{{1,12}}(?i:bearer|basic|token|api-?key)) +{_NO_VALUE}"
        r"(?P<secret>[\w.~+/=-]{6,})",
    ),
    (
        ("authorization", "cookie"),
        rf"(?i:authorization|cookies?){_QUOTE}[:,] ?(?!b?{_QUOTE}\w+ (?:\[redacted|\$)){_QUOTED}",
    ),
    (("cookie",), r"(?i:\bcookie): ?(?P<secret>[\w.-]{1,80}=[^\s'\"]+(?:(?<=;) [^\s'\"]+)*)"),
    (("cookie",), r"(?i:\bcookies)(?:=|\W{1,3} ?)\{(?P<secret>[^}]{1,2000})"),
    (("@",), r"://[^\s/:@]{0,200}:(?!\d{1,5}/)(?P<secret>[^\s'\"]{1,400})@(?=[\w.\[-])"),
    (("@",), r"://[^\s/:@]{0,200}:(?P<secret>[^\s/]{1,400})@"),
    (("@",), r"://(?P<secret>[\w-]{20,400})@"),
    (
        ("@",),
        r"(?<![^\s='\"(])(?!mailto:)[\w.-]{1,80}:(?!//)(?P<secret>[^\s'\"]{4,200})@"
        r"(?!sha\d)(?=[\w-]{1,63}(?:\.[\w-]|:\d))",
    ),
    (("login",), r"\blogin .{0,200}?(?<= )-p +['\"]?(?![$-])(?P<secret>[^\s'\"]+)"),
    (("curl",), r" (?:-u|--user) +['\"]?[\w.@-]{1,80}:(?!\$)(?P<secret>[^\s'\"]+)"),
    (
        ("?", "&"),
        r"(?i)[?&](?:[\w-]{0,30}(?:signature|credential|token|key|key-pair-id)|sig|policy)="
        r"(?P<secret>[^\s&'\"<>]+)",
    ),
    (
        _NAME_HINTS,
        rf"{_SECRET_FLAG}{_QUOTE},\s{{0,40}}{_QUOTE}(?!--){_NO_SECRET}"
        rf"(?P<secret>[^'\"\\]+(?:{_QUOTE}, ?{_QUOTE}(?!-)[^'\"\\]+){{0,8}})",
    ),
    (
        _NAME_HINTS,
        rf"{_SECRET_FLAG}(?:{_NEXT_WORD})(?![-$]|['\"]\$|[A-Z_]+\]){_NO_SECRET}{_NO_VALUE}"
        r"(?P<secret>'[^']+'|\"[^\"]+\"|[^\s`'\"]{4,}(?: +(?=[a-z]{0,40}[\dA-Z_-])\w[\w-]{7,})*)",
    ),
    # By name.
    (_NAME_HINTS, rf"{_ASSIGNED}(?P<secret>\[{_QUOTE}[^\]]{{0,2000}}\])"),
    (_NAME_HINTS, rf"{_ASSIGNED}{_QUOTED}"),
    # In a shell's `NAME=value`, only a space ends the value.
    (_NAME_HINTS, rf"(?:PASSWORD|PASSWD|_PASS|_PWD)={_NO_SECRET}(?P<secret>[^\s'\"]+[,&][^\s'\"]+)"),
    (_NAME_HINTS, rf"(?:{SECRET_NAME})(?:{_EQUALS}){_BARE}"),
    (_NAME_HINTS, rf"\(b?{_QUOTE}[\w-]{{0,60}}(?:{SECRET_NAME}){_QUOTE}, ?{_QUOTED}"),
    # A variable as Kubernetes and ECS list it.
    (
        _NAME_HINTS,
        rf"(?:{SECRET_NAME})(?:{_QUOTE})?,?\s{{1,40}}(?:{_QUOTE})?value(?:{_QUOTE})?[:=] ?{_QUOTED}",
    ),
    (_NAME_HINTS, rf"(?:{SECRET_NAME})(?:{_QUOTE})?,?\s{{1,40}}value: {_BARE}"),
)
# Names such as `cache_key` and `x_token` mostly hold no secret, so there the value must look like one too.
_DOUBTFUL_NAME = (
    rf"(?i:[a-z][-_ ](?:key|token|auth)(?: provided)?|authorization|bearer|login\()"
    rf"(?:{_QUOTE})?(?: ?= ?|: ?| )?(?:{_QUOTE})?(?<![\w+/-])"
    r"(?P<secret>[\w+/=-]{16,400})"
)
_RANDOM_SHARE = 0.25
_UNPRINTABLE = lazy.pattern(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_HOME = lazy.pattern(r"(/home\d?/|/Users/|[A-Za-z]:\\+Users\\+)[^/\\\s'\"`:,)]+")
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
        nameless = None  # The patterns that need a secret's name are slow, and one search rules them all out.
        for hints, pattern in _SECRETS:
            if not any(map(lowered.__contains__, hints)):
                continue
            if SECRET_NAME in pattern and (text == nameless or not re.search(SECRET_NAME, text)):
                nameless = text
            else:
                text = re.sub(pattern, _hide, text)
        if any(map(lowered.__contains__, ("key", "token", "auth", "bearer", "login"))):
            text = re.sub(_DOUBTFUL_NAME, _hide_if_random, text)
        text = printable(text)
        return text if limit is None or len(text) <= limit else text[: limit - 1].rstrip() + "…"


def is_secret_name(name: str) -> bool:
    """Of a variable or an option."""
    return bool(re.search(rf"(?:{SECRET_NAME})$", name) or re.fullmatch(_SECRET_FLAG, name))


def looks_secret(value: str) -> bool:
    """Whether a value of unknown purpose has a secret's shape, or is one long run of random characters."""
    return Redactor().clean(value) != printable(value) or _is_random(value)


def _is_random(value: str) -> bool:
    """Words and numbers seldom switch between small letters, capitals and digits; a key does all the time."""
    if not re.fullmatch(r"[\w+=-][\w+/=-]{15,}", value, re.ASCII) or value.startswith(("GPU-", "MIG-")):
        return False
    longest = max(re.split(r"[/_-]", value), key=len)
    switches = len(re.findall(r"[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])", longest))
    is_uuid = re.fullmatch(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}", value)
    return bool(is_uuid) or (len(longest) >= 12 and switches >= _RANDOM_SHARE * len(longest))


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\t", " "))


def hide_home_names(text: str) -> str:
    return _HOME.sub(r"\1USER", text)


def _hide_if_random(match: re.Match[str]) -> str:
    return _hide(match) if _is_random(match["secret"]) else match[0]


def _hide(match: re.Match[str]) -> str:
    start, end = (position - match.start() for position in match.span("secret"))
    return match[0][:start] + REDACTED + match[0][end:]
