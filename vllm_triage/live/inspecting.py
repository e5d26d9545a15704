"""Report on a vLLM that is running, from its processes and, where it can be found, its log."""

from __future__ import annotations

import os
import shlex
import time
from collections.abc import Callable, Sequence
from itertools import islice

import psutil

from vllm_triage.errors import InputError
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.stacks.model import Headway, Silence
from vllm_triage.evidence.stacks.snapshot import write_snapshot
from vllm_triage.host.environment import secret_values
from vllm_triage.host.inspection import Look, compare, look_at
from vllm_triage.host.locks import polled_patterns
from vllm_triage.host.process_files import OutputFile, installed_version, output_files
from vllm_triage.host.process_tree import ProcessTree, attempt, is_vllm, program_words, ray_members, words_of
from vllm_triage.host.sampling import Sample, has_stepped, has_worked, take_sample
from vllm_triage.investigation import Investigation
from vllm_triage.lazy import replace
from vllm_triage.live.arguments import known_of
from vllm_triage.parsing.reading.blocks import BLOCK_BYTES
from vllm_triage.redaction import Redactor
from vllm_triage.report import Report

SOURCE = "vllm-triage inspect"
_FIRST_SECONDS = 2.0
_UP_PHASES = ("ready", "serving")
_NO_LOG = "Its log was not read, as that goes to no file that can be opened; give a copy with --log."
_NOT_VLLM = "None of these processes has a name of vLLM's."


class Inspector:
    """Looks at the trees of these processes, which are one vLLM, for an investigation."""

    def __init__(self, tops: Sequence[psutil.Process], investigation: Investigation) -> None:
        self._trees, self._investigation = [ProcessTree(each.pid) for each in tops], investigation
        members = self._members()
        self._lead = next((each for each in members if is_vllm(words_of(each))), tops[0])
        words = _typed_words(self._lead)
        environment: dict[str, str] = attempt(self._lead.environ, {})
        investigation.invocation = known_of(words, environment)
        self._polled_locks = polled_patterns(investigation.invocation, environment)
        self._secrets = [*secret_values(words, environment)]
        self._secrets += (each for top in tops for each in secret_values(words_of(top), {}))
        investigation.add_secrets(self._secrets)
        self._words = words
        # As collect_env words it, so that the saved file reads the same.
        version = installed_version(self._lead.pid, words[0])
        self._versions = f"vLLM Version: {version}\n" if version else ""
        self._observations: Sequence[Observation] = ()
        self._notes: list[str] = []

    def read_own_log(self) -> None:
        files = output_files(self._lead.pid)
        for file in files:
            try:
                self._read_last_run(file)
            except (OSError, InputError) as error:
                self._investigation.discard(file.name)
                self._notes.append(f"{file.name} was not read: {getattr(error, 'strerror', error)}.")
        if not files:
            self._notes.append(_NO_LOG)

    def report(self, seconds: float, on_doubt: Callable[[], None] = lambda: None) -> Report:
        """What looks stuck after a first short interval is watched for `seconds` in all."""
        if not any(run.has_opening for log in self._investigation.logs() for run in log.runs):
            self._investigation.add_text([self._versions.encode()], SOURCE)
        first = look_at(self._sample())
        report, last = self._report_since(first, min(seconds, _FIRST_SECONDS))
        is_certain = any(each.state == "T" for each in last.members.values())
        if report.root_cause and report.root_cause.stall and not is_certain and seconds > _FIRST_SECONDS:
            on_doubt()
            report, _ = self._report_since(first, seconds)
        return report

    def snapshot(self) -> str:
        """What the last report was made of, but for the log, as a text that `vllm-triage FILE` reads."""
        clean, invocation = Redactor(self._secrets).clean, self._investigation.invocation
        variables = [f"{name}={value}" for name, value in invocation.variables.items()] if invocation else []
        command = clean(shlex.join([*variables, *self._words]))
        head = self._versions + (f"$ {command}\n" if invocation and invocation.model else "")
        return head + write_snapshot(self._observations, clean)

    def _report_since(self, first: Look, seconds: float) -> tuple[Report, Sample]:
        time.sleep(max(0.0, first.sample.at + seconds - time.monotonic()))
        second = look_at(self._sample())
        before, after = first.sample, second.sample
        inspection = compare(first, second, SOURCE)
        pace = self._pace(before, after, self._investigation.report(inspection.observations))
        self._observations = [*inspection.observations, *pace]
        report = self._investigation.report(self._observations)
        count = len(after.members)
        notes = [
            f"Watched {count} process{'es' * (count != 1)} under pid {self._lead.pid} "
            f"for {after.at - before.at:.0f} s.",
            *([] if after.has_vllm else [_NOT_VLLM]),
            *inspection.notes,
            *self._notes,
        ]
        return replace(report, notes=(*report.notes, *map(Redactor(self._secrets).clean, notes))), after

    def _pace(self, before: Sample, after: Sample, report: Report) -> list[Observation]:
        """A start may be silent for minutes. An engine with work and no results is stuck, however busy."""
        finding = report.root_cause or report.unfinished
        is_up = any(run.was_ready for log in self._investigation.logs() for run in log.runs[-1:])
        is_starting = not is_up and finding is not None and finding.phase not in _UP_PHASES
        if has_stepped(before, after) or (is_starting and has_worked(before, after)):
            return [Headway(source=SOURCE)]
        return [] if is_starting else [Silence(source=SOURCE, seconds=round(after.at - before.at))]

    def _sample(self) -> Sample:
        sample = take_sample(self._members(), self._polled_locks, time.monotonic())
        if all(each.state in ("Z", None) for each in sample.members.values()):
            raise InputError(f"process {self._lead.pid} has ended; give its log to `vllm-triage`")
        return sample

    def _members(self) -> list[psutil.Process]:
        """Without us, who are in the tree of the shell that we were started from."""
        everyone = [each for tree in self._trees for each in tree.members()]
        everyone += ray_members(self._investigation.logs())
        return [each for each in dict.fromkeys(everyone) if each.pid != os.getpid()]

    def _read_last_run(self, file: OutputFile) -> None:
        """A log that is appended to has the crashes of earlier starts too, and those are not asked about."""
        whole = Investigation(self._investigation.catalogue)
        _feed(whole, file, 0)
        runs = [run for log in whole.logs() for run in log.runs]
        if len(runs) > 1:
            _feed(self._investigation, file, runs[-1].first_line - 1)
        else:
            self._investigation.include(whole)


def _feed(investigation: Investigation, file: OutputFile, skipped_lines: int) -> None:
    with open(file.path, "rb") as opened:
        end = os.fstat(opened.fileno()).st_size  # It may grow as fast as we read.
        next(islice(opened, skipped_lines, skipped_lines), None)
        investigation.feed(b"", file.name, skipped_lines)
        while opened.tell() < end and (block := opened.read(BLOCK_BYTES)):
            investigation.feed(block, file.name)
    investigation.close(file.name)


def _typed_words(process: psutil.Process) -> list[str]:
    """The system puts a script's interpreter before what the user typed."""
    words = words_of(process)
    typed = program_words(words)
    return typed if os.path.basename(typed[0]) == "vllm" else words
