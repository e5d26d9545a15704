"""Find the files under the paths that were given."""

from __future__ import annotations

import os
import stat
from collections.abc import Iterable, Iterator

from vllm_triage import lazy
from vllm_triage.fleet.summary import Unreadable

# As the kubelet, Docker and logrotate name a log's older pieces: by a number, or by a date and time.
_ROTATED = lazy.pattern(
    r"(?P<log>.+\.(?:log|out|err))(?:\.(?P<number>\d{1,3})|[.-](?P<time>\d{4}[\d_T.:-]{4,}\d))(?:\.(?:gz|xz|bz2|zst))?"
)

# The files of one log, oldest first. Most logs have one.
Pieces = tuple[str, ...]


def join_rotated(files: Iterable[str]) -> list[Pieces]:
    logs: dict[str, list[tuple[tuple[int, str], str]]] = {}
    for path in files:
        rotated = _ROTATED.fullmatch(path)
        age = (-int(rotated["number"] or 0), rotated["time"] or "") if rotated else (1, "")
        logs.setdefault(rotated["log"] if rotated else path, []).append((age, path))
    return [tuple(path for _, path in sorted(pieces)) for pieces in logs.values()]


def find_files(paths: Iterable[str]) -> Iterator[str | Unreadable]:
    """In name order, and each once. Links are followed, as Kubernetes keeps its logs behind them."""
    seen: set[object] = set()
    waiting = list(paths)[::-1]
    while waiting:
        path = waiting.pop()
        try:
            status = os.stat(path)
            identity = (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)
            if identity in seen:
                continue
            seen.add(identity)
            if stat.S_ISDIR(status.st_mode):
                names = sorted(os.listdir(path), reverse=True)
                waiting += [os.path.join(path, name) for name in names if name != ".git"]
            elif stat.S_ISREG(status.st_mode):
                yield path
            else:  # A pipe or a device might never end.
                yield Unreadable(path, "it is not a regular file")
        except OSError as error:
            yield Unreadable(path, error.strerror or str(error))
