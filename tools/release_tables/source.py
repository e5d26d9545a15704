"""One release's Python files, and what a name in them refers to."""

from __future__ import annotations

import ast
import posixpath
import re
import tarfile
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timezone
from pathlib import Path


class SourceError(Exception):
    """The input is not a vLLM release that can be read."""


@dataclass(frozen=True)
class Definition:
    """A piece of syntax, with the module in which its names are to be looked up."""

    module: str
    node: ast.AST


class Release:
    """One release's files. A module is parsed when it is first asked for."""

    def __init__(self, version: str, files: dict[str, bytes], day: date | None = None) -> None:
        self.version = version
        self.day = day  # On which it was packed.
        self._files = {
            _module_name(path): (path, data) for path, data in files.items() if path.endswith(".py")
        }
        self._documents = {path: data for path, data in files.items() if not path.endswith(".py")}
        self._trees: dict[str, ast.Module] = {}
        self._found: dict[tuple[str, str], Definition | None] = {}

    @property
    def modules(self) -> list[str]:
        return sorted(self._files)

    def text(self, module: str) -> str:
        return self._files.get(module, ("", b""))[1].decode(errors="replace")

    def document(self, path: str) -> str | None:
        """A requirements file, or the package's metadata as `PKG-INFO`."""
        return self._documents[path].decode(errors="replace") if path in self._documents else None

    def modules_with(self, text: str) -> list[str]:
        """The modules that contain a text, found without parsing any."""
        return [module for module in self.modules if text.encode() in self._files[module][1]]

    def tree(self, module: str) -> ast.Module:
        """The module's syntax; empty if this release lacks it."""
        if module not in self._trees:
            path, data = self._files.get(module, ("", b""))
            try:
                self._trees[module] = ast.parse(data, path)
            except SyntaxError as error:
                raise SourceError(f"{self.version}: cannot parse {path}: {error.msg}") from error
        return self._trees[module]

    def imports(self, module: str) -> set[str]:
        """The release's own modules from which this one imports, at any depth of its code."""
        names: set[str] = set()
        for node in ast.walk(self.tree(module)):
            if isinstance(node, ast.ImportFrom):
                origin = self._imported_from(module, node)
                names |= {origin, *(f"{origin}.{each.name}" for each in node.names)}
        return names & self._files.keys()

    def find(self, module: str, name: str, seen: frozenset[str] = frozenset()) -> Definition | None:
        """Follow imports to the class, module or assigned expression that a global name stands for."""
        if f"{module}:{name}" in seen:
            return None
        seen |= {f"{module}:{name}"}
        for statement in _top_level(self.tree(module).body):
            if isinstance(statement, ast.ImportFrom):
                origin = self._imported_from(module, statement)
                for alias in statement.names:
                    if (alias.asname or alias.name) == name:
                        return self.find(origin, alias.name, seen)
                    if alias.name == "*" and (found := self.find(origin, name, seen)):
                        return found
            elif isinstance(statement, ast.Import):
                for alias in statement.names:
                    if alias.asname == name:
                        return Definition(alias.name, self.tree(alias.name))
            elif (node := _bound_to(statement, name)) is not None:
                return Definition(module, node)
        submodule = f"{module}.{name}"
        return Definition(submodule, self.tree(submodule)) if submodule in self._files else None

    def resolve(self, module: str, node: ast.AST) -> Definition | None:
        """What `name`, `module.name` or `Class.name` stands for."""
        if isinstance(node, ast.Name):
            if (module, node.id) not in self._found:
                self._found[module, node.id] = self.find(module, node.id)
            return self._found[module, node.id]
        if not isinstance(node, ast.Attribute) or (owner := self.resolve(module, node.value)) is None:
            return None
        if isinstance(owner.node, ast.Module):
            return self.find(owner.module, node.attr)
        for where, statement in reversed(self.members(owner)):
            if (value := _bound_to(statement, node.attr)) is not None:
                return Definition(where, value)
        return None

    def members(self, cls: Definition) -> list[tuple[str, ast.stmt]]:
        """A class's statements with their modules, inherited ones first."""
        if not isinstance(cls.node, ast.ClassDef):
            return []
        names = (base.value if isinstance(base, ast.Subscript) else base for base in cls.node.bases)
        bases = (self.resolve(cls.module, name) for name in names)
        inherited = [member for base in bases if base and base != cls for member in self.members(base)]
        return inherited + [(cls.module, statement) for statement in cls.node.body]

    def fields(self, cls: Definition) -> dict[str, tuple[str, ast.AnnAssign]]:
        return {
            statement.target.id: (module, statement)
            for module, statement in self.members(cls)
            if isinstance(statement, ast.AnnAssign)
            and isinstance(statement.target, ast.Name)
            and "ClassVar" not in ast.unparse(statement.annotation)
        }

    def _imported_from(self, module: str, statement: ast.ImportFrom) -> str:
        if not statement.level:
            return statement.module or ""
        package = self._files[module][0].split("/")[: -statement.level]
        return ".".join([*package, *filter(None, [statement.module])])


def load(path: Path) -> Release:
    """Read a source archive, a wheel or an unpacked folder. Nothing is written to disk."""
    try:
        entries = list(_read(path))
    except (OSError, EOFError, tarfile.TarError, zipfile.BadZipFile) as error:
        raise SourceError(f"{path}: {error}") from error
    files = {name: data for name, data, _ in entries}
    declared = re.search(r"(?m)^Version: (\S+)", files.get("PKG-INFO", b"").decode(errors="replace"))
    if "vllm/engine/arg_utils.py" not in files:
        raise SourceError(f"{path}: not a vLLM release (it has no vllm/engine/arg_utils.py)")
    named = declared[1] if declared else path.resolve().name
    version = re.fullmatch(r"(?:vllm-|v)?(\d+(?:\.\d+)+)(?:[-+].*|\.tar\.gz)?", named)
    if version is None:
        raise SourceError(f"{path}: expected a release number such as 0.9.2, found {named!r}")
    return Release(version[1], files, next((day for name, _, day in entries if name == "PKG-INFO"), None))


def _read(path: Path) -> Iterator[tuple[str, bytes, date]]:
    if path.is_dir():
        for file in [
            *path.glob("PKG-INFO"),
            *path.glob("vllm/**/*.py"),
            *path.glob("requirements*/*.txt"),
            *path.glob("requirements*.txt"),
        ]:
            yield file.relative_to(path).as_posix(), file.read_bytes(), _day(file.stat().st_mtime)
    elif path.suffix == ".whl":
        with zipfile.ZipFile(path) as wheel:
            for member_name in wheel.namelist():
                name = "PKG-INFO" if member_name.endswith(".dist-info/METADATA") else member_name
                if _wanted(name):
                    yield name, wheel.read(member_name), date(*wheel.getinfo(member_name).date_time[:3])
    else:
        with tarfile.open(path, "r:gz") as archive:
            for member in archive:
                name = posixpath.normpath(member.name).partition("/")[2]
                if member.isfile() and _wanted(name) and (stream := archive.extractfile(member)):
                    yield name, stream.read(), _day(member.mtime)


def _day(seconds: float) -> date:
    return datetime.fromtimestamp(seconds, timezone.utc).date()


def _wanted(name: str) -> bool:
    return bool(re.fullmatch(r"PKG-INFO|vllm/.*\.py|requirements.*\.txt", name))


def _module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _top_level(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in body:
        if isinstance(statement, ast.If):
            # The `else` of `if TYPE_CHECKING` comes first, as it is what runs.
            yield from _top_level(statement.orelse + statement.body)
        else:
            yield statement


def _bound_to(statement: ast.stmt, name: str) -> ast.AST | None:
    match statement:
        case ast.ClassDef() | ast.FunctionDef() if statement.name == name:
            return statement
        case ast.Assign(targets=[ast.Name(id=target)]) | ast.AnnAssign(target=ast.Name(id=target)):
            return statement.value if target == name else None
    return None
