"""Give each record of the kernel or a supervisor to the run that it is about."""

from __future__ import annotations

from collections.abc import Sequence

from vllm_triage.causality.judgement import Judgement
from vllm_triage.causality.rules import TIE_RULES
from vllm_triage.causality.tie import SURE, Tie
from vllm_triage.evidence.kernel import GpuFault, NativeCrash, OomKill
from vllm_triage.evidence.model import Observation
from vllm_triage.evidence.process_end import Supervised
from vllm_triage.parsing.model import ParsedLog

_RECORDS = (OomKill, GpuFault, NativeCrash, Supervised)
_MOST_RUNS = 64


def tie_to_runs(
    observations: Sequence[Observation], logs: Sequence[ParsedLog], by_log: list[list[Judgement]]
) -> list[Tie]:
    """Fills in each judgement's `ties`, and returns the records that may be vLLM's but fit no run."""
    runs = [(log, each) for log, judgements in zip(logs, by_log, strict=True) for each in judgements]
    own = [(log, each) for log, each in runs if each.run.has_vllm_records]
    candidates = (own or [(log, each) for log, each in runs if each.run.failures])[-_MOST_RUNS:]
    untied = []
    for seen in (each for each in observations if isinstance(each, _RECORDS)):
        if candidates:
            # Of equals, the latest run takes it.
            pairs = [(_judged(seen, log, each), each) for log, each in reversed(candidates)]
            tie, judgement = max(
                pairs, key=lambda pair: (pair[0].holds, not pair[0].is_foreign, pair[0].points)
            )
        else:  # With no log beside it, the record is itself the question.
            log, judgement = next((pair for pair in runs if pair[0].source == seen.source), runs[-1])
            tie = _judged(seen, log, judgement)
            tie.points, tie.is_out_of_time = SURE, False
        if tie.holds:
            judgement.ties.append(tie)
        elif not tie.is_foreign and tie.points >= 0:
            untied.append(tie)
    return untied


def _judged(seen: Observation, log: ParsedLog, judgement: Judgement) -> Tie:
    tie = Tie(seen, judgement.run, is_last_run=judgement.run is log.runs[-1], is_pasted=log.is_question)
    for rule in TIE_RULES:
        rule(tie)
    return tie
