"""When an open log is reported, on a clock that the test turns."""

from tests.live.logs import ANSWER, CAUSE, CRASH, READY, REQUEST_ERROR, START, WRAPPER
from vllm_triage import Analyzer, triage
from vllm_triage.live.schedule import ReportSchedule

TICKS_A_SECOND = 5


def announced_at(writes, seconds=40, with_stalls=True):
    analyzer = Analyzer()
    schedule, times = ReportSchedule(analyzer.report, 1.5, with_stalls), []
    for tick in range(seconds * TICKS_A_SECOND):
        now = tick / TICKS_A_SECOND
        if text := writes.get(now):
            analyzer.feed(text)
            schedule.heard(len(text), now)
        if schedule.due(now):
            times.append(now)
    return times


def test_a_crash_is_due_once_after_it_settles():
    [time] = announced_at({0: START + CAUSE, 1: WRAPPER})
    assert 2.5 <= time < 4


def test_chatter_from_orphans_neither_delays_nor_repeats_it():
    chatter = {tick / TICKS_A_SECOND: "still waiting for the engine\n" for tick in range(1, 100)}
    [time] = announced_at({0: CRASH, **chatter})
    assert time < 3


def test_a_file_being_replayed_is_not_interrupted():
    assert announced_at({tick / TICKS_A_SECOND: CRASH + ANSWER * 300 for tick in range(20)}, seconds=4) == []


def test_an_idle_server_is_not_reported_for_a_failed_request():
    assert announced_at({0: START + READY + ANSWER, 5: REQUEST_ERROR}) == []


def test_an_error_that_may_not_be_fatal_needs_a_long_silence():
    [time] = announced_at({0: START + REQUEST_ERROR.replace("entrypoints/openai/serving_chat", "utils")})
    assert time >= 15


def test_a_pause_inside_a_traceback_is_not_yet_a_crash():
    opening = "".join(WRAPPER.splitlines(True)[:3])
    assert announced_at({0: START + opening}, seconds=10) == []


def test_a_stall_that_the_log_proves_is_due_once_however_long_it_lasts():
    line = "(EngineCore_DP0 pid=8) INFO 10-01 08:{:02}:00 [core.py:1] Waiting for READY message from DP Coordinator...\n"
    writes = {0: START, **{2 * minute: line.format(minute) for minute in range(1, 40)}}
    assert len(announced_at(writes, seconds=80)) == 1
    assert announced_at(writes, seconds=80, with_stalls=False) == []


def test_more_fallout_is_news_to_a_program_only():
    schedule = ReportSchedule(lambda: None, settle_seconds=0)
    schedule.announced = triage(START + CAUSE)
    assert schedule.is_news(triage(CRASH), "json")
    assert not schedule.is_news(triage(CRASH), "text")
