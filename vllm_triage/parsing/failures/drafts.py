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
        # What reaches the `vllm` command's own frame was not caught, so no warning above it is its heading.
        frames = self.errors[-1].frames if self.errors and self.level == "WARNING" else ()
        is_uncaught = bool(frames) and frames[0].path.endswith("bin/vllm")
        return Failure(
            self.form,
            tuple(self.errors),
            self.first,
            self.last,
            tuple(each.frozen() for each in self.processes),
            None if is_uncaught else self.header,
            "" if is_uncaught else self.level,
            self.time,
            self.ends_process,
            self.count,
        )
