"""Which processes belong to a command, and which of them are vLLM's."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import TypeVar

import psutil

from vllm_triage.knowledge.tables import table
from vllm_triage.parsing.model import ParsedLog

_PYTHON = re.compile(r"[Pp]ython[\d.]*t?")
_PYTHON_OPTIONS_WITH_VALUE = ("-W", "-X")
_Value = TypeVar("_Value")


class ProcessTree:
    """A process and its descendants. One that was seen once stays a member after its parent has died.

    `with_root=False` is for the caller's own pid. `whole_session` is for a root that was started in a session
    of its own, and also finds orphans that were never seen.
    """

    def __init__(self, pid: int, *, with_root: bool = True, whole_session: bool = False) -> None:
        self.pid = pid
        self._with_root, self._whole_session = with_root, whole_session
        self.root = attempt(lambda: psutil.Process(pid), None)
        self._known = [self.root] if self.root else []

    def members(self) -> list[psutil.Process]:
        """Parents first. A process that has ended is one until it is reaped; a reused pid is none."""
        children: dict[int, list[psutil.Process]] = {}
        found = {each.pid: each for each in self._known if each.is_running()}
        for pid in psutil.pids():
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                children.setdefault(process.ppid(), []).append(process)
                if self._whole_session and os.getsid(pid) == self.pid:
                    found.setdefault(pid, process)
        self._known = list(found.values())
        for process in self._known:
            self._known += [each for each in children.pop(process.pid, []) if each.pid not in found]
        # Once a session is empty, its number may be given to another.
        self._whole_session = self._whole_session and bool(self._known)
        return [each for each in self._known if self._with_root or each.pid != self.pid]

    def living(self) -> list[psutil.Process]:
        return [each for each in self.members() if _is_alive(each)]


def attempt(read: Callable[[], _Value], default: _Value) -> _Value:
    """A process may end at any moment, and may be someone else's."""
    try:
        return read()
    except (psutil.Error, OSError, ValueError):
        return default


def words_of(process: psutil.Process) -> list[str]:
    """Its command line, or the title that has replaced it."""
    words: list[str] = attempt(lambda: [word for word in process.cmdline() if word], [])
    return words or [attempt(process.name, "")]


def is_python(words: Sequence[str]) -> bool:
    return bool(_PYTHON.fullmatch(os.path.basename(words[0])))


def program_words(words: Sequence[str]) -> list[str]:
    """Without the interpreter that the system put before a script, and without its options."""
    rest = list(words)
    if is_python(rest):
        del rest[0]
        while rest and rest[0].startswith("-") and rest[0] not in ("-m", "-c"):
            del rest[: 2 if rest[0] in _PYTHON_OPTIONS_WITH_VALUE else 1]
    return rest or list(words)


def is_vllm(words: Sequence[str]) -> bool:
    """False for a program that only has vLLM's command among its arguments, such as `timeout` or `grep`."""
    program, *arguments = program_words(words)
    return is_listed(" ".join([os.path.basename(program), *arguments]), "programs") or is_ray_worker(words)


def is_titled(words: Sequence[str]) -> bool:
    """vLLM gives a title to each process that it starts."""
    return "::" in words[0]


def is_ray_worker(words: Sequence[str]) -> bool:
    return is_listed(words[0], "ray_workers")


def is_remote_launcher(word: str) -> bool:
    return is_listed(os.path.basename(word), "remote_launchers")


def is_listed(text: str, section: str) -> bool:
    return any(fnmatchcase(text, pattern) for pattern in table("host")[section])


def top_of(process: psutil.Process) -> psutil.Process:
    """The server or script that a process of vLLM's belongs to; any other process is its own top."""
    while is_vllm(words := words_of(process)) and (parent := attempt(process.parent, None)):
        above = words_of(parent)
        # A script that calls `LLM(...)` shows only by its engine.
        is_its_script = is_titled(words) and is_python(above) and _runs_same_program(process, parent)
        if not (is_vllm(above) or is_its_script):
            break
        process = parent
    return process


def find_servers(processes: Iterable[psutil.Process]) -> list[psutil.Process]:
    """The top of each vLLM among these."""
    tops = {top_of(each) for each in processes if _is_alive(each) and is_vllm(words_of(each))}
    return sorted(tops, key=lambda each: each.pid)


def ray_members(logs: Iterable[ParsedLog]) -> list[psutil.Process]:
    """The workers on this machine that the last start's log names, with their children. Ray started them."""
    pids = {each.pid for log in logs for run in log.runs[-1:] for each in run.progress.places if each.pid}
    trees = (ProcessTree(pid) for pid in sorted(pids))
    return [
        each for tree in trees if tree.root and is_ray_worker(words_of(tree.root)) for each in tree.members()
    ]


def own_processes() -> list[psutil.Process]:
    """Those of the user; for root, as under sudo, everyone's."""
    user = os.geteuid()
    return [each for each in psutil.process_iter() if not user or _is_run_by(each, user)]


def _is_run_by(process: psutil.Process, user: int) -> bool:
    return attempt(lambda: user in process.uids(), False)


def _runs_same_program(process: psutil.Process, parent: psutil.Process) -> bool:
    is_wrapper = any(re.fullmatch(r"(?:.*/)?vllm[-_]triage", word) for word in words_of(parent)[:3])
    return not is_wrapper and attempt(process.exe, None) == attempt(parent.exe, None)


def _is_alive(process: psutil.Process) -> bool:
    # The main thread of a killed process is a zombie while the others still hold its ports and memory.
    return attempt(lambda: process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1, False)
