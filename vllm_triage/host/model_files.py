"""Find a model on disk, and look at the heads of its files."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

Damage = Literal["missing", "unreadable", "pointer", "corrupt"]

_LFS_POINTER = b"version https://git-lfs"
_LONGEST_OPENING = 4_000_000
_LONGEST_HEADER = 100_000_000  # The format's own limit.
_TENSOR_END = re.compile(rb'"data_offsets"\s*:\s*\[\s*\d+\s*,\s*(\d+)')


def cached_snapshot(
    repository: str, revision: str, environment: Mapping[str, str], download_dir: str | None = None
) -> Path | None:
    """The folder in which the Hugging Face cache keeps a revision of a repository."""
    user_cache = environment.get("XDG_CACHE_HOME") or f"{environment.get('HOME', '~')}/.cache"
    home = environment.get("HF_HOME") or f"{user_cache}/huggingface"
    hub = environment.get("HF_HUB_CACHE") or environment.get("HUGGINGFACE_HUB_CACHE") or f"{home}/hub"
    for cache in filter(None, [download_dir, hub, environment.get("TRANSFORMERS_CACHE")]):
        folder, commit = Path(os.path.expanduser(cache), f"models--{repository.replace('/', '--')}"), revision
        with suppress(OSError, ValueError):
            commit = (folder / "refs" / revision).read_text().strip()
        if os.path.isdir(folder / "snapshots" / commit):
            return folder / "snapshots" / commit
    return None


def file_names(folder: Path) -> list[str] | None:
    """None where the folder may not be read."""
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return None


def damage_of(path: Path) -> Damage | None:
    """What is wrong with a file, as far as its size and first bytes tell."""
    try:
        if path.exists() and not path.is_file():
            return None  # Opening a pipe could wait for ever.
        with open(path, "rb") as file:
            head = file.read(len(_LFS_POINTER))
            if head == _LFS_POINTER:
                return "pointer"
            if path.suffix == ".gguf":
                return None if head.startswith(b"GGUF") else "corrupt"
            if path.suffix != ".safetensors":
                return None
            length, size = int.from_bytes(head[:8], "little"), os.fstat(file.fileno()).st_size
            if length > min(size - 8, _LONGEST_HEADER) or head[8:9] != b"{":
                return "corrupt"
            file.seek(8)
            # A search is far quicker than parsing the headers of a hundred shards.
            end = max(map(int, _TENSOR_END.findall(file.read(length))), default=0)
            return "corrupt" if size < 8 + length + end else None
    except PermissionError:
        return "unreadable"
    except (FileNotFoundError, NotADirectoryError):
        return "missing"
    except (OSError, ValueError):
        return None


def opening_text(path: str) -> str | None:
    """The start of a file; None for one that can't be read, or that reading could use up, such as a pipe."""
    try:
        if not os.path.isfile(path):
            return None
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read(_LONGEST_OPENING)
    except OSError:
        return None
