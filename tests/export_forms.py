"""A log as services export it and terminals wrap it. Each form takes the clean text and gives the bytes.

The layouts are imitations. Some have names that no service uses, as only their shape may count.
"""

import csv
import html
import io
import json
import textwrap
from datetime import datetime, timedelta, timezone
from itertools import groupby
from typing import NamedTuple

import yaml

from tests.forms import COLOUR, each_line, lf_only, lines, pieces


class Event(NamedTuple):
    text: str
    time: datetime

    @property
    def iso(self):
        return self.time.isoformat(timespec="milliseconds")

    @property
    def ms(self):
        return round(self.time.timestamp() * 1000)


def events(text):
    start = datetime(2026, 10, 1, 8, tzinfo=timezone.utc)
    return [
        Event(line, start + timedelta(milliseconds=23 * at)) for at, line in enumerate(lines(lf_only(text)))
    ]


def form(write, order=list):
    return lambda text: write(order(events(text))).encode()


def newest_first(log):
    return log[::-1]


def newest_second_first(log):
    """Sorted by a coarse time, by a sort that leaves ties as they came."""
    seconds = [list(group) for _, group in groupby(log, lambda each: each.iso[:19])]
    return [each for second in seconds[::-1] for each in second]


def each(write):
    def line(event):
        written = write(event)
        return written if isinstance(written, str) else json.dumps(written)

    return lambda log: "".join(line(event) + "\n" for event in log)


def table(header, cells, title="", **dialect):
    def write(log):
        out = io.StringIO()
        csv.writer(out, **dialect).writerows([*([header] if header else []), *map(cells, log)])
        return title + out.getvalue()

    return write


def cloud_entry(event):
    labels = {"pod_name": "vllm-0", "container_name": "server"}
    return {
        "insertId": f"i{event.ms}",
        "resource": {"labels": labels},
        "textPayload": event.text,
        "timestamp": event.iso,
    }


def streams(log):
    """Each stream newest first, one after the other."""
    by_level = [[each for each in log if ("ERROR" in each.text) == is_error] for is_error in (True, False)]
    result = [
        {
            "stream": {"pod": "vllm-0", "n": str(at)},
            "values": [[f"{e.ms}000000", e.text] for e in group[::-1]],
        }
        for at, group in enumerate(by_level)
    ]
    return json.dumps({"status": "success", "data": {"result": result}})


def telemetry(log):
    records = [
        {"timeUnixNano": f"{e.ms}000000", "body": {"stringValue": e.text}, "attributes": [{"key": "log.iostream", "value": {"stringValue": "stderr"}}]}
        for e in log
    ]  # fmt: skip
    resource = {"attributes": [{"key": "k8s.pod.name", "value": {"stringValue": "vllm-0"}}]}
    return json.dumps(
        {"resourceLogs": [{"resource": resource, "scopeLogs": [{"logRecords": records}]}]}, indent=1
    )


def dump_yaml(value, **options):
    return yaml.dump(value, Dumper=getattr(yaml, "CSafeDumper", yaml.SafeDumper), **options)


def cut_at(width, lead=""):
    return each(lambda e: "\n".join(piece.rstrip() for piece in pieces(lead.format(e.iso) + e.text, width)))


def word_wrapped(event):
    return "\n".join(textwrap.wrap(COLOUR.sub("", event.text), 100, break_on_hyphens=False))


def marked(text):
    """As a search's result, with the word that was sought marked."""
    return html.escape(text).replace("\x1b", "&#27;").replace(" in ", " <hit>in</hit> ")


EXPORTS = {
    "indented array, newest first": form(lambda log: json.dumps([cloud_entry(e) for e in log], indent=2), newest_first),
    "yaml documents, newest first": form(lambda log: "".join("---\n" + dump_yaml(cloud_entry(e)) for e in log), newest_first),
    "nested yaml list": form(lambda log: dump_yaml({"events": [{"timestamp": e.ms, "message": e.text} for e in log], "token": "f/1"})),
    "two streams of tuples": form(streams),
    "telemetry": form(telemetry),
    "named pairs, newest first": form(
        lambda log: json.dumps({"results": [[{"field": "@timestamp", "value": e.iso[:23].replace("T", " ")}, {"field": "@message", "value": e.text}] for e in log]}),
        newest_first,
    ),
    "rows under columns": form(
        lambda log: json.dumps({"tables": [{"columns": [{"name": "TimeGenerated"}, {"name": "LogEntry"}], "rows": [[e.iso, "node 1", e.text] for e in log]}]}, indent=1)
    ),
    "columns, newest first": form(lambda log: json.dumps({"data": {"values": [[e.ms for e in log], [e.text for e in log]]}}), newest_first),
    "unknown names": form(each(lambda e: {"wann": e.iso, "message": "container log", "zeile": {"inhalt": e.text}}), newest_first),
    "lists of one, unsorted": form(
        lambda log: json.dumps({"hits": [{"fields": {"@timestamp": [e.iso], "message": [e.text]}, "sort": [e.ms]} for e in log]}),
        lambda log: log[1::2] + log[::2],
    ),
    "keyed by id": form(lambda log: json.dumps({f"id-{e.ms}": {"at": e.ms / 1000, "entry": e.text} for e in log})),
    "list of texts": form(lambda log: json.dumps({"id": "job 7", "output": [e.text for e in log]}, indent=2)),
    "one text": form(lambda log: json.dumps({"logs": "".join(e.text + "\n" for e in log)})),
    "pages": form(lambda log: "".join(json.dumps({"events": [{"ts": e.ms, "msg": e.text} for e in log[at : at + 20]]}) + "\n" for at in range(0, len(log), 20))),
    "printed by python": form(lambda log: repr({"events": [{"timestamp": e.ms, "message": e.text} for e in log], "more": None})),
    "byte arrays": form(each(lambda e: {"__REALTIME_TIMESTAMP": f"{e.ms}000", "MESSAGE": list(e.text.encode())})),
    "message only": form(each(lambda e: {"message": e.text})),
    "docker inside an export": form(
        lambda log: json.dumps([{"timestamp": e.ms, "message": json.dumps({"log": e.text + "\n", "stream": "stderr", "time": e.iso})} for e in log], indent=1)
    ),
    "fenced export": form(lambda log: "It dies:\n\n```json\n" + json.dumps([cloud_entry(e) for e in log], indent=2) + "\n```\n", newest_first),
    "journal export": form(each(lambda e: f"__REALTIME_TIMESTAMP={e.ms}000\n_HOSTNAME=gpu-7\nMESSAGE={e.text}\n_PID=4\n"), newest_first),
    "journal verbose": form(each(lambda e: f"{e.time:%a %Y-%m-%d %H:%M:%S.%f} UTC [s=4a;i=7]\n    _PID=4\n    MESSAGE={e.text}")),
    "logfmt": form(each(lambda e: f"ts={e.iso} level=info msg={json.dumps(e.text)}")),
    "csv": form(table(["timestamp", "message"], lambda e: [e.ms, e.text])),
    "csv with a title and semicolons": form(
        table(["Zeit", "Eintrag", "Knoten"], lambda e: [f"{e.time:%d.%m.%Y %H:%M:%S}", e.text, "n1"], "Export, of today\n\n", delimiter=";"),
        newest_first,
    ),
    "csv with ties as they came": form(table(["time", "line"], lambda e: [e.iso[:19], e.text]), newest_second_first),
    "csv with no time, newest first": form(table(["Host", "Content"], lambda e: ["n1", e.text], quoting=csv.QUOTE_ALL), newest_first),
    "csv with no header": form(table(None, lambda e: [e.iso, e.text], quoting=csv.QUOTE_ALL)),
    "csv of one column": form(table(["message"], lambda e: [e.text])),
    "unquoted tabs": form(lambda log: "Time\tLog\tPod\n" + each(lambda e: f"{e.time:%m/%d/%Y, %I:%M:%S.%f %p}\t{e.text}\tp")(log), newest_first),
    "markdown table": form(lambda log: "| timestamp | message |\n|---|---|\n" + each(lambda e: f"| {e.ms} | {e.text} |")(log)),
    "labels, newest first": form(each(lambda e: f'{e.iso[:19]}Z {{pod="vllm-0", stream="stderr"}} {e.text}'), newest_first),
    "journal, newest first": form(each(lambda e: f"{e.time:%b %d %H:%M:%S} gpu-7 vllm[400]: {e.text}"), newest_first),
    "bare lines, newest first": form(each(lambda e: e.text), newest_first),
    "xml of named fields": form(
        lambda log: "<?xml version='1.0'?>\n<results>\n" + each(lambda e: f"<result>\n <field k='_raw'><v>{marked(e.text)}</v></field>\n <field k='_time'>\n  <value>{e.iso}</value>\n </field>\n</result>")(log) + "</results>\n",
        newest_first,
    ),
    "xml of sections, with no root": form(each(lambda e: f'<l:event logger="app" timestamp="{e.ms}"><l:message><![CDATA[{e.text}]]></l:message><!-- a > b --></l:event>')),
    "xml on one line": form(lambda log: "<log>" + "".join(f'<entry at="{e.iso}">{marked(e.text)}</entry>' for e in log) + "</log>"),
    "xml of attributes": form(lambda log: "<rows>\n" + each(lambda e: f'<row time="{e.iso}" line="{html.escape(e.text)}"/>')(log) + "</rows>\n", newest_first),
    "page with breaks": form(lambda log: "<p>" + "<br>".join(html.escape(e.text).replace("  ", "&nbsp; ") for e in log) + "</p>"),
    "page of rows": form(
        lambda log: "<!DOCTYPE html>\n<html><head><title>ValueError: no</title><style>td {}</style></head>\n<table>\n"
        + each(lambda e: f'<tr><td>{e.iso}</td><td><span class="l">{html.escape(e.text)}</span></td></tr>')(log),
        newest_first,
    ),
}  # fmt: skip
WRAPS = {
    "cut at 80": form(cut_at(80)),
    "cut at 97": form(cut_at(97)),
    "cut at 211": form(cut_at(211)),
    "cut with times": form(cut_at(120, "{} ")),
    "cut with a lead": form(cut_at(132, "vllm-7d9f8-x2k4p server ")),
    "cut and quoted": lambda text: each_line(lambda _, line: f"> {line}")(form(cut_at(100))(text).decode()),
    "wrapped at words": form(each(word_wrapped)),
}
ALL = EXPORTS | WRAPS
