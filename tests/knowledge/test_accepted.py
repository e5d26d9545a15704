from pathlib import Path

from vllm_triage.knowledge.accepted import accepted, registered, settings
from vllm_triage.knowledge.requirements import extras, release_date, requirement
from vllm_triage.knowledge.tables import FOLDER, table

OLD, NEW = (0, 6, 3), (0, 32, 0)


def test_every_generated_table_covers_the_same_releases():
    names = [path.stem for path in Path(FOLDER).glob("[a-z]*.json")]
    assert {"accepted", "requirements"} < set(names)
    assert all(table(name)["releases"] == table("options")["releases"] for name in names)


def test_a_flag_by_any_of_its_names():
    assert accepted(NEW, "-tp") == accepted(NEW, "--tensor_parallel_size")
    assert accepted(NEW, "--gpu-memory-utilization").bounds == ((">", 0), ("<=", 1))
    assert accepted(OLD, "--max-model-len").types == ("int",)
    assert accepted(NEW, "--max-model-len").types == ("size",)
    assert accepted(NEW, "--swap-space") is None
    assert "--swap-space" in settings(OLD)


def test_fields_of_a_json_option():
    option = accepted(NEW, "--compilation-config")
    assert "mode" in option.fields and "level" not in option.fields and not option.is_open
    assert accepted((0, 10, 2), "--compilation-config.level").types == ("int", "null")


def test_an_option_takes_the_names_of_its_registry():
    assert accepted(OLD, "--tool-call-parser").choices == registered(OLD, "tool_parsers")
    assert registered(OLD, "tool_parsers") == ("hermes", "internlm", "llama3_json", "mistral")


def test_a_release_beyond_the_table_answers_as_the_last():
    assert accepted((9, 0, 0), "VLLM_PORT").types == ("int",)


def test_release_dates():
    assert release_date((0, 23, 0)) == "2026-06-13"
    assert release_date((9, 0, 0)) is None


def test_requirements_and_extras():
    assert requirement((0, 11, 1), "Transformers") == ">=4.56.0,<5"
    assert requirement(NEW, "torch", "cpu") == "==2.13.0+cpu"
    assert requirement(NEW, "no-such-package") is None
    assert "soundfile" in extras(NEW)["audio"]
    assert "audio" not in extras((0, 4, 1))
