"""Read what a person wrote or pasted around a log: an issue's form, a command, exported variables."""

from __future__ import annotations

import re

from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.facts.collection import FactSheet
from vllm_triage.parsing.facts.command_line import PastedCommand, exported_variables

_MOST_BACKGROUND_FACTS = 200
_HEADING_CHARS = 200


class ProseReader:
    """Takes the lines that no logger wrote. `facts` belong to the whole text, and to no one run."""

    def __init__(self) -> None:
        self.facts = FactSheet()
        self.is_question = False
        self._command = PastedCommand()
        self._issue_heading = re.compile(table("log_lines")["issue_headings"])

    @property
    def is_open(self) -> bool:
        return self._command.is_open

    def read(self, text: str, is_fence: bool, is_serving: bool) -> None:
        if not self.is_question and not is_serving:  # A server's output may be a model's Markdown.
            self.is_question = is_fence or bool(self._issue_heading.search(text[:_HEADING_CHARS]))
        has_room = len(self.facts.values) < _MOST_BACKGROUND_FACTS
        for variable in exported_variables(text) if has_room and "=" in text else ():
            self.facts.note(*variable)
        if self._command.is_open or "vllm" in text or " run " in text or text.endswith(" \\"):
            self._command.read(text)
            self.facts.command = self._command.text
