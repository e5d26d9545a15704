"""Split a command into its variables, the program that starts a vLLM server, and that server's arguments."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from vllm_triage.errors import InputError

ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL | re.ASCII)
_SERVER_MODULE = re.compile(r"vllm\.entrypoints\.(?:openai\.api_server|launchers\.api_server(?:\.entry)?)")
_SERVER_IMAGE = re.compile(r"(?:.*/)?vllm-openai[\w-]*(?::(?:v?(?P<version>\d+\.\d+\.\d+[\w.]*))?.*)?")
# These run the rest of the command in the same place and environment.
_PLAIN_WRAPPERS = {"nohup", "time", "nice", "setsid", "stdbuf", "timeout", "numactl", "taskset"}
# Every other option of `docker run` takes a value.
_CONTAINER_SWITCH = re.compile(
    r"-[ditPq]+|--(?:rm|detach|interactive|tty|privileged|init|read-only|publish-all|quiet|replace"
    r"|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket|env-host|no-hosts)"
)
_NO_SERVER = (
    "expected `vllm serve …`, `python -m vllm.entrypoints.openai.api_server …` or `docker run …` with a "
    "vLLM image"
)


@dataclass
class Launch:
    """How the server is started."""

    # All the words before the server's arguments.
    program: list[str]
    arguments: list[str]
    # The server's environment, as far as it is known.
    variables: dict[str, str]
    # False for the API server's module. None for an image, whose release decides.
    is_serve: bool | None = True
    # The word that runs vLLM, where that happens on this machine as this user.
    executable: str | None = None
    # For a container: where its options begin in `program`, and each one's values.
    options_start: int | None = None
    container_options: dict[str, list[str]] = field(default_factory=dict)
    image_version: str | None = None


def read_launch(words: Sequence[str], environment: Mapping[str, str]) -> Launch:
    words, variables = list(words), dict(environment)
    start = after_variables(words, variables)
    for index in range(start, len(words)):
        if (
            os.path.basename(words[index]) in ("docker", "podman", "nerdctl")
            and "run" in words[index + 1 : index + 3]
        ):
            return _container(words, words.index("run", index) + 1, variables)
        if found := _server_at(words, index):
            end, is_serve = found
            is_here = all(word in _PLAIN_WRAPPERS or re.match(r"[-\d]", word) for word in words[start:index])
            is_here = is_here and not words[start].startswith("-")  # As in `env -i`.
            if not is_here:
                variables = {}
                after_variables(words, variables)
                variables |= {each[1]: each[2] for each in map(ASSIGNMENT.fullmatch, words[:index]) if each}
            return Launch(words[:end], words[end:], variables, is_serve, words[index] if is_here else None)
    raise InputError(f"cannot check this command: {_NO_SERVER}")


def after_variables(words: Sequence[str], variables: dict[str, str]) -> int:
    """Apply the leading `A=1` and `env -u B`, and say where they end."""
    index = 0
    while index < len(words):
        if assignment := ASSIGNMENT.fullmatch(words[index]):
            variables[assignment[1]] = assignment[2]
        elif words[index] == "-u" and 0 < index < len(words) - 1:
            index += 1
            variables.pop(words[index], None)
        elif os.path.basename(words[index]) != "env":
            break
        index += 1
    return index


def _server_at(words: Sequence[str], index: int) -> tuple[int, bool] | None:
    """Where the arguments begin, and whether this is `vllm serve`."""
    name, rest = os.path.basename(words[index]), list(words[index + 1 :])
    if name == "vllm" and rest[:1] == ["serve"]:
        return index + 2, True
    if name.startswith("python") and "-m" in rest[:-1]:
        after = index + rest.index("-m") + 3
        if _SERVER_MODULE.fullmatch(words[after - 1]):
            return after, False
        if words[after - 1] == "vllm.entrypoints.cli.main" and list(words[after : after + 1]) == ["serve"]:
            return after + 1, True
    return None


def _container(words: list[str], start: int, outside: Mapping[str, str]) -> Launch:
    options: dict[str, list[str]] = {}
    index = start
    while index < len(words) - 1 and words[index].startswith("-"):
        word = words[index]
        name, equals, value = (
            word.partition("=") if word[:2] == "--" else (word[:2], word[2:], word[2:].lstrip("="))
        )
        if not equals and not _CONTAINER_SWITCH.fullmatch(word):
            index += 1
            value = words[index]
        options.setdefault(name, []).append(value)
        index += 1
    variables = {}
    for setting in [*options.get("-e", ()), *options.get("--env", ())]:
        name, equals, value = setting.partition("=")
        if equals or name in outside:
            variables[name] = value if equals else outside[name]
    image = _SERVER_IMAGE.fullmatch("".join(words[index : index + 1]))
    entrypoint = options.get("--entrypoint", [])[-1:]
    inside = [*filter(None, entrypoint), *words[index + 1 :]]
    is_serve: bool | None
    if image and not entrypoint:
        end, is_serve = index + 1, None
    elif inside and (found := _server_at(inside, 0)):
        end, is_serve = len(words) - len(inside) + found[0], found[1]
    else:
        raise InputError(f"cannot tell what this image runs: {_NO_SERVER}")
    version = image["version"] if image else None
    return Launch(words[:end], words[end:], variables, is_serve, None, start, options, version)
