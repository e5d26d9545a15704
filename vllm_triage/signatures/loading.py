"""Load signature files, reporting every problem of every file at once."""

from __future__ import annotations

import base64
import json
import os
import zlib
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from vllm_triage.errors import SignatureError
from vllm_triage.signatures import schema, validation
from vllm_triage.signatures.indexing import build_index
from vllm_triage.signatures.model import Signature, ancestors
from vllm_triage.signatures.safe_yaml import read_yaml


def find_files(paths: Iterable[str | os.PathLike[str]]) -> tuple[list[Path], list[str]]:
    files: dict[Path, Path] = {}
    problems = []
    for path in map(Path, paths):
        found = [path]
        if path.is_dir():
            # Hidden folders hold editors' files, and second copies in a Kubernetes ConfigMap.
            visible = (
                each
                for each in path.rglob("*.y*ml")
                if not any(part.startswith(".") for part in each.relative_to(path).parts)
            )
            found = sorted(each for each in visible if each.suffix in (".yaml", ".yml"))
        if not found:
            problems.append(f"{path}: holds no .yaml file")
        files |= {each.resolve(): each for each in found}
    return list(files.values()), problems


def read_files(
    paths: Iterable[str | os.PathLike[str]], other_ids: Collection[str] = ()
) -> tuple[dict[Path, Signature], list[str]]:
    """The sound signatures by file, and the problems of the rest."""
    files, problems = find_files(paths)
    loaded: dict[Path, Signature] = {}
    by_id: dict[str, Path] = {}
    for path in files:
        try:
            signature, found = schema.validate(read_yaml(path))
        except ValueError as error:
            signature, found = None, [str(error)]
        if signature:
            # A field that was set aside as faulty leaves gaps, which are no further news.
            is_match_whole = not any(problem.startswith("match") for problem in found)
            further = validation.problems(signature)
            found += [
                each
                for each in further
                if is_match_whole or (" a value" not in each and "every failure" not in each)
            ]
            if by_id.setdefault(signature.id, path) != path:
                found.append(f"id: {signature.id} is also the id of {by_id[signature.id]}")
            if not found:
                loaded[path] = signature
        problems += [f"{path}: {problem}" for problem in found]
    existing = {*by_id, *other_ids, *(path.stem for path in files)}
    by_name = {each.id: each for each in loaded.values()}
    for path, signature in loaded.items():
        problems += [
            f"{path}: refines: there is no signature {name}"
            for name in signature.refines
            if name not in existing
        ]
        if signature.id in ancestors(signature, by_name):
            problems.append(f"{path}: refines: leads back to {signature.id}")
    return loaded, problems


def load(paths: Iterable[str | os.PathLike[str]], other_ids: Collection[str] = ()) -> list[Signature]:
    loaded, problems = read_files(paths, other_ids)
    if problems:
        raise SignatureError("\n".join(problems))
    return list(loaded.values())


def compile_catalogue(signatures: list[Signature]) -> dict[str, Any]:
    """The JSON form that starts fast, because it needs neither YAML nor pydantic.

    It is for the built-in signatures, which may not name a group like a fact.
    """
    hidden = [f"{each.id}: {problem}" for each in signatures for problem in validation.hidden_facts(each)]
    if hidden:
        raise SignatureError("\n".join(hidden))
    ordered = sorted(signatures, key=lambda each: each.id)
    index = build_index(ordered)
    literals = index["literals"]

    def packed(signature: Signature) -> str:
        """With its patterns' plain text, since each start reads them all and needs only a few."""
        own = {pattern: literals[pattern] for _, pattern in validation.signature_patterns(signature)}
        return base64.b64encode(zlib.compress(json.dumps([schema.dump(signature), own]).encode())).decode()

    watched = {pattern: literals[pattern] for pattern in index["watched"]}
    return {"signatures": {each.id: packed(each) for each in ordered}, "index": index | {"literals": watched}}
