"""The Python environment behind a command. Its interpreter is asked for paths, and imports no package."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from vllm_triage.knowledge.requirements import package_name

_PYTHON = re.compile(r"python[\d.]*t?")
_SECONDS_TO_ANSWER = 10
_PRINT_PATHS = "import sys; print('', *sys.path, sep='\\n>')"
# The working folder is searched last, so that nothing in it stands in for the standard library.
_FIND_MODULE = (
    "import sys; sys.path[:] = sorted(sys.path, key=lambda path: not path); import importlib.util;"
    "spec = importlib.util.find_spec(sys.argv[1]); print('\\n>' + (spec.origin or '.' if spec else ''))"
)


class Installation:
    """The packages that one interpreter can import."""

    def __init__(self, python: str, environment: Mapping[str, str]) -> None:
        self._python, self._environment = python, environment

    @classmethod
    def behind(cls, executable: str, environment: Mapping[str, str]) -> Installation | None:
        """For a Python, or a script such as `vllm` that names one. None unless it has vLLM."""
        path = shutil.which(executable, path=environment.get("PATH", os.defpath))
        if path and not _PYTHON.fullmatch(os.path.basename(path)):
            named = re.search(
                rf"""\A#!.*?(?:\n'''exec' ["']?)?((?:/[^\s"']*/)?\b{_PYTHON.pattern})["'\s]""",
                _text(Path(path), 1000),
            )
            path = shutil.which(named[1], path=environment.get("PATH", os.defpath)) if named else None
        found = cls(path, environment) if path else None
        return found if found and found.version("vllm") else None

    def version(self, package: str) -> str | None:
        folder = self._records.get(package_name(package))
        return folder.stem.partition("-")[2] or None if folder else None

    def requirements(self, package: str) -> list[str]:
        folder = self._records.get(package_name(package))
        return re.findall(r"(?m)^Requires-Dist: (.*)", _text(folder / "METADATA")) if folder else []

    @cached_property
    def plugins(self) -> tuple[str, ...]:
        """The packages that can add options, names or models to vLLM."""
        return tuple(
            name
            for name, folder in self._records.items()
            if name != "vllm" and "[vllm." in _text(folder / "entry_points.txt")
        )

    def lacks_module(self, name: str) -> bool:
        """True only where the import is sure to fail."""
        return self._origin(name.partition(".")[0]) == ""

    def source_of(self, module: str) -> str | None:
        """The text of a module that is a plain file."""
        top, *inner = module.split(".")
        origin = Path(self._origin(top) or "")
        stem = origin.parent.joinpath(*inner)
        files = [stem.with_suffix(".py"), stem / "__init__.py"] if inner else [origin]
        is_plain = origin.name == "__init__.py" or not inner
        return next(
            (_text(each) for each in files if is_plain and each.suffix == ".py" and each.is_file()), None
        )

    @cached_property
    def _records(self) -> dict[str, Path]:
        """Each package's metadata folder; the first on the path wins."""
        records: dict[str, Path] = {}
        for folder in filter(None, self._ask(_PRINT_PATHS)):
            with suppress(OSError):
                for entry in sorted(os.listdir(folder)):
                    if entry.endswith((".dist-info", ".egg-info")):
                        path = Path(folder, entry)
                        records.setdefault(package_name(path.stem.partition("-")[0]), path)
        return records

    def _origin(self, module: str) -> str | None:
        return next(iter(self._ask(_FIND_MODULE, module)), None) if module.isidentifier() else None

    def _ask(self, code: str, *arguments: str) -> list[str]:
        """The lines of the answer. They are marked, since start-up hooks may print too."""
        try:
            output = subprocess.run(
                [self._python, "-B", "-c", code, *arguments],
                env=self._environment,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_SECONDS_TO_ANSWER,
                check=True,
            ).stdout
        except (OSError, ValueError, subprocess.SubprocessError):
            return []
        return [line[1:] for line in os.fsdecode(output).splitlines() if line.startswith(">")]


def _text(path: Path, most: int = -1) -> str:
    try:
        with open(path, encoding="utf-8", errors="replace") as file:
            return file.read(most)
    except OSError:
        return ""
