"""The order of the rules. docs/causality.md gives an account of each, and a test fails without each."""

from __future__ import annotations

from vllm_triage.causality.rule import Rule
from vllm_triage.causality.rules import (
    deaths,
    evidence,
    grouping,
    noise,
    roots,
    runs,
    stalls,
    survival,
    ties,
    weights,
    wrapper,
)

# Applied to each pair of a run and a record from outside its log.
TIE_RULES: list[Rule] = [
    ties.same_pid,
    ties.own_name,
    ties.same_text,
    ties.same_time,
    ties.other_process,
    ties.other_container,
    ties.other_host,
    ties.other_time,
    ties.before_the_start,
]

# Applied to each run of each log.
RUN_RULES: list[Rule] = [
    evidence.tied_evidence_is_suspect,
    noise.plain_line_is_noise,
    noise.harmless_is_noise,
    noise.sure_cause_outlasts_stop,
    noise.logged_before_stop,
    noise.progress_after_interrupt,
    noise.failed_start_stops_itself,
    noise.crash_made_launcher_stop,
    noise.after_stop_is_noise,
    deaths.fatal_is_death,
    deaths.uncaught_is_death,
    deaths.other_program_dies_alone,
    wrapper.after_stop_request_is_noise,
    deaths.after_teardown_is_fallout,
    survival.warning_is_survived,
    survival.answered_afterwards,
    survival.progress_after_weak_error,
    survival.stopped_in_good_order,
    weights.lone_line,
    weights.terse_native_crash,
    weights.client_complaint,
    weights.never_fatal,
    weights.progress_afterwards,
    weights.long_before_death,
    evidence.loosely_tied,
    weights.second_hand,
    weights.last_resort,
    weights.environment_probe,
    weights.unknown_record,
    survival.no_death_needs_proof,
    survival.asked_about,
    survival.symptom_needs_death,
]

# Applied to all logs and observations together.
INCIDENT_RULES: list[Rule] = [
    runs.setup_script_is_not_vllm,
    runs.last_failed_run,
    runs.fatal_run_first,
    runs.stop_in_other_part,
    roots.onlooker_is_fallout,
    roots.diagnosed_hearsay_first,
    roots.clock_orders_parts,
    roots.record_must_be_last_words,
    roots.earliest_best_witness,
    roots.traceback_over_quotation,
    evidence.evidence_explains_error,
    roots.earliest_symptom,
    roots.death_over_symptom,
    grouping.earlier_error_is_independent,
    grouping.other_kind_is_independent,
    grouping.rest_is_fallout,
    grouping.other_runs_are_listed,
    grouping.survived_errors_are_listed,
    evidence.untied_evidence_is_mentioned,
    runs.crash_ends_run,
    runs.stop_ends_run,
    *stalls.RULES,
    wrapper.observed_end,
    wrapper.exit_ends_run,
]
