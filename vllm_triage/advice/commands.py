"""Write the user's own invocation again with a fix applied, ready to paste."""

from __future__ import annotations

import json
import re
import shlex
from collections.abc import Iterator
from typing import Any

from vllm_triage.advice.edits import Edits, edited, in_release_syntax
from vllm_triage.advice.edits import value_text as value_text
from vllm_triage.knowledge.releases import Version, describe_option, has_option
from vllm_triage.knowledge.spelling import name_for, scalar
from vllm_triage.parsing.facts.command_line import SERVER_MODULE
from vllm_triage.parsing.facts.invocation import MASKED, Invocation
from vllm_triage.redaction import Redactor, is_secret_name, looks_secret, printable

_SECRET_VARIABLES = {"--api-key": "VLLM_API_KEY", "--hf-token": "HF_TOKEN"}
_FIRST_SERVE_COMMAND = (0, 5, 2)


def secrets_of(invocation: Invocation | None) -> Iterator[str]:
    for name, value in (invocation.options | invocation.variables).items() if invocation else ():
        if is_secret_name(name):
            yield from (
                str(each) for each in (value if isinstance(value, list) else [value]) if each is not True
            )


def shell_command(invocation: Invocation, edits: Edits, version: Version, redactor: Redactor) -> str | None:
    """None where the log tells too little: a command that silently lost an option would do harm."""
    if not invocation.is_whole or not invocation.model:
        return None
    new = edited(invocation, edits)
    model = shell_word("--model", str(new.model), redactor)
    variables = [f"{name}={shell_word(name, value, redactor)}" for name, value in new.variables.items()]
    program = [program_word(word, redactor) for word in invocation.program]
    if program == ["vllm", "serve"] and version.candidates[-1] < _FIRST_SERVE_COMMAND:
        program = ["python3", "-m", SERVER_MODULE]
    if "run" in program:
        after = program.index("run") + 1
        removed = tuple(f"{name}=" for name in edits if name[0] != "-")
        if any(word.startswith(removed) for word in invocation.program):
            return None
        program[after:after] = [f"-e {each}" for each in variables]
        variables = []
    elif unset := [f"-u {name}" for name, value in edits.items() if name[0] != "-" and value is None]:
        variables = ["env", *unset, *variables]  # It may have been exported.
    words = [*variables, *program, *([model] if program[-1] == "serve" else ["--model", model])]
    for flag, value in new.options.items():
        name, *texts = option_words(flag, value, version) or [""]
        values = [shell_word(flag, text, redactor) for text in texts]
        if is_secret_name(flag):  # One placeholder stands for all of its values.
            values = list(dict.fromkeys(values))
        words += [shlex.quote(printable(name)), *values] if name else []
    return " ".join(words)


def python_call(invocation: Invocation | None, edits: Edits, redactor: Redactor) -> str | None:
    """The script's `LLM(...)`, or just its new arguments where the log doesn't give the rest."""
    if invocation and invocation.origin == "logged" and invocation.is_whole and invocation.model:
        new = edited(invocation, edits)
        settings, elided = {"--model": new.model} | new.variables | new.options, []
    else:
        settings, elided = {name: value for name, value in edits.items() if value is not None}, ["..."]
    lines = [
        f"os.environ.pop({name!r}, None)" for name, value in edits.items() if name[0] != "-" and value is None
    ]
    lines += [
        f"os.environ[{name!r}] = {_literal(name, str(value), redactor)}"
        for name, value in settings.items()
        if name[0] != "-"
    ]
    arguments = [
        f"{name_for(flag)}={_literal(flag, value, redactor)}"
        for flag, value in settings.items()
        if flag[0] == "-"
    ]
    if lines:
        lines[0] += "  # before importing vllm"
    if any(name[0] == "-" for name in edits) and arguments:
        lines.append(f"LLM({', '.join([*elided, *arguments])})")
    return "\n".join(lines) or None


def as_keywords(sentence: str) -> str:
    """Prose about the engine's flags, for someone who gives them to `LLM(...)`."""
    flags = r"`--(?P<negation>no-)?(?P<name>[a-z][\w-]*)(?:[ =](?P<value>[\w.-]+))?`"
    return sentence if "vllm serve" in sentence else re.sub(flags, _as_keyword, sentence)


def _as_keyword(found: re.Match[str]) -> str:
    option, name = describe_option(f"--{found['name']}"), name_for(f"--{found['name']}")
    if not option or option.get("engine") is False:
        return found[0]
    if option["kind"] == "switch":
        return f"`{name}={not found['negation'] and found['value'] != 'False'}`"
    return f"`{name}={scalar(found['value'])!r}`" if found["value"] else f"`{name}`"


def option_words(flag: str, value: Any, version: Version) -> list[str]:
    """One option as this release's command line takes it, neither quoted nor redacted."""
    if value is True:
        return [flag]
    if value is False:
        is_negatable = has_option(version.candidates[-1], flag, False)
        return [f"--no-{flag[2:]}"] if is_negatable else []
    if flag == "-O":
        return [f"-O{value}"]
    value = in_release_syntax(flag, value, version)
    if not isinstance(value, list):
        texts = [value_text(value)]
    elif describe_option(flag).get("kind") == "json":
        texts = [json.dumps(value)]
    else:
        texts = [_list_item(each) for each in value]
    return [flag, *texts] if texts else []


def _list_item(item: Any) -> str:
    is_plain_adapter = isinstance(item, dict) and {key for key, value in item.items() if value} == {
        "name",
        "path",
    }
    return f"{item['name']}={item['path']}" if is_plain_adapter else value_text(item)


def _is_secret(name: str, text: str) -> bool:
    # An option's value may be a hash or a revision, but nothing says what a variable is for.
    return is_secret_name(name) or (name[0] != "-" and looks_secret(text))


def _secret_variable(name: str, text: str, redactor: Redactor) -> str | None:
    """The variable that stands in for a value that is, or holds, a secret."""
    if text != MASKED and not _is_secret(name, text) and redactor.clean(text) == printable(text):
        return None
    return _SECRET_VARIABLES.get(name) or re.sub(r"\W", "_", name_for(name)).upper()


def shell_word(name: str, text: str, redactor: Redactor) -> str:
    # The option stays, with a placeholder that fails when unset: dropping --api-key would open the server.
    variable = _secret_variable(name, text, redactor)
    return f'"${{{variable}:?}}"' if variable else shlex.quote(printable(text))


def program_word(word: str, redactor: Redactor) -> str:
    if assignment := re.fullmatch(r"((?:--env=)?([A-Z_][A-Z0-9_]*)=)(.*)", word, re.DOTALL):
        return assignment[1] + shell_word(assignment[2], assignment[3], redactor)
    return shlex.quote(redactor.clean(word))


def _literal(name: str, value: Any, redactor: Redactor) -> str:
    variable = None if isinstance(value, bool) else _secret_variable(name, value_text(value), redactor)
    return f"os.environ[{variable!r}]" if variable else repr(value)
