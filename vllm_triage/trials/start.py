"""One start of the server: watch it until it answers, dies or stalls, and leave nothing of it behind."""

from __future__ import annotations

import math
import queue
import subprocess
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from vllm_triage.advice.wording import PHASES
from vllm_triage.errors import InputError
from vllm_triage.evidence.model import Observation
from vllm_triage.host.limits import Host
from vllm_triage.host.locks import polled_patterns
from vllm_triage.host.process_tree import ProcessTree
from vllm_triage.investigation import Investigation
from vllm_triage.live.arguments import invocation_of
from vllm_triage.live.stall_watch import Stalled, StallWatch, has_died
from vllm_triage.redaction import Redactor
from vllm_triage.report import Report
from vllm_triage.signatures.catalogue import Catalogue
from vllm_triage.trials.client import Answer, Client
from vllm_triage.trials.output_log import OutputLog
from vllm_triage.trials.port import Port
from vllm_triage.trials.processes import Family
from vllm_triage.trials.result import AttemptOutcome
from vllm_triage.trials.variant import Variant

URL_VARIABLE = "VLLM_TRIAGE_URL"
_TICK_SECONDS = 0.1
# Looking at the log and the sockets takes at most this share of a core from the server.
_SHARE_FOR_LOOKS = 0.02
# A crashed vLLM that has been quiet for this long will not exit.
_SETTLE_SECONDS = 10.0
# The last words of a dying server may come this long after its exit, or after a failed request.
_ECHO_SECONDS = 1.5
_SHORTEST_WAIT_FOR_ANSWER = 120.0
_SHELL_COULD_NOT_RUN = (126, 127)


@dataclass(frozen=True, kw_only=True)
class Conditions:
    """What all starts share. `environment` is the probe's."""

    catalogue: Catalogue
    secrets: Sequence[str]
    environment: Mapping[str, str]
    probe: str | None
    stall_seconds: float
    is_stop_requested: Callable[[], bool]


class Ending(NamedTuple):
    """How a start ended. `text` says it in a few words, where the report has no root cause."""

    outcome: AttemptOutcome
    text: str
    report: Report | None = None
    was_ready: bool = False


class _EndedError(Exception):
    """Carries the ending out of whichever wait was under way."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending


class Start:
    """`show` is told what is going on. Afterwards, `survivors` and `notes` say what went wrong beside it."""

    def __init__(
        self, variant: Variant, conditions: Conditions, log: Path, show: Callable[[str], None]
    ) -> None:
        self.survivors: list[int] = []
        self.notes: list[str] = []
        self._variant, self._conditions, self._path, self._show = variant, conditions, log, show
        invocation = invocation_of(variant.arguments, variant.variables)
        if invocation:
            invocation.variables |= variant.stated_variables
        self._investigation = Investigation(conditions.catalogue, invocation=invocation)
        self._investigation.add_secrets(conditions.secrets)
        self._host, self._family = Host(), Family()
        self._pieces: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._logs: list[OutputLog] = []
        self._latest: Report | None = None
        self._port = Port(*variant.address, self._family)
        self._heard_at = self._looked_at = self._look_due = time.monotonic()
        # What is being done with a server that is up.
        self._activity: str | None = None

    def run(self) -> Ending:
        try:
            self._server = self._family.start(self._variant.arguments, self._variant.variables)
            self._keep(self._server, self._path, self._pieces.put)
            tree = ProcessTree(self._server.pid, whole_session=True)
            locks = polled_patterns(self._investigation.invocation, self._variant.variables)
            seconds = self._conditions.stall_seconds
            self._watch = StallWatch(self._investigation, tree, seconds, locks, self._observe)
            return self._test(self._wait_until_ready())._replace(was_ready=True)
        except _EndedError as ended:
            return ended.ending._replace(was_ready=self._activity is not None)
        finally:
            self._end()

    def _end(self) -> None:
        try:
            self._show("ending its processes")
        finally:
            self.survivors = self._family.end()
        for log in self._logs:
            log.finish()
        self.notes = [f"A log is incomplete: {log.fault}" for log in self._logs if log.fault]

    def _keep(self, process: subprocess.Popen[bytes], path: Path, on_data: Callable[[bytes], object]) -> None:
        assert process.stdout
        self._logs.append(OutputLog(process.stdout, path, Redactor(self._conditions.secrets), on_data))

    def _wait_until_ready(self) -> Client:
        seconds = max(2 * self._conditions.stall_seconds, _SHORTEST_WAIT_FOR_ANSWER)
        deadline = math.inf
        while time.monotonic() < deadline:
            if self._tick() and self._port.address:
                client = Client(self._variant, self._port.address, self._port.is_ours, seconds)
                if client.is_healthy():
                    return client
                if self._latest and self._latest.facts.phase in ("ready", "serving"):
                    deadline = min(deadline, time.monotonic() + seconds)
        raise _EndedError(Ending("failed", "it listens, but /health does not answer", self._report()))

    def _mind_the_port(self) -> None:
        if self._port.is_taken():
            raise _EndedError(Ending("port-taken", "another process has taken the port"))

    def _test(self, client: Client) -> Ending:
        probe = self._conditions.probe
        self._activity = "running the probe" if probe else "waiting for an answer"
        answer = self._probe(probe, client) if probe else self._request(client)
        # A probe may pass although it has killed the server, and a failure is logged after its answer.
        if probe or answer.kind == "failed":
            self._listen(_ECHO_SECONDS)
        report = self._report()
        self._mind_the_port()
        if answer.kind == "answered" and (has_died(report) or (probe and not client.is_healthy())):
            return Ending("failed", "the server did not outlive the test", report)
        return Ending("worked" if answer.kind == "answered" else answer.kind, answer.text, report)

    def _request(self, client: Client) -> Answer:
        answers: list[Answer] = []
        thread = threading.Thread(target=lambda: answers.append(client.ask()), daemon=True)
        thread.start()
        while thread.is_alive():
            self._tick()
        return answers[0]

    def _probe(self, line: str, client: Client) -> Answer:
        probe = self._family.start(
            ["/bin/sh", "-c", line], {**self._conditions.environment, URL_VARIABLE: client.url}
        )
        self._keep(probe, self._path.with_suffix(".probe.log"), len)
        while (status := probe.poll()) is None:
            self._tick()
        if status in _SHELL_COULD_NOT_RUN:
            return Answer("unasked", f"the probe could not be run (status {status})")
        return (
            Answer("failed", f"the probe ended with status {status}")
            if status
            else Answer("answered", "passed the probe")
        )

    def _listen(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            self._tick()

    def _tick(self) -> bool:
        """Wait a moment, and raise if the start has ended. True when it is time for a closer look."""
        self._read(_TICK_SECONDS)
        self._host.sample()
        if self._conditions.is_stop_requested():
            raise _EndedError(Ending("interrupted", "interrupted"))
        if (status := self._server.poll()) is not None:
            self._logs[0].join(_ECHO_SECONDS)  # Orphans may hold the pipe for good.
            self._read(0)
            raise _EndedError(Ending("failed", f"the server exited with status {status}", self._report()))
        if self._conditions.stall_seconds and isinstance(event := self._watch.poll(), Stalled):
            root = event.report.root_cause
            raise _EndedError(Ending("stalled" if root and root.stall else "failed", "stalled", event.report))
        is_due = time.monotonic() >= self._look_due
        if is_due:
            self._look()
        phase = self._latest.facts.phase if self._latest else None
        self._show(self._activity or PHASES.get(phase or "", "starting").removeprefix("while "))
        return is_due

    def _look(self) -> None:
        began, spent = time.monotonic(), time.thread_time()
        if self._heard_at > self._looked_at:
            self._latest, self._looked_at = self._report(), began
        if self._latest and has_died(self._latest) and began - self._heard_at > _SETTLE_SECONDS:
            raise _EndedError(Ending("failed", "crashed", self._latest))
        self._mind_the_port()
        self._look_due = began + max(2 * _TICK_SECONDS, (time.thread_time() - spent) / _SHARE_FOR_LOOKS)

    def _read(self, seconds: float) -> None:
        time.sleep(seconds)
        for _ in range(self._pieces.qsize()):
            data = self._pieces.get()
            self._heard_at = time.monotonic()
            self._watch.heard(data)
            with suppress(InputError):  # Output that is no text still leaves the exit status.
                self._investigation.feed(data, self._path.name)

    def _observe(self) -> list[Observation]:
        return [self._host.observe(self._server.returncode, None)]

    def _report(self) -> Report:
        try:
            return self._investigation.report(self._observe())
        except InputError:
            return Report(verdict="no_failure", ending="open", root_cause=None)
