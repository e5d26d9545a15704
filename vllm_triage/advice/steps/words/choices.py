"""The list of valid values that a refusal gives."""

from __future__ import annotations

from vllm_triage import lazy

_LISTING = lazy.pattern(
    r"(?i)(?:^|[.;,] |\n| (?=one of (?:the )?following))(?P<label>one of (?:the )?following:"
    r"|(?:the )?(?:valid|supported|available|allowed)\b[\w -]{0,40}?(?: are:?|:)"
    r"|(?:expected|must be|choose) (?:one of|from):?) "
    r"(?P<choices>.{1,3000}?)(?=\.?(?:$|\s\[type=|\s\(parameter=|['\"], 'type': )|\.\s)"
)
_WRAPPING = lazy.pattern(r"(?:dict_keys\()?[\[({](?P<inner>.*?)[\])}]\)?")
_LONGEST_LIST = 300


class Listing(lazy.NamedTuple):
    """`complaint` is the message up to the list."""

    complaint: str
    label: str
    choices: str

    def shortened(self, refused: str) -> str:
        """Of a long list, as many as are worth reading, those that hold the refused value first."""
        bare = _WRAPPING.fullmatch(self.choices)
        choices = bare["inner"] if bare else self.choices
        if len(choices) <= _LONGEST_LIST:
            return choices
        ranked = sorted(choices.split(", "), key=lambda each: refused.lower() not in each.lower())
        return f"{', '.join(ranked)[:_LONGEST_LIST].rpartition(', ')[0]}, …"


def listing_in(message: str) -> Listing | None:
    found = _LISTING.search(message)
    return Listing(message[: found.start()], found["label"], found["choices"]) if found else None


def is_for_the_user(name: str) -> bool:
    """Of the backends that a message lists, few may run here, and vLLM knows which."""
    return not name.endswith("-backend")
