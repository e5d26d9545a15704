"""A failure while its lines are still being read. Nothing outside parsing sees one."""

from __future__ import annotations

from vllm_triage.lazy import dataclass
from vllm_triage.parsing.failures.model import Error, Failure, Form, Mark
from vllm_triage.parsing.tokenizer.records import Process


@dataclass(slots=True, eq=False, repr=False)
class FailureDraft:
    """The fields of `Failure`, still open to change."""

    form: Form
    errors: list[Error]
    first: Mark
    last: Mark
    processes: list[Process]
    header: Error | None = None
    level: str = ""
    time: str = ""
    ends_process: bool = False
    count: int = 1

    def frozen(self) -> Failure:
        return Failure(
            self.form,
            tuple(self.errors),
            self.first,
            self.last,
            tuple(each.frozen() for each in self.processes),
            self.header,
            self.level,
            self.time,
            self.ends_process,
            self.count,
        )
