"""Find the settings that a message names, and the values written with them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.features import mark_features
from vllm_triage.advice.steps.words.phrases import MARK, MOST_MARKS, phrase
from vllm_triage.advice.steps.words.roles import assign_roles
from vllm_triage.advice.steps.words.sentence import Mention, Sentence
from vllm_triage.advice.steps.words.settings import VARIABLE, Settings
from vllm_triage.knowledge.nearest import as_json, nearest_value
from vllm_triage.knowledge.releases import canonical_flag, describe_option
from vllm_triage.knowledge.spelling import flag_for, name_for, scalar
from vllm_triage.knowledge.tables import table
from vllm_triage.redaction import is_secret_name

_MOST_SENTENCES = 20
_NO_WORDS = lazy.pattern(
    rf"\[type=.*|'input\\*': .*|['\"], 'type': '\w+Error'.*"
    r"|^argument \S+: \d+ validation errors? for \w+$"
    rf"|For further information visit.*|^Value error, |(?<=\. )(?:Fix|Hint|Workaround): |{MARK}",
    re.MULTILINE,
)
_TENSOR = lazy.pattern(r"\btensor\([^()]{0,400}\)")  # Its `dtype=` is no option.
_SENTENCE_END = lazy.pattern(
    r"(?<!e\.g)(?<!i\.e)[.!?](?:\s+|$|(?=[A-Z][a-z]+ ))|\n(?![-a-z])| \u2014 |: (?=set \W)"
    r"|; (?!got|found|[^()]{0,80}\) [a-z])"  # Not within an aside, after which the sentence goes on.
)
_NAME = lazy.pattern(
    r"(?<![\w./$-])(?P<quote>[`'\"]?)(?P<name>(?:--)?[A-Za-z][\w-]{1,80}(?:\.[a-z]\w{0,60}){0,3})(?![\w/*])"
)
_VALUE = lazy.pattern(
    r"(?P<close>[`'\"]?)(?: \((?P<stated>[^()\s]{1,80})\)"
    r"|(?P<joiner> ?==? ?| (?:(?:must|should) be set to|must be|(?:is )?set to|to be|to at least|to|is) | )"
    r"(?P<open>[`'\"]?)(?P<value>\{.{1,400}\}|-?[\w.:/+-]{0,200}\w)(?:(?P=open))[`'\"]?)"
)
_MORE_VALUES = lazy.pattern(r"""(?:(?:,|,? or) ['"`][\w.-]{1,80}['"`]){1,20}""")
_BOUND = lazy.pattern(r"`? ?([<>]=?) ?(\d{1,9})(?![\w.]| [+*])`?")
# A field of the checkpoint's config, or a connector's, may be named like an option.
_IN_OTHER_CONFIG = lazy.pattern(
    r"\W?(?:=\S+)? in (?:the (?P<option>(?:[\w'-]+ ){1,2}config)|(?P<holder>\w+_extra_config)|config\.json)"
)
# A plugin's keys are in no table, so only the message tells where they go.
_ADDITIONAL_KEY = lazy.pattern(r"=\w+`? (?:in|via|through) `?(?:--)?additional[-_]config\b`?")
# As in `max_loras (--max-loras)`.
_SAID_TWICE = lazy.pattern(r"\b(\w+) \((--[\w-]+)\)")
# As in `-cc.mode`, which is read like the field `compilation_config.mode`.
_DOTTED_FLAG = lazy.pattern(r"(?<![\w-])(?:-cc|-ac|-sc|--[a-z-]+-config)(?=\.[a-z])")
_PRONOUN = lazy.pattern(
    r"(?i:(?<=set )it(?= to )|(?<=disable )it(?! with| by| via)"
    r"|(?:(?<=omit )|(?<=unset )|(?<=remove )|(?<=drop ))(?:it|this))\b"
)
_ALTERNATIVES = lazy.pattern(r"[A-Z_]+(?:/[A-Z_]+)+")
_QUOTE = lazy.pattern("[`'\"](?!t )")
_LITERALS = {"True": True, "true": True, "False": False, "false": False}
# Words that are also options, and that every other message has.
_NEVER_MEANT = {"--model", "--config", "--help"}


def read_sentences(case: Case) -> list[Sentence]:
    if case.is_diagnosed and not case.is_from_vllm:
        return []  # A library's remedy is general, and the signature knows whether it holds in vLLM.
    message = _SAID_TWICE.sub(_once, _NO_WORDS.sub("", _TENSOR.sub("[…]", case.message)))
    message = _DOTTED_FLAG.sub(lambda found: name_for(canonical_flag(found[0])), message)
    texts = [" ".join(each.split()) for each in _SENTENCE_END.split(message)]
    sentences = [
        Sentence(text) for text in texts[:_MOST_SENTENCES] if text and not phrase("asides").search(text)
    ]
    subject: Mention | None = None
    for sentence in sentences:
        sentence.skeleton = "".join(_with_marks(sentence, case, subject))
        if case.is_from_vllm and not case.is_diagnosed:
            mark_features(sentence, case.settings)
        sentence.skeleton = _QUOTE.sub("", sentence.skeleton)
        if sentence.mentions:
            assign_roles(sentence)
        subject = subject or next((each for each in sentence.mentions if not each.feature), None)
    return sentences


def _once(found: re.Match[str]) -> str:
    return found[2] if flag_for(found[1]) == found[2] else found[0]


def _with_marks(sentence: Sentence, case: Case, subject: Mention | None) -> Iterator[str]:
    """`subject` is the message's first setting, which is what a later `it` means."""
    text, done = sentence.text, 0
    for found in _NAME.finditer(text):
        is_dumped = (
            found["quote"] in ("'", '"')
            and text.startswith(f"{found['quote']}: ", found.end())
            and "{" in text[: found.start()]
        )
        is_listed = found["name"].isalpha() and text.endswith("[", 0, found.start())
        if found.start() < done or is_dumped or is_listed or len(sentence.mentions) >= MOST_MARKS // 2:
            continue
        subject = subject or next(iter(sentence.mentions), None)
        is_pronoun = subject and _PRONOUN.match(text, found.start())
        if holder := _ADDITIONAL_KEY.match(text, found.end()):
            key_of_plugin = Mention(f"--additional-config.{found['name']}", found["name"])
            _read_value(key_of_plugin, text, found, case.settings)
            yield text[done : found.start()] + sentence.marked(key_of_plugin)
            done = holder.end()
            continue
        elsewhere = _IN_OTHER_CONFIG.match(text, found.end())
        option = elsewhere and case.settings.for_class(elsewhere["option"] or "")
        if elsewhere and found["name"][0] != "-" and not option:
            if key := case.settings.given_key(f"{elsewhere['holder']}.{found['name']}"):
                yield text[done : found.start()] + sentence.marked(Mention(key, found["name"]))
                done = elsewhere.end()
            continue
        is_code = bool(found["quote"]) or text.startswith("=", found.end()) or _is_given(found, case)
        mention = (
            Mention(subject.name, found["name"])
            if subject and is_pronoun
            else _resolve(found["name"], is_code, case, option or case.scope)
        )
        if mention:
            end = _read_value(mention, text, found, case.settings)
            yield text[done : found.start()] + sentence.marked(mention)
            done = end
    yield text[done:]


def _is_given(word: re.Match[str], case: Case) -> bool:
    """A plain word such as `dtype` is the option only if the user gave that, and nothing else's is meant."""
    flag, readers = f"--{word['name']}", table("readers")
    if flag not in case.settings.given or flag in readers["untraced"] or "config.json" in case.message:
        return False
    is_a_section = word.string.startswith(" config", word.end())  # As in `quantization config`.
    return not is_a_section and not re.search(rf"(?i)(?:{readers['owners']}) $", word.string[: word.start()])


def _resolve(word: str, is_code: bool, case: Case, scope: str | None) -> Mention | None:
    settings, name = case.settings, None
    is_field = word.rpartition(".")[2].islower() and (is_code or "_" in word or word.count("-") > 1)
    if word.startswith("--"):
        return _flag(word, settings)
    if VARIABLE.fullmatch(word):
        is_variable = describe_option(word) or word in settings.given or _is_called_a_variable(word, case)
        name = word if is_variable else None
    elif is_field and case.is_from_vllm:
        name = settings.for_field(word.replace("-", "_"), scope)
        key = settings.given_key(word)
        if (
            key
            and name not in settings.given
            and (key.split(".")[-2] in case.message or (not name and f"{word}=" in case.message))
        ):
            name = key  # The message speaks of the key's object, or writes the key with a value.
        name = None if case.is_of_a_benchmark and name not in settings.given else name
        name = None if name and settings.is_usual(name) and not case.surely_means(name) else name
    return Mention(name, word) if name and name not in _NEVER_MEANT else None


def _flag(word: str, settings: Settings) -> Mention | None:
    name = canonical_flag(word)
    if settings.exists(name):
        return None if name in _NEVER_MEANT else Mention(name, word)
    # Messages also invent `--disable-x` for `--no-enable-x`.
    positives = (name.replace("--no-", "--"), name.replace("--disable-", "--enable-"))
    positive = next((each for each in positives if settings.exists(each) and settings.is_switch(each)), None)
    return Mention(positive, word, False) if positive else None


def _is_called_a_variable(word: str, case: Case) -> bool:
    """For those of other libraries, which no table has."""
    if (
        word.startswith("VLLM_")
        and case.is_from_vllm
        and case.failure.link.subject.raised_by not in (None, "vllm")
    ):
        return True  # A plugin's own.
    pattern = rf"(?i:set|setting|export|requires|use) `?{word}=|^{word} must|(?<!not )(?i:unset) `?{word}\b"
    pattern += rf"|{word}(?:=\w+)?\W{{1,2}}env|(?:variable|var) \W?{word}\b"
    return re.search(pattern, case.message) is not None


def _read_value(mention: Mention, text: str, name: re.Match[str], settings: Settings) -> int:
    """Where the mention ends, with its value if one follows."""
    if bound := _BOUND.match(text, name.end()):
        mention.bound = (bound[1], int(bound[2]))
        return bound.end()
    found = _VALUE.match(text, name.end())
    if not found or mention.value is not None or is_secret_name(mention.name):
        return name.end()
    if found["stated"]:
        mention.stated = scalar(found["stated"].strip("'\""))
        return found.end()
    word, joiner = found["value"], found["joiner"].strip()
    word = word.partition("/")[0] if _ALTERNATIVES.fullmatch(word) else word
    value = as_json(word) if word[0] == "{" else _LITERALS.get(word, scalar(word))
    is_quoted = bool(found["open"] or (name["quote"] and not found["close"]))
    is_bare_word = not joiner and not mention.written.startswith("--")
    if word in ("N", "None") or word.startswith("--") or (not joiner and settings.is_switch(mention.name)):
        return name.end()
    if "=" not in joiner and not _looks_like_value(mention, value, is_quoted, is_bare_word, settings):
        return name.end()
    if joiner.startswith("is") or (is_bare_word and not _is_choice(mention.name, value, settings)):
        mention.stated = value
    else:
        mention.value = _meant(mention, value, _MORE_VALUES.match(text, found.end()), settings)
        mention.role = "need" if "must" in joiner or "should" in joiner else mention.role
    return found.end()


def _meant(mention: Mention, first: Any, more: re.Match[str] | None, settings: Settings) -> Any:
    """Of `'a' or 'b'`, the one that the user's own value comes nearest."""
    given = settings.given.get(mention.name)
    if not more or not isinstance(given, str):
        return first
    return nearest_value(given, [str(first), *re.findall(r"['\"`]([\w.-]+)['\"`]", more[0])]) or first


def _looks_like_value(
    mention: Mention, value: Any, is_quoted: bool, is_bare_word: bool, settings: Settings
) -> bool:
    if not isinstance(value, str) or is_quoted:
        return True
    is_flag_value = mention.written.startswith("--") and not value.isalpha() and not settings.for_field(value)
    takes = settings.accepted(mention.name)
    # Without a list of choices, a backend's name is told from the next word by the option's own name.
    is_backend = (
        mention.written.endswith("-backend")
        and not (takes and takes.choices)
        and value not in table("phrases")["fillers"]
        and not phrase("verbs").fullmatch(value)
    )
    return _is_choice(mention.name, value, settings) or (not is_bare_word and (is_flag_value or is_backend))


def _is_choice(name: str, value: Any, settings: Settings) -> bool:
    takes = settings.accepted(name)
    return bool(takes and isinstance(value, str) and value in takes.choices)
