"""A model's weight files, judged by their names, sizes and headers."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from vllm_triage.host.model_files import damage_of
from vllm_triage.preflight.flaws import Flaw
from vllm_triage.preflight.paths import unreadable

_INDEX = "model.safetensors.index.json"
_OTHER_WEIGHTS = (".bin", ".pt", ".pth", ".gguf", ".tensors")
# By damage: what is said of the file, and what vLLM would raise.
_DAMAGES = {
    "missing": ("is missing", "Weight files referenced in index but missing"),
    "pointer": ("is only a Git LFS pointer", "Error while deserializing header: header too large"),
    "corrupt": ("is cut off or damaged", "Error while deserializing header: incomplete metadata"),
}


def weight_files(folder: Path, names: Sequence[str]) -> list[Path]:
    """Those that vLLM would load."""
    index = read_object(folder / _INDEX)
    listed = index.get("weight_map") if isinstance(index, dict) else None
    own_format = [name for name in names if re.fullmatch(r"consolidated.*\.safetensors", name)]
    if isinstance(listed, dict) and not own_format:
        return [folder / name for name in sorted(set(map(str, listed.values())))]
    # Where a folder has Mistral's format and the usual one, either is enough.
    chosen = own_format or [name for name in names if name.endswith(".safetensors")]
    others = (
        name for name in names if name.endswith(_OTHER_WEIGHTS) and not name.startswith("training_args")
    )
    return [folder / name for name in chosen or others if not name.startswith(".")]


def flaws(folder: Path, names: Sequence[str], can_download: bool) -> Iterator[Flaw]:
    files = weight_files(folder, names)
    if not files and not can_download:
        error = f"Cannot find any model weights with `{folder}`"
        # A few models keep theirs one level down.
        is_fatal = not any(folder.glob("*/*.safetensors"))
        yield Flaw(
            text=f"{folder} holds no weights", is_fatal=is_fatal, error=error, exception="RuntimeError"
        )
    # Files that no index names may be spares, such as an optimizer's state or another format.
    are_all_read = not any(
        each.name.startswith("consolidated") or each.suffix != ".safetensors" for each in files
    )
    for flaw in damaged([each for each in files if not can_download or each.exists()]):
        yield replace(flaw, is_fatal=flaw.is_fatal and (are_all_read or len(files) == 1))


def damaged(files: Sequence[Path]) -> Iterator[Flaw]:
    """One flaw for each kind of damage."""
    found: dict[str, list[Path]] = {}
    for file in files:
        if damage := damage_of(file):
            found.setdefault(damage, []).append(file)
    for kind, (first, *others) in found.items():
        if kind == "unreadable":
            yield unreadable(str(first))
            continue
        fault, error = _DAMAGES[kind]
        # An index may list a part, such as a draft head, that this start does not read.
        is_needed = kind != "missing" or any(
            re.search(r"-of-\d|^model\.", each.name) for each in (first, *others)
        )
        more = f", and {len(others)} more likewise" if others else ""
        yield Flaw(text=f"{first} {fault}{more}", is_fatal=is_needed, error=error)


def read_object(path: Path) -> dict[str, Any] | Flaw | None:
    """A JSON file's object; None if there is no such file."""
    try:
        found = json.loads(path.read_bytes()) if path.is_file() else None
    except PermissionError:
        return unreadable(str(path))
    except (OSError, ValueError, RecursionError) as error:
        reason = f"It looks like the config file at '{path}' is not a valid JSON file."
        return Flaw(text=f"{path} is not JSON: {error}", is_fatal=True, error=reason, exception="OSError")
    return found if isinstance(found, dict) else None
