import gzip
import json
import multiprocessing
import os
import pickle
import subprocess
import sys
import zipfile
from concurrent.futures import ProcessPoolExecutor

import pytest

from tests.live.logs import CRASH, MESSAGE, READY, START, WRAPPER
from vllm_triage import InputError, triage_file
from vllm_triage.fleet import reading, workers
from vllm_triage.fleet.summary import Triaged, Unreadable

if sys.platform != "linux":
    pytest.skip("uses Linux's terminals, links and fork", allow_module_level=True)

from tests.live.processes import PATIENCE, TRIAGE, Process, environment


def scan(*arguments, cwd):
    command = [*TRIAGE, "scan", *arguments]
    return subprocess.run(
        command, cwd=cwd, env=environment(), capture_output=True, text=True, timeout=PATIENCE
    )


@pytest.fixture
def fleet(tmp_path):
    pods = tmp_path / "pods"
    (pods / "deep").mkdir(parents=True)
    (pods / "a.log").write_text(CRASH)
    (pods / "b.log").write_text(CRASH.replace("0.11.0", "0.9.2").replace("3 coils", "5 coils"))
    (pods / "deep/c.log.gz").write_bytes(gzip.compress(CRASH.replace("pid=8", "pid=80").encode()))
    (pods / "masked").write_text(WRAPPER)
    (pods / "fine.log").write_text(START + READY)
    (pods / "empty.log").touch()
    (pods / "shot.png").write_bytes(b"\x89PNG" + bytes(100))
    (pods / "cut.gz").write_bytes(gzip.compress((START + READY).encode())[:-20])
    (pods / "dangling").symlink_to("nowhere")
    (pods / "deep/loop").symlink_to("..")
    (pods / "twin.log").symlink_to("a.log")
    os.mkfifo(pods / "fifo")
    return tmp_path


def test_logs_are_grouped_and_the_rest_listed_apart(fleet):
    done = scan("pods", "missing", "--format", "json", cwd=fleet)
    assert (done.returncode, done.stderr) == (1, "")
    summary = json.loads(done.stdout)
    first, second = summary["groups"]
    assert first["fingerprint"] == triage_file(fleet / "pods/a.log").root_cause.fingerprint
    assert (first["count"], first["files"]) == (3, ["pods/a.log", "pods/b.log", "pods/deep/c.log.gz"])
    assert (first["versions"], first["example"]) == (["0.9.2", "0.11.0"], "pods/a.log")
    assert (second["verdict"], second["files"]) == ("masked", ["pods/masked"])
    assert summary["no_failure"] == ["pods/fine.log"]
    reasons = {each["file"].removeprefix("pods/"): each["reason"] for each in summary["unreadable"]}
    assert set(reasons) == {"cut.gz", "dangling", "empty.log", "fifo", "missing", "shot.png"}
    assert "PNG" in reasons["shot.png"]
    assert summary["total"] == 11


def test_the_number_of_processes_changes_nothing(fleet):
    one, many = (scan("pods", "-v", "-j", jobs, cwd=fleet).stdout for jobs in "15")
    assert "file: pods/b.log" in one
    assert one == many


def test_the_text_gives_count_cause_versions_example_and_fix(fleet):
    (fleet / "flux.yaml").write_text(
        "id: flux\ntitle: Too few coils\ncategory: configuration\nmatch: {message: flux capacitor}\n"
        "explanation: Coils.\nfixes: [{summary: Shorten it., set: {--max-model-len: 512}}]\n"
    )
    (fleet / "pods/\x1b[2J.log").touch()
    text = scan("pods", "--signatures", "flux.yaml", cwd=fleet).stdout
    for part in [
        "3 × error[flux]: Too few coils",
        MESSAGE,
        "0.9.2, 0.11.0",
        "pods/a.log:7",
        "fix: Shorten it.",
    ]:
        assert part in text
    assert "\x1b" not in text


def test_each_member_of_an_archive_is_a_log(tmp_path):
    with zipfile.ZipFile(tmp_path / "all.zip", "w") as archive:
        for name, text in {"a.log": CRASH, "b.log": CRASH, "c.log": START}.items():
            archive.writestr(name, text)
    summary = json.loads(scan("all.zip", "--format", "json", cwd=tmp_path).stdout)
    assert summary["groups"][0]["files"] == ["all.zip/a.log", "all.zip/b.log"]
    assert summary["no_failure"] == ["all.zip/c.log"]


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["pods/fine.log"], 0),
        (["pods/empty.log"], 2),
        (["missing"], 2),
        (["pods", "--signatures", "none"], 2),
    ],
)
def test_exit_status(fleet, arguments, status):
    assert scan(*arguments, cwd=fleet).returncode == status


def test_a_terminal_gets_a_progress_bar_and_stdout_only_the_summary(fleet):
    words = [*TRIAGE, "scan", fleet / "pods", "--format", "json"]
    process = Process(words, terminal=("stderr",), env=environment(TERM="xterm"))
    assert process.wait() == 1
    process.clean_up()
    assert "scanning" in process.screen.text
    assert json.loads(process.stdout.text)["total"] == 10


def test_a_file_that_kills_its_process_stops_nothing(tmp_path, monkeypatch):
    paths = [str(tmp_path / f"{number}.log") for number in range(40)]
    for path in paths:
        with open(path, "w") as file:
            file.write(CRASH)

    def deadly(pieces, catalogue):
        return os._exit(9) if pieces == (paths[1],) else reading.triage_logs(pieces, catalogue)

    monkeypatch.setattr(workers, "triage_logs", deadly)
    monkeypatch.setattr(multiprocessing, "Process", multiprocessing.get_context("fork").Process)
    outcomes = [
        each for outcomes in workers.triage_all([(each,) for each in paths], (), jobs=2) for each in outcomes
    ]
    assert sorted(each.file for each in outcomes) == sorted(paths)
    assert [each for each in outcomes if not isinstance(each, Triaged)] == [
        Unreadable(paths[1], "the process reading it ended with status 9")
    ]


def test_triage_file_maps_over_other_processes_as_it_is(fleet):
    report = triage_file(fleet / "pods/a.log")
    assert pickle.loads(pickle.dumps(report)) == report
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as pool:
        assert pool.submit(triage_file, fleet / "pods/a.log").result(PATIENCE) == report
        with pytest.raises(InputError, match="empty"):
            pool.submit(triage_file, fleet / "pods/empty.log").result(PATIENCE)


def summary_of(folder, files):
    for name, text in files.items():
        (folder / name).write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    return json.loads(scan(".", "--format", "json", cwd=folder).stdout)


@pytest.mark.parametrize("older", ["0.log.20261225-024749", "0.log.20261225-024749.gz", "0.log.1"])
def test_a_rotated_log_is_one_crash(tmp_path, older):
    summary = summary_of(tmp_path, {older: CRASH.replace(WRAPPER, ""), "0.log": WRAPPER})
    assert (summary["total"], [group["files"] for group in summary["groups"]]) == (1, [[f"./{older}"]])


def test_rotated_pieces_that_each_start_vllm_are_a_crash_each(tmp_path):
    assert (
        summary_of(tmp_path, {"a.log.2": CRASH, "a.log.1": CRASH, "a.log": START + READY})["groups"][0][
            "count"
        ]
        == 2
    )


def test_another_programs_error_is_no_crash_and_categories_are_counted(tmp_path):
    proxy = 'E1225 02:47:49.000001       1 proxier.go:1546] "Failed to sync the rules" err="exit status 4"\n'
    summary = summary_of(
        tmp_path,
        {
            "proxy.log": proxy,
            "a.log": WRAPPER,
            "b.log": WRAPPER,
            "c.log": "torch.OutOfMemoryError: CUDA out of memory.",
        },
    )
    assert summary["not_vllm"] == summary["no_failure"] == ["./proxy.log"]
    assert summary["categories"] == {"masked": 2, "gpu-memory": 1}
    assert "by category: masked 2, gpu-memory 1" in scan(".", cwd=tmp_path).stdout
