"""What the catalogue can tell the parser while a log is read, before a run's facts are known."""

from __future__ import annotations

from functools import cached_property

from vllm_triage.parsing.facts.collection import settle
from vllm_triage.parsing.failures.model import Failure
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.signatures.matching import Context, Subject, all_matches


class CatalogueScreen:
    """The parser's `Screen`."""

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.watched_in = catalogue.watched_in
        self.watches = catalogue.watches
        self.phrases_in = catalogue.phrases_in

    def __deepcopy__(self, memo: object) -> CatalogueScreen:
        return self

    def makes_failure(self, pattern: str) -> bool:
        return pattern in self.catalogue.failure_lines

    def is_wait(self, pattern: str) -> bool:
        return pattern in self.catalogue.waiting_lines

    def ending_roles(self, failure: Failure) -> set[str]:
        errors = [failure.errors[-1], *([failure.header] if failure.header else [])]
        subjects = (Subject(error, error.frames, failure.first.phase) for error in errors)
        return {
            match.signature.role
            for each in subjects
            for match in all_matches(each, self._context, self.catalogue.endings)
        }

    @cached_property
    def _context(self) -> Context:
        return Context(self.catalogue, settle([], []), {})
