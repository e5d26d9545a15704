"""Offer a log's lines to every reader of evidence."""

from __future__ import annotations

from vllm_triage.evidence.containers import ContainerReader
from vllm_triage.evidence.kernel import KernelReader
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.notices import NoticeReader
from vllm_triage.evidence.reader import Reader
from vllm_triage.evidence.slurm import SacctReader
from vllm_triage.evidence.stacks import READERS as STACK_READERS
from vllm_triage.parsing.tokenizer.records import LinePrefix

READERS: tuple[type[Reader], ...] = (*STACK_READERS, KernelReader, NoticeReader, SacctReader, ContainerReader)


class EvidenceListener:
    """The parser's `LineListener`, for one text."""

    triggers = tuple(trigger for each in READERS for trigger in each.triggers)

    def __init__(self, source: str | None) -> None:
        self._readers = [each(source) for each in READERS]

    @property
    def is_open(self) -> bool:
        return any(each.is_open for each in self._readers)

    def wants(self, text: str) -> bool:
        return any(map(text.__contains__, self.triggers))

    def read(self, number: int, prefix: LinePrefix, text: str) -> bool:
        for reader in sorted(self._readers, key=lambda each: not each.is_open):
            is_offered = reader.is_open or any(map(text.__contains__, reader.triggers))
            if is_offered and reader.read(number, prefix, text):
                return True
        return False

    def observations(self) -> list[Observation]:
        return [each for reader in self._readers for each in reader.observations()]
