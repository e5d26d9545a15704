"""Whether a path, or a name that may also be a Hub repository, leads anywhere."""

from __future__ import annotations

import os
import re
import stat
from collections.abc import Mapping
from pathlib import Path

from vllm_triage.host.model_files import cached_snapshot
from vllm_triage.knowledge.nearest import as_switch
from vllm_triage.preflight.flaws import Flaw, Unchecked

_REPOSITORY = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*)?")
# Object storage, and a GGUF file within a repository.
_ELSEWHERE = re.compile(r"\w+://.*|\w[\w.-]*/[\w.-]+(?::\w[\w.-]*|/.*\.gguf)")
_OFFLINE = ("HF_HUB_OFFLINE", "TRANSFORMERS_OFFLINE")
_NOT_CACHED = (
    "Cannot find an appropriate cached snapshot folder on the local disk and outgoing traffic has been "
    "disabled."
)


def path_flaw(setting: str, path: str, kind: str, is_fatal: bool) -> Flaw | None:
    """`kind` is file, folder or any."""
    try:
        is_folder = stat.S_ISDIR(os.stat(path).st_mode)
    except PermissionError:
        return unreadable(path, is_fatal)
    except (OSError, ValueError):
        fault = "is a link to nothing" if os.path.islink(path) else "does not exist"
    else:
        if kind == "any" or is_folder == (kind == "folder"):
            return None if os.access(path, os.R_OK) else unreadable(path, is_fatal)
        fault = f"is no {kind}"
    return Flaw(
        text=f"{setting}: {path} {fault}",
        is_fatal=is_fatal,
        kind="path",
        setting=setting,
        path=path,
        given=fault,
    )


def unreadable(path: str, is_fatal: bool = True) -> Flaw:
    error = f"[Errno 13] Permission denied: '{os.path.abspath(path)}'"
    return Flaw(
        text=f"this user may not read {path}", is_fatal=is_fatal, error=error, exception="PermissionError"
    )


def is_offline(variables: Mapping[str, str]) -> bool:
    return any(as_switch(variables.get(name, "")) for name in _OFFLINE)


def locate(
    setting: str,
    name: str,
    variables: Mapping[str, str],
    revision: str | None = None,
    download_dir: str | None = None,
) -> Path | Flaw | Unchecked:
    """The file or folder that a path or a repository's name stands for."""
    if os.path.exists(name):
        return Path(name)
    is_renamed = as_switch(variables.get("VLLM_USE_MODELSCOPE", "")) or variables.get(
        "VLLM_MODEL_REDIRECT_PATH"
    )
    if is_renamed or _ELSEWHERE.fullmatch(name):
        return Unchecked(f"The files of {name} are not on this machine, or not under that name.")
    missing = path_flaw(setting, name, "any", is_fatal=True)
    if missing and not _REPOSITORY.fullmatch(name):
        return missing
    if snapshot := cached_snapshot(name, revision or "main", variables, download_dir):
        return snapshot
    # Where its first part is a folder, a path is more likely meant than a repository.
    if missing and "/" in name and os.path.isdir(name.partition("/")[0]):
        return path_flaw(setting, name, "any", is_fatal=is_offline(variables)) or missing
    if is_offline(variables):
        text = f"{setting}: {name} is neither a path nor in the Hub's cache, and the Hub is switched off"
        return Flaw(text=text, is_fatal=True, error=_NOT_CACHED, values={"model": name})
    return Unchecked(
        f"{name} ({setting}) is no path here and is not in the Hub's cache, so its files were not checked."
    )
