"""Write a large made-up vLLM log to standard output, for the benchmark.

    python tools/benchmark_logs.py KIND MEGABYTES [--envelope NAME]

Every kind holds a crash with an illegal memory access, which the report must name.
"""

from __future__ import annotations

import argparse
import bz2
import csv
import io
import json
import random
import string
import sys
from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

ROOT = "illegal memory access"
_START = datetime(2026, 10, 1, 8)
_LINES_A_SECOND = 200
_WORKERS = 8
_PACKAGE = "/opt/venv/lib/python3.12/site-packages/vllm"
_SERVER = "(APIServer pid=1) "
_WORDS = [
    "please",
    "list",
    "three",
    "ways",
    "to",
    "plan",
    "a",
    "long",
    "walk",
    "and",
    "say",
    "why",
    "each",
    "works",
]
_CALLS = ("worker_busy_loop", "execute_model", "forward", "attention", "sample", "synchronize")
_NAMES = str.maketrans("0123456789", "ghijklmnop")

# From a random source, a step's number and vLLM's time, to some lines.
Writer = Callable[[random.Random, int, str], list[str]]


def crash(rng: random.Random, _step: int, time: str) -> list[str]:
    """All workers print one traceback, taking turns at random."""
    said = ["WorkerProc hit an exception.", "Traceback (most recent call last):"]
    for depth, call in enumerate(_CALLS * 2):
        said += [
            f'  File "{_PACKAGE}/v1/worker/{call}.py", line {depth + 9}, in {call}',
            f"    return self.{call}(batch)",
        ]
    said.append(f"RuntimeError: CUDA error: an {ROOT} was encountered")
    left = [iter(said) for _ in range(_WORKERS)]
    turns = rng.sample([*range(_WORKERS)] * len(said), _WORKERS * len(said))
    return [
        f"(Worker_TP{rank} pid={10 + rank}) ERROR {time} [multiproc_executor.py:600] {next(left[rank])}"
        for rank in turns
    ]


def serving(rng: random.Random, step: int, time: str) -> list[str]:
    prompt = " ".join(rng.choices(_WORDS, k=rng.randrange(5, 150)))
    prompt += " what does MemoryError: out of memory mean" * (step % 100 == 0)
    answer = f'{_SERVER}INFO:     10.1.0.7:{40000 + step % 9999} - "POST /v1/completions HTTP/1.1" 200 OK'
    return [
        f"{_SERVER}INFO {time} [logger.py:43] Received request cmpl-{rng.getrandbits(96):x}: "
        f"prompt: {prompt!r}, params: SamplingParams(n=1, max_tokens=256), lora_request: None.",
        answer,
        answer.replace("POST /v1/completions", "GET /health"),
        f"{_SERVER}INFO {time} [loggers.py:120] Engine 000: Avg prompt throughput: {rng.uniform(9, 999):.1f} "
        "tokens/s, Avg generation throughput: 80.4 tokens/s, Running: 3 reqs, Waiting: 0 reqs, "
        "GPU KV cache usage: 7.5%, Prefix cache hit rate: 0.0%",
    ]


def chatter(rng: random.Random, step: int, time: str) -> list[str]:
    rank = step % _WORKERS
    return [
        f"node0:{10 + rank}:{70 + rank} [{rank}] NCCL INFO AllGather: opCount {step:x} "
        f"sendbuff {rng.getrandbits(47):#x} count {rng.randrange(10**6)} datatype 9 [nranks={_WORKERS}]",
        f"(EngineCore pid=2) DEBUG {time} [v1/engine/core.py:880] Scheduled {step % 97} tokens.",
        f"answer {step}: {' '.join(rng.choices(_WORDS, k=rng.randrange(3, 25)))}",
    ]


def warnings(rng: random.Random, step: int, time: str) -> list[str]:
    """Traffic in which each request has a warning, so that no line can be left out."""
    warning = f"{_SERVER}WARNING {time} [protocol.py:110] The request's field user_{step} was ignored."
    return [*serving(rng, step, time), warning]


def errors(_rng: random.Random, step: int, time: str) -> list[str]:
    """No two are alike."""
    return [f"ERROR {time} [serving.py:7] ValueError: the field {str(step).translate(_NAMES)} is unknown"]


KINDS: dict[str, Writer] = {
    "serving": serving,
    "chatter": chatter,
    "storm": crash,
    "warnings": warnings,
    "errors": errors,
}


class Odd(NamedTuple):
    """Pieces that are drawn at random to fill an input, with `$name` for each part that changes."""

    pieces: str | tuple[str, ...]
    head: str = "start\n"
    encoding: str = "utf-8"
    tail: str = ""


_TRACEBACK = "Traceback (most recent call last):\n"
_FRAME = '  File "a.py", line $number, in load\n'
_WARNING = "WARNING 10-01 08:00:00 [a.py:1] "
_WORDS_OF_FAILURE = (
    "error",
    "Error:",
    "warning",
    "the",
    "failed",
    "Killed",
    "File",
    "Traceback",
    "(most",
    "INFO",
)
_INFO = "INFO 10-01 08:00:00 [a.py:1] "
_CUES = (
    "error\n",
    "Error\n",
    "ERROR $number\n",
    "WARNING\n",
    "WARNING $number\n",
    "Killed\n",
    _TRACEBACK,
    _FRAME,
)
_KNOWN = (
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate $number MiB ($word)\n",
    "OSError: [Errno 98] Address already in use $word\n",
    "ModuleNotFoundError: No module named '$word'\n",
    "No available shared memory broadcast block found in 60 seconds. $word\n",
)
ODD = {
    "one line of words": Odd("lorem ipsum dolor 12 "),
    "one line of `Error: a `": Odd("Error: a "),
    "one line of records": Odd("ERROR 10-01 08:00:00 [a.py:1] x$number "),
    "one line of escaped lines": Odd("KeyError: $number\\n"),
    "a progress bar's redraws": Odd("Loading:  50%|#####     | $number/999999 [00:01<00:01]\r"),
    "blank lines, in bzip2": Odd("\n"),
    "lines of one letter": Odd("a\n"),
    "lines of the word `error`": Odd("error\n"),
    "`error` and a number, in UTF-16": Odd("error $number\n", encoding="utf-16"),
    "`error` in colour, with bad bytes": Odd("\x1b[31m\xff\0error\x1b[0m $number\n", encoding="latin-1"),
    "`error` and random characters": Odd("error $noise\n"),
    "short lines of eight cues, at random": Odd(_CUES),
    "a few words of failure in any order": Odd("$jumble\n"),
    "a short error that changes every 1,500 lines": Odd("ERROR $word x\n" * 1500),
    "a short error, never the same": Odd("KeyError: $word\n"),
    "an exception, never of the same type": Odd("A${word}Error: x\n"),
    "an error among 400 letters": Odd("KeyError: 1\n" + "a\n" * 400),
    "an error among 1,500 letters": Odd("KeyError: 1\n" + "a\n" * 1500),
    "one endless traceback": Odd(_FRAME + "    $word()\n", _TRACEBACK),
    "a short traceback, never the same": Odd(_WARNING + "odd\n" + _TRACEBACK + _FRAME + "KeyError: $word\n"),
    "a new pid on every line": Odd("(Worker pid=$number) " + _WARNING + "odd\n"),
    "a new prefix on every line": Odd("$word " + _WARNING + "odd\n"),
    "a new host on every line": Odd("web-$number | error\n"),
    "restarts": Odd(
        _INFO + "vLLM API server version 0.14.1\n" + _INFO + "non-default args: {'port': $number}\n"
    ),
    "the kernel's lines": Odd("[$number.5] Out of memory: Killed process $number (java) total-vm:9kB\n"),
    "py-spy's dumps": Odd('Process $number: a\nPython v3.12.1\n\nThread 1 (idle): "a"\n    wait (a.py:1)\n'),
    "a secret on every line": Odd(_WARNING + "refused password=$word\n"),
    "wrapped lines": Odd(_INFO + "lorem " * 7 + "ipsum $fixed\n" + "dolor $word\n"),
    "times and one letter, newest first": Odd("$earlier a\n", ""),
    "CRI pieces that never end": Odd("2026-10-01T08:00:00.000000000Z stdout P lorem ipsum\n"),
    "CRI records of `error`": Odd("$time stdout F error\n", ""),
    "logfmt records of `error`": Odd('time=$time level=error msg="it is odd $number"\n', ""),
    "JSON that only opens": Odd('{"a":[', ""),
    "JSON records of one letter": Odd('{"log":"a"}\n', ""),
    "JSON records of `error` and a number": Odd('{"log":"error $number\\n"}\n', ""),
    "a JSON list of one-letter records": Odd('{"time":"$time","message":"a"},', "["),
    "YAML records of one letter": Odd("- time: $time\n  message: a\n", ""),
    "CSV rows of one letter": Odd("2026-10-01T08:00:00Z,a\n", "time,message\n"),
    "HTML lines of one letter": Odd("a<br>", "<html><body>"),
    "HTML paragraphs of one letter": Odd("<p>a</p>", "<html><body>"),
    "labelled parts between carriage returns": Odd("1: a\r"),
    "escaped blank lines": Odd("\\n", "start\nKeyError: 1\\nKeyError: 2"),
    "words of failure and punctuation": Odd("$jumble $noise\n"),
    "short errors in rows of 15": Odd("ERROR $word\n" * 15),
    "a JSON list of empty objects": Odd("{},", '[{"time":"2026-10-01T08:00:00Z","message":"ERROR a"},'),
    "a JSON list of one-letter strings": Odd('"a",', '["ERROR a","INFO b",'),
    "one JSON record of a million lines": Odd("1: a\\n", '{"log":"start\\n"}\n{"log":"', tail='"}'),
    "JSON lines of 500 records each": Odd(
        "[" + '{"log":"error $number"},' * 499 + '{"log":"a"}]\n', "start\n"
    ),
    "YAML in double quotes": Odd('- time: $time\n  message: "a\\t$word"\n', ""),
    "CSV rows of 200 empty quoted cells": Odd(
        "$time,a" + ',""""' * 200 + "\n", "time,message" + ",c" * 200 + "\n"
    ),
    "the journal's export of one letter": Odd("MESSAGE=a\n\n", "__REALTIME_TIMESTAMP=1790000000000000\n"),
    "XML records of one letter": Odd('<r t="$time">a</r>\n', "<log>\n", tail="</log>"),
    "XML of empty elements": Odd(
        "<a/><b c='&lt;'/>", '<log><r t="2026-10-01T08:00:00Z">a</r>' + '<r t="2026-10-01T08:00:01Z">b</r>'
    ),
    "HTML entities": Odd("&lt;&#39;", "<html><body><pre>"),
    "six envelopes on every line": Odd("> > > 1: a | > error\n"),
    "colour codes without their ESC": Odd("[0m[1m"),
    "a prompt on every line, never closed": Odd("prompt: 'error $word\n"),
    "one line of prompts": Odd("prompt='' "),
    "a command on every line": Odd("vllm serve $word --port $number -tp 2\n"),
    "known messages in turn": Odd(
        _KNOWN, tail='INFO:     10.1.0.7:1 - "POST /v1/completions HTTP/1.1" 200 OK'
    ),
    "long lines of brackets and levels": Odd("[a] [b] [c] [d] " + "INFO [a] " * 200 + "error $word\n"),
    "lines of 49 `Error: `": Odd("x " + "Error: " * 49 + "$word\n"),
    "long lines with many hints of a crash": Odd(
        "ld: error Killed Assertion (): $word " + "a/b.c " * 150 + "\n"
    ),
    "eight prefixes on every line": Odd("(a pid=$number) " * 8 + "error\n"),
    "JSON lines, 35 deep": Odd('{"a":' * 35 + '{"log":"error $word"}' + "}" * 35 + "\n", ""),
    "curly quotes and other scripts": Odd("error \u201c$word\u201d \xa0 é漢字" * 5 + "\n"),
}


def odd_input(name: str, size: int) -> bytes:
    """The crash is at its end."""
    pieces, head, encoding, tail = ODD[name]
    templates = [string.Template(each) for each in ([pieces] if isinstance(pieces, str) else pieces)]
    rng, text = random.Random(0), io.StringIO()
    text.write(head)
    for step in count():
        if text.tell() * (2 if encoding == "utf-16" else 1) >= size:
            break
        piece = rng.choice(templates)
        if "$" not in piece.template and len(templates) == 1:
            text.write(piece.template * 100)
            continue
        passed = timedelta(seconds=step / _LINES_A_SECOND)
        values = {
            "number": step,
            "word": str(step).translate(_NAMES),
            "fixed": "".join(rng.choices(string.ascii_lowercase, k=3)),
            "noise": "".join(rng.choices(string.ascii_letters + "+-./_", k=8)),
            "jumble": " ".join(rng.choices(_WORDS_OF_FAILURE, k=rng.randrange(1, 9))),
            "time": (_START + passed).isoformat(timespec="milliseconds") + "Z",
            "earlier": (_START - passed).isoformat(timespec="milliseconds") + "Z",
        }
        text.write(piece.substitute(values))
    text.write(
        f"{tail}\nERROR 10-01 08:00:00 [core.py:9] RuntimeError: CUDA error: an {ROOT} was encountered\n"
    )
    data = text.getvalue().encode(encoding)
    return bz2.compress(data) if "bzip2" in name else data


def _row(stamp: str, line: str) -> str:
    csv.writer(row := io.StringIO(), lineterminator="").writerow([stamp, line])
    return row.getvalue()


ENVELOPES: dict[str, Callable[[str, str], str]] = {
    "none": lambda _, line: line,
    "cri": lambda stamp, line: f"{stamp} stderr F {line}",
    "stern": lambda _, line: f"vllm-6b8c7d5f4-q9z7w server {line}",
    "docker": lambda stamp, line: json.dumps({"log": line + "\n", "stream": "stderr", "time": stamp}),
    "csv": _row,
    "json": lambda stamp, line: json.dumps({"textPayload": line, "timestamp": stamp}, indent=2) + ",",
}
_HEADERS = {"csv": "time,message\n", "json": "[\n"}


def batches(kind: str, size: int, is_backward: bool) -> Iterator[list[tuple[datetime, str]]]:
    """Lines with their times. Backward, the clock and each batch run the other way."""
    rng, written, lines, has_crashed = random.Random(0), 0, 0, False
    for step in count(1):
        moment = _START + timedelta(seconds=lines / _LINES_A_SECOND) * (-1 if is_backward else 1)
        time = f"{moment:%m-%d %H:%M:%S}"
        banner = f"{_SERVER}INFO {time} [api_server.py:90] vLLM API server version 0.14.1"
        if written >= size:
            batch = [banner] * is_backward
        elif written > size / 2 and not has_crashed:
            batch, has_crashed = [*crash(rng, step, time), *[banner] * (kind != "errors")], True
        else:
            batch = [banner] * (step == 1 and not is_backward) + KINDS[kind](rng, step, time)
        yield [(moment, line) for line in (batch[::-1] if is_backward else batch)]
        if written >= size:
            return
        written, lines = written + sum(map(len, batch)) + len(batch), lines + len(batch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "kind", choices=[*KINDS, *ODD], metavar="KIND", help=f"{', '.join(KINDS)}, or a name in ODD"
    )
    parser.add_argument("megabytes", type=float, help="of log text, without its envelope")
    parser.add_argument("--envelope", choices=ENVELOPES, default="none")
    parser.add_argument("--newest-first", action="store_true")
    arguments = parser.parse_args()
    if arguments.kind in ODD:
        sys.stdout.buffer.write(odd_input(arguments.kind, int(arguments.megabytes * 1e6)))
        return
    wrap = ENVELOPES[arguments.envelope]
    sys.stdout.write(_HEADERS.get(arguments.envelope, ""))
    for batch in batches(arguments.kind, int(arguments.megabytes * 1e6), arguments.newest_first):
        stamp = batch and batch[0][0].isoformat(timespec="milliseconds")
        sys.stdout.writelines(wrap(f"{stamp}Z", line) + "\n" for _, line in batch)
    if arguments.envelope == "json":
        sys.stdout.write("{}]\n")


if __name__ == "__main__":
    main()
