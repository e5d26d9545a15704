"""What the wrapper does about a stall: say so, stop the command if asked to, and keep the reason."""

from __future__ import annotations

import threading

from vllm_triage.lazy import replace
from vllm_triage.live.ending import end_tree
from vllm_triage.live.orphans import own_children
from vllm_triage.live.safe_writer import SafeWriter, describe_fault
from vllm_triage.live.stall_watch import Recovered, Stalled, StallWatch, has_died
from vllm_triage.report import Report


class StallResponse:
    """Acts on what a stall watch finds, and keeps its faults from costing the report on a crash."""

    def __init__(self, watch: StallWatch, writer: SafeWriter) -> None:
        # Ends the command's processes, while the triage reads on.
        self.stopper: threading.Thread | None = None
        self.watch, self._writer = watch, writer
        self._has_failed = False
        self._recoveries = self._recovered_seconds = 0

    def poll(self) -> Stalled | Recovered | None:
        if self._has_failed or self.stopper:
            return None
        try:
            event = self.watch.poll()
        except Exception as error:
            self._has_failed, self.watch.stall = True, None
            self._writer.say(f"stalls are no longer watched for: {describe_fault(error)}")
            return None
        if isinstance(event, Recovered):
            self._recoveries += 1
            self._recovered_seconds += event.seconds
            self._writer.say(f"the stall has ended, after about {event.seconds} s")
        return event

    def stop(self, stall: Stalled) -> None:
        self._writer.say(f"stopping the command, which has made no progress for {stall.seconds} s")
        self.stopper = threading.Thread(target=end_tree, args=(own_children(),), daemon=True)
        self.stopper.start()

    def concluded(self, last: Report, wrapper_notes: tuple[str, ...]) -> Report:
        """A standing stall stays the cause, unless vLLM has since named one."""
        stall, root = self.watch.stall, last.root_cause
        if stall and self.stopper:  # All that came after is our own doing.
            ended = f"vllm-triage stopped the command after {stall.seconds} s without progress."
            last = replace(stall.report, ending="crashed", notes=(*stall.report.notes, ended, *wrapper_notes))
        elif stall and not has_died(stall.report):
            if root and not root.stall and last.verdict != "masked" and has_died(last):
                waited = f"Before this it had made no progress for at least {stall.seconds} s."
                last = replace(last, notes=(*last.notes, waited))
            else:
                notes = tuple(dict.fromkeys([*stall.report.notes, *last.notes]))
                last = replace(stall.report, ending=last.ending, notes=notes)
        return replace(last, notes=(*last.notes, *self._recovery_notes()))

    def _recovery_notes(self) -> tuple[str, ...]:
        times = "once" if self._recoveries == 1 else f"{self._recoveries} times"
        note = f"It stalled {times}, for about {self._recovered_seconds} s, and recovered."
        return (note,) if self._recoveries else ()
