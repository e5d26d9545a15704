"""The forms in which people really have a log. Each takes the clean text and gives the bytes."""

import bz2
import gzip
import io
import json
import lzma
import re
import sys
import tarfile
import zipfile

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

COLOUR = re.compile(r"\x1b\[[0-9;]*m")
RECORD = re.compile(
    r"(?:\((\w+) pid=(\d+)\) )?(INFO|WARNING|ERROR) (\d\d-\d\d \d\d:\d\d:\d\d) \[(\w+)\.py:(\d+)\] (.*)"
)


def lines(text):
    return text.removesuffix("\n").split("\n")


def stamp(number):
    return f"2026-10-01T08:{number // 600 % 60:02}:{number // 10 % 60:02}.{number * 7919 % 10**9:09}Z"


def each_line(write):
    return lambda text: "".join(
        write(number, line) + "\n" for number, line in enumerate(lines(text), 1)
    ).encode()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def tarred(members, compression=""):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()


def pieces(line, size):
    return [line[start : start + size] for start in range(0, len(line), size)] or [""]


def cri_partial(number, line):
    *partial, last = pieces(line, 97)
    return "\n".join(
        [*(f"{stamp(number)} stderr P {each}" for each in partial), f"{stamp(number)} stderr F {last}"]
    )


def docker(number, line):
    records = (
        {"log": piece, "stream": "stdout", "time": stamp(number)} for piece in pieces(line + "\n", 300)
    )
    return "\n".join(map(json.dumps, records))


def vllm_json(number, line):
    record = RECORD.fullmatch(COLOUR.sub("", line).rstrip("\r"))
    if not record:
        return line
    name, pid, level, time, logger, _, message = record.groups()
    fields = {"asctime": f"2026-{time},123", "levelname": level, "name": f"vllm.{logger}", "message": message}
    return json.dumps(fields | ({"vllm_process_name": name, "process": int(pid)} if name else {}))


def notebook(text, indent):
    output = {"name": "stderr", "output_type": "stream", "text": [line + "\n" for line in lines(text)]}
    source = ["try:\n", "    serve()\n", "ValueError: only source code\n"]
    cell = {"cell_type": "code", "execution_count": 1, "metadata": {}, "outputs": [output], "source": source}
    return json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4}, indent=indent).encode()


def with_junk(text):
    rows = [line.encode() for line in lines(text)]
    return b"\0" * 700 + b"\n".join(
        row + b"\n\xff\xfe\0\xc3" * (index == len(rows) - 1) for index, row in enumerate(rows)
    )


def lf_only(text):
    return text.replace("\r\n", "\n")


# These leave each line's number as it was.
LINE_FOR_LINE = {
    "gzip": lambda text: gzip.compress(text.encode()),
    "bzip2": lambda text: bz2.compress(text.encode()),
    "xz": lambda text: lzma.compress(text.encode(), preset=0),
    "zstd": lambda text: zstd.compress(text.encode()),
    "zip": lambda text: zipped({"logs/vllm.log": text.encode()}),
    "tar": lambda text: tarred({"vllm.log": text.encode(), "empty.log": b""}),
    "tar.gz of gz": lambda text: tarred({"vllm.log.gz": gzip.compress(text.encode())}, "gz"),
    "utf-8 bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-le no bom": lambda text: text.encode("utf-16-le"),
    "utf-16-be no bom": lambda text: text.encode("utf-16-be"),
    "invalid bytes and nuls": with_junk,
    "crlf": lambda text: lf_only(text).replace("\n", "\r\n").encode(),
    "cri": each_line(lambda number, line: f"{stamp(number)} stdout F {line}"),
    "kubectl": each_line(lambda number, line: f"[pod/vllm-7d9f-x2/server] {stamp(number)} {line}"),
    "compose": each_line(lambda number, line: f"vllm-1  | {line}"),
    "journald": each_line(
        lambda number, line: f"Oct 01 08:00:{number % 60:02} gpu-7 vllm[{400 + number % 2}]: {line}"
    ),
    "journald iso": each_line(lambda number, line: f"2026-10-01T08:00:00+0000 gpu-7 vllm[400]: {line}"),
    "journald json": each_line(lambda number, line: json.dumps({"_HOSTNAME": "gpu-7", "MESSAGE": line})),
    "syslog": each_line(lambda number, line: f"Oct  1 08:00:00 gpu-7 vllm: {line.replace(chr(27), '#033')}"),
    "srun": each_line(lambda number, line: f" 3: {line}"),
    "github actions": each_line(lambda number, line: f"{stamp(number)[:27]}Z {line}"),
    "gh run view": each_line(lambda number, line: f"test (3.12)\tStart the server\t{stamp(number)} {line}"),
    "buildkite": each_line(lambda number, line: f"[{stamp(number)[:19]}Z] {line}"),
    "buildkite raw": each_line(lambda number, line: f"\x1b_bk;t={1759305600000 + number}\x07{line}"),
    "vllm json": each_line(vllm_json),
    "service export": each_line(
        lambda number, line: json.dumps({"timestamp": stamp(number), "textPayload": line})
    ),
    "quoted": each_line(lambda number, line: f"> {line}"),
    "quoted twice": each_line(lambda number, line: f"> > {line}"),
    "grep -n": each_line(lambda number, line: f"{number}:{line}"),
    "grep -n with context": each_line(
        lambda number, line: f"vllm.log{'-:'['Error' in line]}{number}{'-:'['Error' in line]}{line}"
    ),
    "constant lead": each_line(lambda number, line: f"[inference/blue] >> {line}"),
    "epoch lead": each_line(lambda number, line: f"{1759305600 + number}.{number % 1000:03} {line}"),
    "uptime lead": each_line(lambda number, line: f"[{number / 7:9.3f}] {line}"),
    "lost indentation": each_line(lambda number, line: re.sub(r"  +", " ", line).strip(" ")),
}
RENUMBERING = {
    "cr": lambda text: lf_only(text).replace("\n", "\r").encode(),
    "cri partial": each_line(cri_partial),
    "docker": each_line(docker),
    "notebook": lambda text: notebook(text, 1),
    "minified notebook": lambda text: notebook(text, None),
    "export as array": lambda text: json.dumps(
        [{"textPayload": line} for line in lines(text)], indent=2
    ).encode(),
    "escaped": lambda text: lf_only(text).replace("\n", "\\n").encode(),
    "json string": lambda text: json.dumps(text).encode(),
    "bytes repr": lambda text: repr(text.encode()).encode(),
    "markdown": lambda text: f"My server dies.\n\n```text\n{text}\n```\n\nAny ideas?\n".encode(),
}
FORMS = LINE_FOR_LINE | RENUMBERING
