"""Trace a path, module or file that an error is about back to the setting that it came from."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from vllm_triage import lazy
from vllm_triage.advice.steps.model import Step
from vllm_triage.advice.steps.words.case import Case
from vllm_triage.advice.steps.words.quotes import given_texts, quoted_values
from vllm_triage.knowledge.locations import is_local
from vllm_triage.knowledge.tables import search, table
from vllm_triage.parsing.failures import frames as stack

_NOT_THERE = lazy.pattern(
    r"No such file|does(?:n't| not) exist|not a (?:valid )?(?:local )?(?:folder|directory|file)"
    r"|Invalid repository ID|Repo id must|[Cc]an(?:no|')t (?:find|load)|No adapter found"
    r"|[Nn]ot [Ff]ound(?! for )|\bNo \w+ file|Failed to load"
)
_NO_FOLDER_TO_WRITE_IN = lazy.pattern(
    r"output\S* directory ([^\s'\"]{1,300}) does not exist|^Parent directory .{0,60}not found: (\S{1,300})$"
)
_NO_MODULE = lazy.pattern(r"No module named '([\w./-]+)'|module '([\w.]+)' has no attribute")
_PYTHON_FILE = lazy.pattern(r"(?:(?P<folder>.+)/)?(?P<module>\w+)\.py(?:[.:](?P<member>\w+))?$")
_YAML_PLACE = lazy.pattern(r'in "(?P<file>[^"<]{1,300})", line (?P<line>\d+), column (?P<column>\d+)')
_QUOTED_KEY = lazy.pattern(r"['`]([a-z]+(?:_[a-z\d]+)+)['`]")
_FILE_IN_FOLDER = lazy.pattern(r"(?P<folder>.+)/[\w.-]+\.(?:json|model|safetensors|bin)")
_RULE = lazy.pattern(r".{1,150} (?:must|requires) .{1,150}?(?=\.?$|\. )")
_DATA_FILE = lazy.pattern(r"[^{}*]+\.(?:jsonl?|ya?ml|np[yz]|csv|pt|safetensors|txt|jinja)")


def from_files(case: Case) -> Iterator[Step | None]:
    """A path, module or file of the user's that could not be found or read."""
    said = "\n".join([case.message, *(link.error.message[:2000] for link in case.failure.links)])
    places = list(_YAML_PLACE.finditer(case.message)) if "yaml/" in case.frames or not case.frames else []
    if places:
        place = places[-1]
        slips = table("readers")["yaml_slips"]
        what = next((slips[each] for each in slips if each in case.message), "it is no valid YAML there")
        summary = f"Correct `{{file}}` at line {{line}}, column {{column}}: {what}."
        yield case.step(summary, leads=True, file=place["file"], line=place["line"], column=place["column"])
    elif folder := _NO_FOLDER_TO_WRITE_IN.search(case.message):
        yield case.step(
            "Create the folder.", steps=("mkdir -p {folder}",), leads=True, folder=folder[1] or folder[2]
        )
    elif module := _NO_MODULE.search(case.message):
        yield from _module(case, module[1] or module[2])
    elif "Permission denied" in case.message or "Read-only file system" in case.message:
        yield from _unreadable(case)
    elif files := list(_files_for_folders(case, said)):
        yield from files
    elif _NOT_THERE.search(said):
        yield from _other_format(case)
        for name, path in quoted_values(case, said):
            if is_local(path) or ("/" in path and _takes_path(case, name)):
                yield from _missing(case, {name: path})


def from_readers(case: Case) -> Iterator[Step | None]:
    """The error says little, but the frames show which setting was being read."""
    settings = case.settings
    for reader in _readers_at_work(case):
        given = {
            name: settings.given[name]
            for name in reader["settings"]
            if name in settings.given and re.search(reader.get("about", ""), str(settings.given[name]))
        }
        names = list(given) or (reader["settings"][:1] if reader.get("certain") else [])
        if not names:
            continue
        spelled = " and ".join(map(settings.spelled, names))
        key = re.fullmatch(r"'(\w+)'", case.message) if case.error.exception == "KeyError" else None
        if case.error.exception == "FileNotFoundError":
            quoted = re.search(r": '(.+)'$", case.message)
            yield from _missing(case, given or {names[0]: quoted and quoted[1]})
        elif key and isinstance(given.get(names[0]), dict) and not _is_named_by_the_signature(case, key[1]):
            yield case.step(
                f"Add the key `{{key}}` to {spelled}: vLLM looked for it there.", key=key[1], leads=True
            )
        elif not case.is_diagnosed and not _YAML_PLACE.search(case.message):
            takes = f": vLLM needs {reader['takes']}" if "takes" in reader else ", which vLLM was reading"
            rule = _RULE.match(case.message) if case.is_deliberate and "takes" not in reader else None
            yield case.step(f"Correct {spelled}{': {rule}' if rule else takes}.", rule=rule and rule[0])
        if not case.is_diagnosed and names != ["--config"]:
            yield case.drop(names[0], ", if you can do without it")
    if not case.is_diagnosed:
        yield from list(_model_file(case)) or _damaged_file(case)


def _is_named_by_the_signature(case: Case, key: str) -> bool:
    """It then also knows where in the option the key belongs."""
    signature = case.failure.signature
    return bool(signature and any(f"`{key}`" in each.summary for each in signature.fixes))


def _readers_at_work(case: Case) -> Iterator[dict[str, Any]]:
    """An error that was caught and raised anew has its outer frames under the later exception."""
    links = case.failure.links
    later = links[links.index(case.failure.link) + 1 :] if case.failure.link in links else ()
    chain = "\n".join([case.frames, *(stack.describe(link.frames) for link in later)])
    for reader in table("readers")["readers"]:
        is_its_error = re.search(reader.get("error", ""), f"{case.error.exception}: {case.message}")
        if is_its_error and search(
            reader["frame"], chain if "error" in reader else case.frames, re.MULTILINE
        ):
            yield reader


def refused_file(case: Case) -> Iterator[Step | None]:
    """vLLM found the user's file and turns down what it holds. The feature may work without that file."""
    if not case.is_deliberate or case.phase == "serving" or _NOT_THERE.search(case.message):
        return
    for name, path in quoted_values(case, case.message):
        if _DATA_FILE.fullmatch(path):
            spelled = case.settings.spelled(name)
            summary = f"Correct `{{path}}`, which {spelled} names, or make it anew: {{complaint}}."
            yield case.step(summary, path=path, complaint=case.first_sentence)
            yield case.drop(name, ", if you can do without that file", "test")
            return


def _files_for_folders(case: Case, said: str) -> Iterator[Step]:
    for name, text in quoted_values(case, said):
        if name in table("readers")["folders"] and (file := _FILE_IN_FOLDER.fullmatch(text)):
            if case.settings.given[name] == text:
                yield case.change({name: file["folder"]}, ": it takes a folder, not one of its files")
            else:
                summary = f"Give {case.settings.spelled(name)} the folder `{{folder}}`, not one of its files."
                yield case.step(summary, leads=True, folder=file["folder"])


def _other_format(case: Case) -> Iterator[Step | None]:
    """The files that are missing are those of a format that the user asked for."""
    for name in table("readers")["formats"]:
        value = str(case.settings.given.get(name, "auto"))
        if value != "auto" and re.search(rf"[ /]{re.escape(value)}[ .-]", f"{case.message} {case.frames}"):
            yield case.drop(name, ": the model has no files in the `{format}` format", format=value)


def _takes_path(case: Case, name: str) -> bool:
    takes = case.settings.accepted(name)
    return bool(takes and takes.path)


def _missing(case: Case, paths: dict[str, Any]) -> Iterator[Step]:
    if any(map(case.is_explained, paths)):
        return
    values = {f"path{index}": path for index, path in enumerate(paths.values())}
    named = " and ".join(
        case.settings.spelled(name) + (f" (`{{path{index}}}`)" if path else "")
        for index, (name, path) in enumerate(paths.items())
    )
    summary = f"Correct {named}: vLLM did not find what it needs there. "
    summary += "Give an absolute path, as seen from inside any container."
    listing = " ".join(f"{{{key}}}" for key, path in values.items() if path)
    yield case.step(summary, steps=(f"ls -lL {listing}",) if listing else (), leads=True, **values)


def _module(case: Case, module: str) -> Iterator[Step]:
    for name, text in given_texts(case):
        if text == module and "/" in text and not text.endswith(".py"):
            summary = f"Give {case.settings.spelled(name)} a file that ends in `.py`, not `{{given}}`."
            yield case.step(summary, given=text, leads=True)
        elif not re.match(rf"{re.escape(module)}[.:]", text):
            continue
        elif (path := _PYTHON_FILE.match(text)) and name in table("readers")["import_names"]:
            summary = (
                f"Give {case.settings.spelled(name)} a name to import, as in `{{meant}}`, "
                "and put `{folder}` on `PYTHONPATH`: it takes no file."
            )
            meant = f"{path['module']}{table('readers')['import_names'][name]}{path['member'] or 'YourClass'}"
            yield case.step(summary, meant=meant, folder=path["folder"] or ".", leads=True)
        elif "/" in text or text.endswith(".py"):
            yield from _missing(case, {name: text})
        else:
            spelled = case.settings.spelled(name)
            summary = f"Correct `{{given}}` in {spelled}, or put its module's folder on `PYTHONPATH`."
            yield case.step(summary, given=text, leads=True)


def _unreadable(case: Case) -> Iterator[Step]:
    quoted = re.search(r": '(.+)'$", case.message)
    path = quoted[1] if quoted else ""
    for name, _ in quoted_values(case, path):
        spelled = case.settings.spelled(name)
        summary = f"Give the user that runs vLLM permission for `{{path}}`, or point {spelled} elsewhere."
        yield case.step(summary, steps=("id; namei -l {path}",), category=None, leads=True, path=path)


def _model_file(case: Case) -> Iterator[Step | None]:
    reader = next(
        (
            each
            for each in table("readers")["model_files"]
            if re.search(each["frame"], case.frames, re.MULTILINE)
        ),
        None,
    )
    key = _QUOTED_KEY.search(case.message)
    if not reader or not key or not re.search(r"expected|must|should|[Ii]nvalid", case.message):
        return
    if f"--hf-overrides.{key[1]}" in case.settings.given:
        yield case.step(f"Correct {case.settings.spelled(f'--hf-overrides.{key[1]}')}.")
        return
    model = str(case.failure.context.setup.values.get("model") or "")
    place = (
        f"`{{folder}}/{reader['file']}`"
        if is_local(model)
        else f"`{reader['file']}`, in a local copy of the model"
    )
    yield case.step(
        f"Correct `{{key}}` in {place}.", category="model-support", key=key[1], folder=model.rstrip("/")
    )


def _damaged_file(case: Case) -> Iterator[Step]:
    """A published model's files are seldom at fault, but a local one's were often edited or saved anew."""
    values = case.failure.context.setup.values
    folder = str(values.get("tokenizer") or values.get("model") or "")
    for reader in table("readers")["damaged_files"] if is_local(folder) else ():
        if re.search(reader["frame"], case.frames.rstrip(), re.MULTILINE):
            yield case.step(reader["summary"], basis="test", folder=folder)
