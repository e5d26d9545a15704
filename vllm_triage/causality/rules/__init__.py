"""The order of the rules. docs/causality.md gives an account of each, and a test fails without each."""

from __future__ import annotations

from vllm_triage.causality.rule import Rule
from vllm_triage.causality.rules import (
    deaths,
    grouping,
    noise,
    roots,
    runs,
    stalls,
    survival,
    weights,
    wrapper,
)

# Applied to each run of each log.
RUN_RULES: list[Rule] = [
    noise.plain_line_is_noise,
    noise.harmless_is_noise,
    noise.sure_cause_outlasts_stop,
    noise.logged_before_stop,
    noise.progress_after_interrupt,
    noise.failed_start_stops_itself,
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
    roots.diagnosed_hearsay_first,
    roots.clock_orders_parts,
    roots.record_must_be_last_words,
    roots.earliest_best_witness,
    roots.traceback_over_quotation,
    roots.earliest_symptom,
    roots.death_over_symptom,
    grouping.earlier_error_is_independent,
    grouping.other_kind_is_independent,
    grouping.rest_is_fallout,
    grouping.other_runs_are_listed,
    grouping.survived_errors_are_listed,
    runs.crash_ends_run,
    runs.stop_ends_run,
    *stalls.RULES,
    wrapper.observed_end,
    wrapper.exit_ends_run,
]
