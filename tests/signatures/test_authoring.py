import json

import jsonschema
import pytest
import yaml

from tests.logs import ROOT, worker_failed
from vllm_triage import triage
from vllm_triage.authoring.checks import check
from vllm_triage.authoring.description import catalogue_page, describe_signature
from vllm_triage.signatures.catalogue import Catalogue, builtin_catalogue
from vllm_triage.signatures.loading import read_files
from vllm_triage.signatures.schema import json_schema


def test_the_built_in_signatures_pass_every_check(cli):
    assert cli("signatures", "check")[:2] == (
        0,
        f"{len(builtin_catalogue().signatures)} checked, 0 problems\n",
    )


def test_the_generated_docs_are_in_step():
    hint = "run `make docs`"
    assert (ROOT / "docs/catalogue.md").read_text(encoding="utf-8") == catalogue_page(
        builtin_catalogue().signatures.values()
    ), hint
    published = json.loads((ROOT / "docs/signature.schema.json").read_text(encoding="utf-8"))
    current = json_schema()
    assert published["properties"].keys() == current["properties"].keys(), hint
    for name in ("Matcher", "FixRule"):
        assert published["$defs"][name]["properties"].keys() == current["$defs"][name]["properties"].keys(), (
            hint
        )


def test_the_published_schema_accepts_every_built_in_file_and_rejects_a_typo():
    validator = jsonschema.Draft202012Validator(
        json.loads((ROOT / "docs/signature.schema.json").read_text(encoding="utf-8"))
    )
    for path in ROOT.glob("signatures/*/*.yaml"):
        assert validator.is_valid(
            yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        ), path
    assert not validator.is_valid({"id": "a", "title": "A", "match": {"mesage": "x"}})


def test_check_finds_each_kind_of_fault(cli, signature):
    faults = {
        "unmatched": ({"examples": ["ValueError: other"]}, "examples[0]: does not match"),
        "near": ({"near_misses": ["ValueError: near"]}, "near_misses[0]: matches"),
        "silent": ({"examples": [{"log": "ValueError: silent", "says": "valve"}]}, "does not say 'valve'"),
        "slow": ({"match": {"message": r"slow (a|aa)+\1$"}}, "is slow"),
        "unfilled": ({"explanation": "On {gpu_name}."}, "{gpu_name} is not captured"),
        "invented": (
            {"fixes": [{"summary": "a", "set": {"--no-such-flag": 1}}]},
            "no vLLM release has --no-such-flag",
        ),
        "anachronism": (
            {"fixes": [{"summary": "a", "versions": "<0.9.0", "set": {"--runner": "pooling"}}]},
            "no release in <0.9.0",
        ),
        "outdated": ({"fixes": [{"summary": "Raise `--swap-space`."}]}, "names --swap-space"),
        "twin": ({"examples": ["ValueError: twin"]}, "both match it"),
        "twin-too": ({"match": {"message": "twin"}, "examples": ["ValueError: twin"]}, "is taken by twin"),
    }
    for name, (fields, _) in faults.items():
        folder = signature(**{"id": name, "match": {"message": f"^{name}$"}, **fields})
    status, output, _ = cli("signatures", "check", folder)
    assert status == 1
    for name, (_, problem) in faults.items():
        assert any(f"/{name}.yaml: " in line and problem in line for line in output.splitlines()), name


SOUND = {
    "match": {"message": "the gauge is stuck at (?P<reading>\\d+)"},
    "examples": ["ValueError: the gauge is stuck at 7"],
    "near_misses": ["ValueError: the gauge is stuck nowhere"],
}
WEAKNESSES = [
    ({"match": [SOUND["match"], {"message": "needle bent"}]}, "match[1]: no example exercises it"),
    ({"match": [SOUND["match"], {"message": "stuck at 7"}]}, "match[1]: no example exercises it"),
    ({"near_misses": ["ValueError: it is at rest"]}, "near_misses[0]: is not near"),
    ({"collect": "x" * 201}, "collect: has 201 characters"),
    ({"collect": "on (?P<gpu_name>\\w+)"}, "collect: the group gpu_name hides the fact"),
    ({"title": "TODO say what is wrong"}, "title: is still the draft's TODO"),
    (
        {"confidence": "high", "match": {"exception": "ValueError", "message": "stuck at"}},
        "match: is too general for high confidence",
    ),
]


def test_a_sound_signature_gets_no_warning(cli, signature):
    assert cli("signatures", "check", signature(**SOUND, confidence="high"))[1] == "1 checked, 0 problems\n"


def test_a_users_signature_that_takes_a_built_in_example_is_a_problem(cli, signature):
    status, output, _ = cli("signatures", "check", signature(match={"message": "Too many open files"}))
    assert status == 1
    assert "too-many-open-files.yaml: examples[0]: is taken by gauge-stuck" in output


@pytest.mark.parametrize(("fields", "weakness"), WEAKNESSES)
def test_a_weakness_warns_in_a_users_file_and_fails_a_built_in_one(cli, signature, fields, weakness):
    folder = signature(**SOUND | fields)
    status, output, _ = cli("signatures", "check", folder)
    assert status == 0
    assert f": warning: {weakness}" in output
    loaded, _ = read_files([folder])
    remarks = check(loaded, Catalogue.of(loaded.values()), is_builtin=True)
    assert [each.is_warning for each in remarks if each.text.startswith(weakness)] == [False]


@pytest.mark.parametrize(
    "said", ["OSError: the valve 'v2' at /dev/v2 isn't open (3 tries)", "AssertionError"]
)
def test_a_draft_is_valid_and_recognises_the_same_failure(cli, tmp_path, said):
    log = worker_failed(said, statement="assert valve.is_open()")
    draft = tmp_path / "draft.yaml"
    draft.write_text(cli("signatures", "new", stdin=log.encode())[1])
    assert (
        triage(log.replace("v2", "v9").replace("3 tries", "50 tries"), signatures=[draft]).verdict
        == "diagnosed"
    )
    status, output, _ = cli("signatures", "check", draft)
    assert (status, output.splitlines()[-1]) == (0, "1 checked, 0 problems")
    assert f"{draft}: warning: title: is still the draft's TODO" in output


def test_list_and_explain(cli, signature):
    folder = signature(
        fixes=[{"summary": "Tap {reading}.", "versions": ">=0.11.0", "lower": {"--max-num-seqs": 4}}]
    )
    assert (
        "gauge-stuck" in cli("signatures", "list", "--category", "configuration", "--signatures", folder)[1]
    )
    assert (
        "1. Tap <READING>. [vLLM >=0.11.0]\n     lower --max-num-seqs to 4"
        in cli("explain", "gauge-stuck", "--signatures", folder)[1]
    )
    assert cli("explain", "engine-ded")[2].startswith(
        "vllm-triage: there is no signature engine-ded; did you mean engine-dead"
    )


def test_every_built_in_signature_can_be_explained():
    for name, each in builtin_catalogue().signatures.items():
        assert describe_signature(each).startswith(f"{name}: ")
