"""The body of a server's error answer, as `curl` or a script prints it on a line of its own."""

from __future__ import annotations

import re

from vllm_triage import lazy

ANSWER_HINTS = ('"error"', "'error'", '{"detail"', "{'detail'")
_LONGEST_BODY = 8000
_LONGEST_LABEL = 45
_TEXT = r"""(?P<quote>["'])(?P<%s>(?:\\.|(?!(?P=quote))[^\\])*)(?P=quote)"""
# Before it may stand the status, a label, or the `data:` of a stream.
_OPENING = (
    r"""(?:[\w<\[\]>: ]{1,40} )?(?:b')?\{ ?["']"""
    r"""(?:error["']: ?\{ ?["']|object["']: ?["']error["'], ?["'])message["']: ?"""
)
_BODY = lazy.pattern(
    _OPENING
    + _TEXT % "message"
    + r""", ?["']type["']: ?["'](?P<type>[\w ]*)["'], ?["']param["']: ?(?:["'](?P<param>[\w.]+))?"""
)
# This refusal ends in the request's media, so it is often too long to read whole, or cut where pasted.
_CUT_BODY = lazy.pattern(_OPENING + r'"(?P<message>Failed to apply (?:\\.|[^"\\])*)\\?$')
# What `/v1/messages` answers, in Anthropic's form.
_OTHER_BODY = lazy.pattern(
    r'\{"type": ?"error", ?"error": ?\{"type": ?"(?P<type>\w+)", ?"message": ?' + _TEXT % "message"
)
# A line of `vllm run-batch`'s output, up to the answer that it holds.
_BATCH_LINE = lazy.pattern(r'\{"id": ?"vllm-\w+", ?"custom_id":.{1,400}?"body": ?null\}, ?"error": ?(?=\{)')
# The web framework's own answers.
_BARE_BODY = lazy.pattern(
    r"""(?:\d{3} )?(?:b')?\{["'](?:detail|error)["']: ?"""
    r"""["'](?:Not Found|Method Not Allowed|Unauthorized)["']\}"""
)
# What clients raise for the types that are no class: the web framework's phrase for a status, or Anthropic's.
_CLASSES = {
    "Bad Request": "BadRequestError",
    "Unprocessable Entity": "UnprocessableEntityError",
    "invalid_request_error": "BadRequestError",
}
_ESCAPE = lazy.pattern(r"""\\([n"'\\])""")


def error_answer(text: str) -> tuple[str | None, str] | None:
    """The error's type, where it has one, and its message as OpenAI's client would end it."""
    if "{" not in text[:_LONGEST_LABEL]:
        return None
    if batch := _BATCH_LINE.match(text):
        text = text[batch.end() :]
    if bare := _BARE_BODY.match(text):
        return None, bare[0]
    bodies = (each.match(text, 0, _LONGEST_BODY) for each in (_BODY, _OTHER_BODY, _CUT_BODY))
    if not (body := next(filter(None, bodies), None)):
        return None
    message = _ESCAPE.sub(lambda found: "\n" if found[1] == "n" else found[1], body["message"])
    if body.groupdict().get("param") and "(parameter=" not in message:
        message += f" (parameter={body['param']})"
    kind = body.groupdict().get("type", "BadRequestError")
    return (kind if re.fullmatch(r"[A-Z]\w+", kind) else _CLASSES.get(kind)), message
