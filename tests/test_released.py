"""What users stored with a release opens whole, and what they wrote against it still runs.

Each archive in `released/` holds that release's own signature files, and its JSON report on each log of its corpus.
"""

import json
import tarfile

import jsonschema
import pytest

import vllm_triage
from tests.logs import CORPUS, ROOT
from vllm_triage import InputError, Report, triage_file
from vllm_triage.evidence.command_end import CommandEnd
from vllm_triage.investigation import Investigation
from vllm_triage.render.report_schema import report_schema
from vllm_triage.signatures.catalogue import builtin_catalogue, load_catalogue


@pytest.fixture(
    scope="module", params=sorted((ROOT / "tests/released").glob("*.tar.xz")), ids=lambda path: path.name
)
def released(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("released")
    with tarfile.open(request.param) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(archive.extractfile(member).read())
    return folder


@pytest.fixture(scope="module")
def as_users_files(released):
    return load_catalogue(released / "signatures")


def holds(new, old):
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    return len(new) == len(old) and all(map(holds, new, old)) if isinstance(old, list) else new == old


def test_saved_reports_open_whole(released):
    saved = [json.loads(path.read_text()) for path in released.glob("reports/*.json")]
    assert len(saved) > 30
    for data in saved:
        jsonschema.validate(data, report_schema())
        report = Report.from_dict(data)
        assert holds(report.to_dict(), data)
        assert report.to_text() and report.to_markdown()


def test_signature_ids_stay_and_their_files_load_as_a_users(released, as_users_files):
    ids = {path.stem for path in released.glob("signatures/*/*.yaml")}
    assert len(ids) > 400
    assert ids == as_users_files.user_ids
    assert ids <= set(builtin_catalogue().signatures)


def test_old_signature_files_give_their_old_diagnoses(released, as_users_files):
    for path in (each for each in CORPUS if (released / f"reports/{each.stem}.json").exists()):
        old = json.loads((released / f"reports/{path.stem}.json").read_text())
        if old["verdict"] == "diagnosed":
            investigation = Investigation(as_users_files)
            investigation.add_text([path.read_bytes()])
            assert investigation.report().root_cause.signature == old["root_cause"]["signature"]


def test_a_line_pattern_still_matches_the_wrappers_sentence(as_users_files):
    root = (
        Investigation(as_users_files)
        .report([CommandEnd(returncode=-9, oom_kills=1, memory_limit_bytes=2**33)])
        .root_cause
    )
    assert as_users_files.signatures["observed-oom-kill"].match[0].line
    assert root.signature == "observed-oom-kill"
    assert (
        root.message
        == "The command was ended by SIGKILL; the cgroup's OOM-kill counter rose by 1, with a memory limit of 8.0 GiB."
    )


def test_the_released_names_are_listed():
    names = "Analyzer Change Evidence Facts Finding Fix InputError Report SignatureError TriageError triage triage_file"
    assert set(names.split()) <= set(dir(vllm_triage))


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.stem)
def test_todays_reports_fit_the_schema_and_open_again(path):
    report = triage_file(path)
    data = json.loads(json.dumps(report.to_dict()))
    jsonschema.validate(data, report_schema())
    assert Report.from_dict(data) == report


@pytest.mark.parametrize(
    ("data", "complaint"),
    [
        ([], "must be a JSON object"),
        ({"schema_version": 2}, "needs a newer vllm-triage"),
        ({"verdict": "masked"}, "lacks the field ending"),
        ({"verdict": "fine", "ending": "open", "root_cause": None}, "report.verdict must be one of"),
        (
            {"verdict": "masked", "ending": "open", "root_cause": None, "notes": [1]},
            r"notes\[0\] must be str",
        ),
    ],
)
def test_what_is_no_report_gets_a_clear_error(data, complaint):
    with pytest.raises(InputError, match=complaint):
        Report.from_dict(data)
