"""The shapes of process prefixes and record headers."""

from __future__ import annotations

from vllm_triage import lazy

_LEVEL = r"DEBUG|INFO|WARNING|ERROR|CRITICAL|TRACE"
_NAME = r"[A-Za-z_][\w.:-]{0,60}(?: (?:rank=\d+|[A-Z]{2}\d\w{0,30}))?"
_VLLM_TIME = r"\d\d-\d\d \d\d:\d\d:\d\d"
_ORIGIN = r"[\w./<>-]{1,120}(?::\d+)?"

PROCESS_PREFIX = lazy.pattern(
    rf" ?\((?:(?:(?P<name>{_NAME}) )?pid=(?P<pid>\d{{1,10}})|(?P<daemon>raylet|autoscaler|gcs_server))"
    r"(?:, ip=(?P<ip>[\w.:]{1,45}))?\) ?"
)
RANK_PREFIX = lazy.pattern(r"\[(?P<name>rank\d{1,6})\]: ?")
VLLM_HEADER = lazy.pattern(
    rf" *(?P<level>{_LEVEL}) +(?P<time>{_VLLM_TIME})(?:[.,]\d+)? +\[?(?P<origin>{_ORIGIN})\] ?"
)
NCCL_HEADER = lazy.pattern(
    r"(?:\[[\d :-]{19}\] )?[\w.-]{1,100}:(?P<pid>\d{1,10}):\d+ \[\d+\] (?:\S{1,100}:\d+ )?"
    r"(?=NCCL (?P<level>INFO|WARN))"
)
# torch's C++ logger, glog and TensorFlow, which give the level as one letter.
LETTER_HEADER = lazy.pattern(
    r"(?:\[(?=[IWEF][\d ])|(?=[IWEF]\d{4} |[IWEF] \S+\.(?:cc|inc|h):))(?P<level>[IWEF])"
    r"(?:\d{3,4} [\d:.]{8,30})? +(?:\d+ +)?(?P<origin>\S{1,200}:\d+)\] ?"
)
# uvicorn, Python's default format, Ray, loguru and most home-made formats: a level among short fields.
OTHER_HEADER = lazy.pattern(
    r"(?:[-|] +|\[[^\]]{1,60}\] ?|[\w.:]{1,60} +[-|] +){0,5}"
    r"(?:\[(?P<bracketed>DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL)\b[^\]]{0,80}\]"
    r"|(?P<level>DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL)(?::[\w.]{1,80}:|:|(?= )))"
    r"(?: *(?:\[(?!Errno)[^\]]{1,80}\]:?|\d+(?= \[)|[\w.:<>/]{1,80} +(?:--?|\|)(?= (?!\"))"
    r"|[-|:](?= )|>>>)){0,6} ?"
)
# Each prefix and header above starts like the first of these, or holds the second.
PREFIX_START = lazy.pattern(r" ?\(|\[|[IWEF][\d ]")
LEVEL_WORD = lazy.pattern(r"DEBUG|INFO|WARN|ERROR|CRITICAL|FATAL|TRACE")
LEVELS = {"I": "INFO", "W": "WARNING", "WARN": "WARNING", "E": "ERROR", "F": "FATAL", "TRACE": "DEBUG"}

CHAIN_OPENINGS = ("During handling of the above exception", "The above exception was the direct")
# Where another record, or another line of a traceback, starts in the middle of a line.
GLUED = lazy.pattern(
    rf"(?P<record>\((?:{_NAME} )pid=\d{{1,10}}(?:, ip=[\w.:]{{1,45}})?\)"
    rf"|(?:{_LEVEL}) +{_VLLM_TIME}(?:[.,]\d+)? +\[?{_ORIGIN}\]"
    r"|\[rank\d{1,6}\]:|(?:INFO|ERROR): {4}|\[[WEF]\d{3,4} \d\d:\d\d:"
    r"|(?<= )[\w.-]{1,100}:\d{1,10}:\d+ \[\d+\] (?=(?:\S{1,100}:\d+ )?NCCL )"
    r"|(?<= )(?:vllm(?: serve)?: error: |!+ Segfault|Fatal Python error: |terminate called after))"
    r"|(?<!Group )Traceback \(most recent call last\):"
    r'|File "[^"]{1,400}", line \d+'
    rf"|{'|'.join(CHAIN_OPENINGS)}"
)
GLUE_HINTS = (
    "pid=",
    "] ",
    "]:",
    ":    ",
    "Traceback (",
    'File "',
    "above exception",
    "error: ",
    "!! ",
    "e called",
)
RAY_REPEAT = lazy.pattern(r" \[repeated \d+x across cluster\].*")
PROCESS_DUMP = lazy.pattern(r"Process (?P<name>[A-Z][\w:-]{1,60}):\s*")
