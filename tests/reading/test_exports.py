"""A log gives the same answer whatever holds it, and data with no log in it is left alone."""

import copy
import csv
import io
import json
import re
import tempfile
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.export_forms import EXPORTS, dump_yaml
from tests.logs import CORPUS, START_FAILED, root_of, start, traceback, worker_failed
from vllm_triage import Analyzer, InputError, triage
from vllm_triage.parsing.reading import ordering
from vllm_triage.parsing.reading.exports import xml_text
from vllm_triage.parsing.reading.exports.detection import Export, find_export
from vllm_triage.parsing.reading.exports.tables import TableText
from vllm_triage.parsing.reading.exports.xml_text import XmlText
from vllm_triage.parsing.reading.lines import LineReader
from vllm_triage.parsing.reading.numbering import given_number, time_of

CRASH = start() + worker_failed("ValueError: the flux is odd") + traceback(START_FAILED)
LONG = "".join(f"step {number} of a long and uneventful start\n" for number in range(7000)) + CRASH
REAL = [
    path for path in CORPUS if path.stem in ("kv-cache-too-small-tp2", "max-model-len-too-large", "error-802")
]


def read(data):
    return LineReader("log").feed(data if isinstance(data, bytes) else data.encode(), final=True)


def texts(data):
    return [text for _, _, text, _ in read(data)]


@pytest.mark.parametrize("form", EXPORTS)
def test_a_real_log_keeps_its_root_and_fixes(form):
    for path in REAL:
        text = path.read_bytes().decode()
        clean, report = triage(text), triage(EXPORTS[form](text))
        assert root_of(report) == root_of(clean), path.stem
        assert report.root_cause.fixes == clean.root_cause.fixes, path.stem


@pytest.mark.parametrize("form", EXPORTS)
def test_the_root_is_shown_at_its_line_of_the_file(form):
    data = EXPORTS[form](CRASH)
    shown = data.decode().split("\n")[triage(data).root_cause.line - 1]
    assert "ValueError" in shown or "textPayload: " in shown or "message: " in shown or form == "byte arrays"


@pytest.mark.parametrize("form", sorted(set(EXPORTS) - {"bare lines, newest first"}))
def test_a_long_export_fed_in_pieces_gives_every_line_in_order(form, monkeypatch):
    monkeypatch.setattr(ordering, "_MOST_HELD_BYTES", 1_700_000)
    data, reader = EXPORTS[form](LONG), LineReader("log")
    lines = [each for at in range(0, len(data), 30_011) for each in reader.feed(data[at : at + 30_011])]
    lines += copy.deepcopy(reader).feed(b"", final=True)
    found = [text.strip() for _, _, text, _ in lines if "step " in text]
    if form != "lists of one, unsorted":
        assert found == LONG.splitlines()[:7000]
    assert len(found) == 7000


def test_a_report_in_the_middle_of_a_spilled_export_changes_nothing(monkeypatch):
    monkeypatch.setattr(ordering, "_MOST_HELD_BYTES", 200_000)
    data, analyzer = EXPORTS["journal, newest first"](LONG), Analyzer()
    analyzer.feed(data[:300_000])
    assert analyzer.report().root_cause.message == "the flux is odd"
    analyzer.feed(data[300_000:])
    assert analyzer.report() == triage(data)


def test_runs_that_overlap_are_merged_from_disk(monkeypatch):
    monkeypatch.setattr(ordering, "_MOST_HELD_BYTES", 4000)
    numbers = [number * 37 % 101 for number in range(101)]
    data = json.dumps([{"time": 1790841723 + each, "message": f"step {each}"} for each in numbers])
    assert texts(data) == [f"step {each}" for each in range(101)]


def test_a_full_disk_is_told(monkeypatch, tmp_path):
    monkeypatch.setattr(ordering, "_MOST_HELD_BYTES", 4000)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "missing"))
    with pytest.raises(InputError, match=r"cannot put the log in order.*TMPDIR"):
        triage(EXPORTS["journal, newest first"](CRASH))


def test_a_pipe_gets_the_same_forms(cli):
    status, out, _ = cli("--format", "json", stdin=EXPORTS["two streams of tuples"](CRASH))
    assert (status, json.loads(out)["root_cause"]["message"]) == (1, "the flux is odd")


def test_a_record_gives_its_time_and_pod():
    number, host, _, _ = read(EXPORTS["telemetry"](CRASH))[1]
    assert (time_of(number).moment.isoformat(), host) == ("2026-10-01T08:00:00.023000+00:00", "vllm-0")


def test_the_lines_of_one_message_stay_in_order_in_a_reversed_journal():
    log = (
        "Oct 01 08:00:03 gpu vllm[4]: last\n"
        "Oct 01 08:00:02 gpu vllm[4]: Traceback (most recent call last):\n  one\n  two\n"
        "Oct 01 08:00:01 gpu vllm[4]: second\nOct 01 08:00:00 gpu vllm[4]: first\n"
    )
    assert [given_number(number) for number, *_ in read(log)] == [6, 5, 2, 3, 4, 1]


def test_marked_pieces_of_a_line_are_joined_after_they_are_put_in_order():
    records = [
        {"time": f"2026-10-01T08:00:0{at}Z", "stream": "stderr", "_p": mark, "log": text}
        for at, (mark, text) in enumerate(
            [("F", "INFO: up"), ("P", "ValueError: the fl"), ("F", "ux is odd")]
        )
    ]
    for data in (json.dumps(records[::-1]), "".join(f"{json.dumps(each)}\n" for each in records[::-1])):
        assert texts(data) == ["INFO: up", "ValueError: the flux is odd"]


@pytest.mark.parametrize("form", ["indented array, newest first", "one text", "csv", "nested yaml list"])
def test_an_export_that_is_cut_off_gives_what_it_has(form):
    data = EXPORTS[form](CRASH + "the end\n" * 20 if "newest" not in form else "the start\n" * 20 + CRASH)
    assert triage(data[:-57]).root_cause.message == "the flux is odd"


def test_an_excerpt_from_the_middle_of_indented_json_is_read():
    data = EXPORTS["indented array, newest first"](CRASH + "the end\n").split(b"\n", 8)[-1]
    assert triage(data).root_cause.message == "the flux is odd"


@pytest.mark.parametrize(
    ("form", "whole", "damaged"),
    [
        ("indented array, newest first", b'"pod_name": "vllm-0"', b'"pod_name": <hidden>'),
        ("nested yaml list", b"  timestamp: ", b"\ttimestamp: "),
        ("nested yaml list", b"  timestamp: ", b"  timestamp:\xc2\xa0"),
        ("nested yaml list", b"  timestamp: ", b"  <hidden> "),
    ],
)
def test_reading_goes_on_below_a_damaged_line(form, whole, damaged):
    assert root_of(triage(EXPORTS[form](CRASH).replace(whole, damaged, 1))) == root_of(triage(CRASH))


def test_only_whole_entities_of_a_page_are_decoded():
    odd = "?a=1&copy=2&#" + "9" * 5000
    assert texts(f"<p>&lt;b&gt;<br>{odd}</p>") == ["<b>", odd]


def test_a_box_that_a_program_drew_is_not_refused():
    assert triage("Thu Oct 1\n+-----+\n" + "| GPU | Name |\n" * 5).verdict == "no_failure"


def test_a_log_below_an_export_is_read_too():
    data = EXPORTS["list of texts"](start()) + b"\n" + worker_failed("ValueError: the flux is odd").encode()
    assert triage(data).root_cause.line == data.count(b"\n")


@pytest.mark.parametrize(
    "log",
    [
        json.dumps({"message": "usage: vllm [-h]\nvllm: error: unrecognized arguments: --flux"}),
        json.dumps("usage: vllm [-h]\nvllm: error: unrecognized arguments: --flux"),
        "failed with b'usage: vllm [-h]\\nvllm: error: unrecognized arguments: --flux'\n",
    ],
)
def test_an_escaped_refusal_of_arguments_is_found(log):
    assert triage(log).root_cause.signature == "unrecognized-arguments"


POD = {
    "apiVersion": "v1",
    "status": {
        "conditions": [{"lastTransitionTime": "2026-10-01T08:00:00Z", "message": "ValueError: odd"}] * 3
    },
}
STACKS = [{"pid": 7, "thread_id": 1, "frames": [{"name": "wait", "filename": "a.py", "line": 3}]}]
JOBS = "JobID|JobName|State|End\n" + "7|serve it|CANCELLED by 0|2026-10-01T08:00:00\n" * 3


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(POD, indent=4),
        dump_yaml(json.loads(json.dumps(POD))),
        json.dumps(STACKS, indent=2),
        json.dumps(STACKS),
        JOBS,
        '{\n  "error": {\n    "message": "ValueError: odd"\n  }\n}',
        "Hello, all\nit fails, as below\nValueError: odd, very odd\n",
        "2026-10-01 08:00:00,123 INFO up\n" * 5,
    ],
    ids=range(8),
)
def test_what_is_no_export_stays_as_it_is(text):
    assert texts(text) == [each.removeprefix("2026-10-01 08:00:00,123 ") for each in text.splitlines()]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"status": "success", "data": {"result": []}}', "JSON in which no field holds.*status"),
        ("name,value\nflux,1\nspin,2\nmass,3\n", r"a table in which no field holds.*\(it has name, value\)"),
        ("- flux: 1\n- flux: 2\n- flux: 3\n", "YAML in which"),
        ("Date,Host,Content\n", "a table in which no field holds.*Date, Host, Content"),
        ("Date,Content\n" + "2026-10-01T08:00:00Z,\n" * 3, "a table in which no field holds"),
        ('<?xml version="1.0"?>\n<events/>\n', "XML"),
    ],
)
def test_data_with_no_log_in_it_is_named(text, reason):
    reader = LineReader("log")
    reader.feed(text.encode(), final=True)
    assert re.match(reason, reader.unreadable)


def test_an_export_is_known_wherever_its_sample_ends():
    text = EXPORTS["rows under columns"](LONG).decode()
    assert all(isinstance(find_export(text[:end]), Export) for end in range(9000, 9100))


@given(st.lists(st.lists(st.text('a,"\n', max_size=3), min_size=2, max_size=3), max_size=4), st.booleans())
def test_a_table_is_split_as_the_csv_module_wrote_it(rows, quotes_all):
    rows, text = [["x", *row] for row in rows], io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL if quotes_all else csv.QUOTE_MINIMAL).writerows(rows)
    assert [cells for _, cells in TableText(1, ",").split(text.getvalue(), final=True)] == rows


def xml_log(*records):
    return "<log>" + "".join(
        f'<r at="2026-10-01T08:00:0{at}Z">{each}</r>\n' for at, each in enumerate(records)
    )


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("a &lt;b&gt; &amp;lt; &#233;&#xe9; &flux;", "a <b> &lt; éé &flux;"),
        ("a <hit>b</hit> <!-- c -->d", "a b d"),
        ("<![CDATA[<b>&lt;]]>", "<b>&lt;"),
        ("a < b", "a < b"),
    ],
)
def test_xml_text_is_read_as_it_was_meant(written, meant):
    rows = XmlText(1).read(xml_log(written), final=True)
    assert rows[0].fields[".r.text"] == meant


@given(st.lists(st.integers(0, 9000), max_size=12))
def test_xml_gives_the_same_rows_wherever_it_is_torn(cuts):
    long = "a &amp; b ]] -- " * 200
    text, holder = xml_log("a", long, f"<![CDATA[{long}]]>", f"b<!--{long[:900]}-->c"), XmlText(1)
    edges = [0, *sorted(cuts), len(text)]
    rows = [row for at, end in pairwise(edges) for row in holder.read(text[at:end], final=False)]
    assert rows + holder.read("", final=True) == XmlText(1).read(text, final=True)


def test_a_long_text_in_xml_comes_in_whole_lines(monkeypatch):
    monkeypatch.setattr(xml_text, "_LONGEST_TEXT", 1000)
    lines = [f"INFO step {each} of a start" for each in range(9000)]
    data, reader = xml_log("INFO a", "INFO b", "\n".join(lines)).encode(), LineReader("log")
    found = [each for at in range(0, len(data), 30_011) for each in reader.feed(data[at : at + 30_011])]
    found += reader.feed(b"", final=True)
    assert [text for _, _, text, _ in found[2:]] == lines
    assert given_number(found[-1][0]) > 7000


def test_xml_that_lost_an_end_tag_or_has_text_below_loses_no_line():
    text = "<log>" + "".join(f"<r><t>2026-10-01T08:00:0{at}Z</t><m>INFO {at}</m></r>" for at in range(5))
    assert texts(text.replace("2</m></r>", "2</m>") + "</log>\nKilled\n") == [
        *(f"INFO {at}" for at in range(5)),
        "Killed",
    ]


def test_a_test_report_in_xml_stays_plain_text():
    report = f'<?xml version="1.0"?>\n<suite timestamp="2026-10-01T08:00:00"><case><out>\n{CRASH}</out></case></suite>\n'
    assert triage(report).root_cause.message == "the flux is odd"


def test_lines_below_xml_that_was_cut_off_are_read():
    assert texts(xml_log("INFO a", "INFO b", "INFO c") + "<host>gp\nKilled\n")[-1] == "Killed"


def test_a_gap_in_a_text_of_xml_joins_no_lines():
    holder = XmlText(1)
    holder.read("<log><r>a", final=False)
    holder.skip(3)
    assert holder.read("b</r></log>", final=True)[0].fields == {".r": "a\nb"}
    assert holder.line == 4
