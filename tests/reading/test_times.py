import copy

import pytest

from vllm_triage.parsing.reading.lines import LineReader
from vllm_triage.parsing.reading.numbering import given_number, noted, program_of, time_of
from vllm_triage.parsing.reading.times import read_time


@pytest.mark.parametrize(
    ("stamp", "moment"),
    [
        ("2026-10-01T08:02:03.123456789Z", "2026-10-01T08:02:03.123456+00:00"),
        ("2026-10-01 08:02:03,5", "2026-10-01T08:02:03.500000"),
        ("2026-10-01T08:02:03-0530", "2026-10-01T08:02:03-05:30"),
        ("2026-10-01 08:02:03 +0000 UTC", "2026-10-01T08:02:03+00:00"),
        ("[Thu Oct  1 08:02:03 2026]", "2026-10-01T08:02:03"),
        ("Oct 1, 2026 @ 08:02:03.250", "2026-10-01T08:02:03.250000"),
        ("Thu, 01 Oct 2026 08:02:03 GMT", "2026-10-01T08:02:03+00:00"),
        ("10/1/2026, 12:02:03.250 AM", "2026-10-01T00:02:03.250000"),
        ("25/10/2026 20:02", "2026-10-25T20:02:00"),
        ("01.10.2026 08:02:03", "2026-10-01T08:02:03"),
        ("1790841723", "2026-10-01T08:02:03+00:00"),
        ("1790841723.25", "2026-10-01T08:02:03.250000+00:00"),
        ("1790841723250000000", "2026-10-01T08:02:03.250000+00:00"),
    ],
)
def test_a_time_is_read_with_its_year_and_zone(stamp, moment):
    time = read_time(stamp)
    assert (time.moment.isoformat(), time.has_year) == (moment, True)


@pytest.mark.parametrize(
    "text", ["", "2070", "17908417232", "2026-13-45 08:00:00", "Foo 1 08:02:03", "at 08:02"]
)
def test_other_text_is_no_time(text):
    assert read_time(text) is None


@pytest.mark.parametrize(
    ("lead", "moment", "program"),
    [
        ("Feb 29 08:02:03 gpu-7 kernel: ", "2000-02-29T08:02:03", "kernel"),
        ("2026-10-01T08:02:03+02:00 gpu-7 kernel: ", "2026-10-01T08:02:03+02:00", "kernel"),
        ("Oct  1 08:02:03 gpu-7 systemd[1]: ", "2000-10-01T08:02:03", "systemd[1]"),
        ("[Thu Oct  1 08:02:03 2026] ", "2026-10-01T08:02:03", ""),
        ("2026-10-01T08:02:03Z stderr F ", "2026-10-01T08:02:03+00:00", ""),
        ("[pod/a/b] 2026-10-01T08:02:03Z ", "2026-10-01T08:02:03+00:00", ""),
    ],
)
def test_a_line_keeps_its_envelopes_time_and_program(lead, moment, program):
    [(number, _, text, _)] = LineReader("log").feed(f"{lead}hello\n".encode(), final=True)
    assert (text, time_of(number).moment.isoformat(), program_of(number)) == ("hello", moment, program)
    assert time_of(number).has_year == ("2026" in lead)


def test_a_number_counts_as_its_position_and_shows_as_given():
    number = copy.deepcopy(noted(3, given=90))
    assert (number, given_number(number), given_number(7), time_of(7)) == (3, 90, 7, None)
