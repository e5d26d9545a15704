"""Flags that the release lacks, words that belong to none, and the place of the model."""

from __future__ import annotations

from vllm_triage.knowledge.accepted import settings
from vllm_triage.knowledge.computed.options import unrecognized_flags
from vllm_triage.knowledge.nearest import nearest_name
from vllm_triage.knowledge.releases import Version, describe_option, format_release
from vllm_triage.knowledge.spelling import merged
from vllm_triage.preflight.command import Command, Results
from vllm_triage.preflight.flaws import Flaw
from vllm_triage.preflight.words import Setting

_REFUSED = "error: unrecognized arguments: "
_MISPLACED = "`model` should be provided as the first positional argument when using `vllm serve`."
# What people repeat after an image's name, though the image runs the server by itself.
_PROGRAMS = (
    ["vllm", "serve"],
    ["python3", "-m", "vllm.entrypoints.openai.api_server"],
    ["python", "-m", "vllm.entrypoints.openai.api_server"],
    ["serve"],
)


def flaws(command: Command) -> Results:
    if command.gap:
        yield command.gap
    arguments = command.launch.arguments
    repeated = next((each for each in _PROGRAMS if arguments[: len(each)] == each), None)
    if repeated and (len(command.positionals) > 1 or len(repeated) > 1):
        words = " ".join(repeated)
        yield Flaw(
            text=f"`{words}` is given to a program that already is the server",
            is_fatal=True,
            error=_REFUSED + words,
            drop=tuple(range(len(repeated))),
        )
        return
    for setting in command.settings:
        if setting.rivals:
            yield _ambiguous(setting, command)
        elif setting.name and not setting.takes and setting.name not in ("-O", "-h", "--help"):
            yield _unknown(setting, command)
        elif (
            setting.name == "--config"
            and setting.words
            and (setting.typed != "--config" or len(setting.indexes) == 1)
        ):
            text = "the file is read only when `--config` is a word by itself"
            yield Flaw(
                text=text,
                is_fatal=False,
                kind="ignored",
                setting="--config",
                wanted=f"--config {setting.words[0]}",
            )
    yield from _strays(command)
    if command.is_serve:
        yield from _model_place(command)


def _ambiguous(setting: Setting, command: Command) -> Flaw:
    wanted = ", ".join(sorted(setting.rivals)[:8])
    return Flaw(
        text=f"{setting.typed} is short for several flags",
        is_fatal=command.target.is_exact,
        kind="ambiguous",
        setting=setting.typed,
        wanted=wanted,
        place=setting.place,
    )


def _unknown(setting: Setting, command: Command) -> Flaw:
    target, name = command.target, setting.name
    error = _REFUSED + " ".join([name, *([] if setting.keys else setting.words)])
    flags = [each for each in settings(target.release) if each.startswith("-")]
    changes = unrecognized_flags({"message": error}, Version((target.release,), is_stated=True))
    edits = {
        key: merged(command.options.get(key), value) if value else value
        for key, value in (changes["flag_changes"] or {}).items()
    }
    is_vllms = bool(describe_option(name) or describe_option(name.replace("--no-", "--", 1)))
    has_successor = any(value is not None for value in edits.values())
    # To drop a flag is certain only where vLLM has dropped it, and no other takes its value.
    is_settled = has_successor or (is_vllms and not changes["flag_release"])
    # A flag that the release lacks has taken every word after it, and one of them may be the model.
    may_hold_model = command.model is None and bool(setting.words)
    is_certain = is_settled and not (changes["flag_carry_over"] or setting.keys or may_hold_model)
    return Flaw(
        text=f"{setting.typed} is no option of vLLM {format_release(target.release)}",
        is_fatal=target.knows_every_name(is_vllms or has_successor or nearest_name(name, flags) is not None),
        error=error,
        place=setting.place,
        edits={key: value for key, value in edits.items() if key[0] == "-"} if is_certain else {},
        drop=tuple(setting.indexes) if is_certain else (),
    )


def _strays(command: Command) -> Results:
    target = command.target
    has_model_flag = any(each.typed == "--model" and not each.place for each in command.settings)
    if command.is_serve:
        room = 0 if has_model_flag and target.does("moves_model_flag") else 1
    else:
        room = int(target.does("module_takes_positional"))
    for setting in [
        *_runs(command.positionals[room:]),
        *(each for each in command.settings if each.place and not each.name),
    ]:
        word = setting.words[0]
        # The module wants the model after `--model`.
        is_model = not command.is_serve and command.model is None and setting.indexes == [0]
        yield Flaw(
            text=_stray_text(word, is_one_argument=len(setting.indexes) < 2),
            is_fatal=target.is_exact,
            error=_REFUSED + (word.strip() or repr(word)),
            place=setting.place,
            edits={"--model": word} if is_model else {},
            drop=tuple(setting.indexes) if is_model or not word.strip() else (),
        )
    if not command.is_serve and room and command.positionals and not command.gap and command.model is None:
        word = command.positionals[0].words[0]
        text = f"`{word}` is not read, so the default model would be served"
        yield Flaw(text=text, is_fatal=False, kind="ignored", setting=word, wanted=f"--model {word}")


def _runs(strays: list[Setting]) -> list[Setting]:
    """Neighbours are one mistake, such as a value that the shell split. A blank and the model stand alone."""
    runs: list[Setting] = []
    for stray in strays:
        last = runs[-1] if runs else None
        follows = last and last.indexes[-1:] == [stray.indexes[0] - 1] and last.indexes != [0]
        if last and follows and last.words[0].strip() and stray.words[0].strip():
            runs[-1] = Setting("", [f"{last.words[0]} {stray.words[0]}"], [*last.indexes, *stray.indexes])
        else:
            runs.append(stray)
    return runs


def _stray_text(word: str, is_one_argument: bool) -> str:
    if not word.strip():
        return "an argument is blank, as from an unset variable or a space after a closing backslash"
    return (
        f"`{word}` is a flag and its value in one argument"
        if word.startswith("--") and is_one_argument
        else f"`{word}` belongs to no option"
    )


def _model_place(command: Command) -> Results:
    target, arguments, model = command.target, command.launch.arguments, command.model
    given = {each.name for each in command.settings if not each.place}
    names = command.options.get("--served-model-name")
    edits: dict[str, object] = {"--model": model} if model else {}
    if model is None and isinstance(names, list) and len(names) > 1:
        edits = {"--model": names[-1], "--served-model-name": names[:-1]}
    if "--model" in arguments and target.does("refuses_model_flag"):
        text, is_fatal = "this release's `vllm serve` refuses --model", True
    elif not command.positionals and target.does("needs_positional"):
        text, is_fatal = "no model follows `vllm serve`", all(each.takes for each in command.settings)
    elif (
        "--served-model-name" in given
        and arguments[0].startswith("-")
        and not given & {"--model", "--config"}
    ):
        text, is_fatal = "the model is not the first argument", target.does("wants_model_first")
        if model and not is_fatal:
            return
    elif model is None and "--config" in arguments and not command.gap:
        text, is_fatal = "neither the command nor its --config file names a model", True
    elif (
        model is None
        and not command.gap
        and any(len(each.words) > 1 and each.takes for each in command.settings)
    ):
        text, is_fatal = "an option that takes a list may have swallowed the model", False
    else:
        return
    yield Flaw(
        text=text,
        is_fatal=is_fatal and target.is_exact,
        error=_MISPLACED,
        exception="ValueError",
        edits=edits,
    )
