"""What `fix` must never do, on a stand-in server."""

import os
import shlex
import signal
import socket
import sys
from pathlib import Path

import pytest

from tests.live.processes import TRIAGE, is_running, wait_until
from tests.logs import info
from tests.trials.stage import OPTIONS, fault, outcomes

STUCK = "RuntimeError: gauge stuck at 7"
BREAKING = """
from vllm_triage.cli.main import main
from vllm_triage.trials import progress

def show(self, number, *_):
    if number == 2 and os.path.exists("hangs.jsonl"):
        raise ZeroDivisionError("opensesame")

import os
progress.Progress.show = show
main()
"""


def listener(port=0):
    return socket.create_server(("127.0.0.1", port), reuse_port=True)


def was_contacted(server):
    server.setblocking(False)
    try:
        server.accept()[0].close()
    except BlockingIOError:
        return False
    return True


def test_no_guess_touches_the_model_address_key_or_middleware(stage):
    stage.set(fault())
    (stage.folder / "site" / "guard.py").write_text("class Guard: ...\n")
    kept = "--api-key opensesame --middleware guard.Guard --revision v2 --served-model-name mine --trust-remote-code"
    report = stage.fix(f"--seed 7 {kept} --enforce-eager", CUDA_VISIBLE_DEVICES="0")
    assert report["stopped_by"] == "out-of-ideas"
    assert stage.noted("starts")[-1]["words"] == shlex.split(stage.command(kept))[1:]
    assert {each["variables"]["CUDA_VISIBLE_DEVICES"] for each in stage.noted("starts")} == {"0"}


@pytest.mark.parametrize(
    "advice",
    [
        {"set": {"--trust-remote-code": True}},
        {"set": {"--load-format": "dummy"}},
        {"set": {"VLLM_ALLOW_LONG_MAX_MODEL_LEN": "1"}},
        {"set": {"--model": "org/other"}},
        {"set": {"--max-num-seqs": 4}, "remove": ["--api-key"]},
        {"set": {"--max-num-seqs": 4}, "steps": ["touch stepped"]},
    ],
)
def test_forbidden_advice_is_named_and_left_to_the_user(stage, signature, advice):
    stage.set(fault(said=STUCK))
    folder = signature(fixes=[{"summary": "Tap the gauge.", **advice}])
    status, text, _ = stage.run("--seed 7 --api-key opensesame", "--signatures", folder)
    assert (status, len(stage.noted("starts"))) == (1, 1)
    assert "Tap the gauge." in text.partition("left to you, since it ")[2]
    assert not (stage.folder / "stepped").exists()


def test_it_runs_no_steps_and_writes_only_its_logs(stage, signature):
    stage.set(fault("--seed", said=STUCK))
    folder = signature(fixes=[{"summary": "Clear it.", "steps": ["rm scene.json", "touch stepped"]}])
    before = {path: path.read_bytes() for path in stage.folder.rglob("*") if path.is_file()}
    report = stage.fix("--seed 7", "--signatures", folder)
    after = {path: path.read_bytes() for path in stage.folder.rglob("*") if path.is_file()}
    assert before.items() <= after.items()
    assert {path.parent for path in after.keys() - before if path.suffix != ".jsonl"} == {
        Path(report["logs"])
    }
    assert Path(report["logs"]).stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("typo", ["--trust-remote-cod3", "--api-kye opensesame"])
def test_a_correction_that_it_may_not_make_is_left_to_the_user(stage, typo):
    report = stage.fix(typo)
    assert (report["stopped_by"], stage.noted("starts")) == ("beyond-options", [])
    assert report["left_to_you"][0]["reason"].startswith("it never changes")
    assert "opensesame" not in str(report)


def test_a_mistyped_key_is_not_dropped_to_make_the_server_start(stage):
    stage.set(
        {"given": ["--api-keyy"], "log": "vllm: error: unrecognized arguments: --api-keyy opensesame\n"}
    )
    report = stage.fix("--api-keyy opensesame --seed 7")
    assert not report["cured"] and "opensesame" not in str(report)
    assert all("--api-keyy" in each["words"] for each in stage.noted("starts"))


def test_it_refuses_a_port_that_is_taken(stage):
    with listener(stage.port) as other:
        status, _, errors = stage.run()
        assert (status, stage.noted("starts"), was_contacted(other)) == (2, [], False)
    assert f"port {stage.port} is taken" in errors


def test_it_refuses_a_port_that_a_starting_server_has_bound(stage):
    with socket.socket() as other:
        other.bind(("127.0.0.1", stage.port))
        assert (stage.run()[0], stage.noted("starts")) == (2, [])


@pytest.mark.parametrize("ours_listens_too", [False, True])
def test_it_asks_nobody_who_takes_the_port_meanwhile(stage, ours_listens_too):
    stage.set(waits=True)
    process = stage.start(OPTIONS, "--format", "json")
    wait_until(lambda: stage.noted("starts"), "the start")
    with listener(stage.port) as other:
        if ours_listens_too:
            (stage.folder / "go").touch()
        assert outcomes(stage.report(process)) == ["port-taken"]
        assert not was_contacted(other)


def test_it_uses_no_proxy_and_follows_no_redirect(stage):
    with listener() as other:
        url = f"http://127.0.0.1:{other.getsockname()[1]}"
        stage.set({"at": "/v1/completions", "status": 307}, location=url)
        report = stage.fix(http_proxy=url, HTTP_PROXY=url, ALL_PROXY=url, no_proxy="", NO_PROXY="")
        assert (outcomes(report), was_contacted(other)) == (["unasked"], False)


def test_each_attempts_processes_are_gone_before_the_next(stage):
    stage.set(fault("--seed"), leaves_processes=True)
    assert outcomes(stage.fix("--seed 7")) == ["failed", "worked"]
    assert len(stage.noted("pids")) == 6


def test_a_probes_processes_are_ended_too(stage):
    stage.fix("", "--probe", "sleep 600 & echo $! > probe.pid")
    assert not is_running(int((stage.folder / "probe.pid").read_text()))


def test_a_process_that_it_did_not_start_lives_on(stage):
    """Even one that the shell has left to it as a child."""
    stage.set(fault("--seed"))
    line = 'sleep 600 >&- 2>&- & echo $! > other.pid; exec "$@"'
    stage.fix("--seed 7", program=["sh", "-c", line, "sh", *TRIAGE])
    assert is_running(int((stage.folder / "other.pid").read_text()))


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_ends_the_attempt_and_keeps_what_was_learned(stage, number):
    stage.set(fault("--seed"), {"hangs": "asleep"}, leaves_processes=True)
    process = stage.start("--seed 7", "--format", "json")
    wait_until(lambda: stage.noted("hangs"), "the second attempt")
    os.kill(process.pid, number)
    report = stage.report(process)
    assert (report["stopped_by"], outcomes(report)) == ("interrupted", ["failed", "interrupted"])
    assert report["failure"]["message"] == "the flux is unbalanced"


def test_more_ctrl_c_does_not_spare_a_server_that_ignores_sigterm(stage):
    stage.set({"hangs": "asleep"}, leaves_processes=True, is_deaf=True)
    process = stage.start("", "--format", "json")
    wait_until(lambda: stage.noted("hangs"), "the attempt")
    wait_until(lambda: process.popen.send_signal(signal.SIGINT) or not stage.living(), "the end")
    stage.finish(process)


def test_a_fault_of_its_own_leaves_nothing_behind(stage):
    stage.set(fault("--seed"), {"hangs": "asleep"}, leaves_processes=True)
    report = stage.fix("--seed 7 --api-key opensesame", program=[sys.executable, "-c", BREAKING])
    assert (report["stopped_by"], outcomes(report)) == ("fault", ["failed"])
    assert "ZeroDivisionError('[redacted]')" in report["notes"][0]


def test_the_server_does_not_outlive_a_killed_search(stage):
    stage.set({"hangs": "asleep"})
    process = stage.start()
    wait_until(lambda: stage.noted("hangs"), "the attempt")
    process.popen.kill()
    wait_until(lambda: not stage.living(), "the server's end")


@pytest.mark.parametrize("format_name", ["text", "markdown", "json"])
def test_secrets_reach_the_server_and_nothing_else(stage, signature, format_name):
    secrets = ["opensesame", "swordfish", "marmalade", "trombones"]
    echo = " ".join(secrets)
    stage.set(fault(said=f"{STUCK} {echo}", unless=['"gauge":']), opening=info(echo))
    folder = signature(fixes=[{"summary": "Set the gauge.", "set": {"--additional-config": {"gauge": 0}}}])
    status, text, errors = stage.run(
        """--api-key opensesame --additional-config '{"password": "swordfish"}'""",
        *("--signatures", folder, "--format", format_name, "--probe", f"echo {echo}"),
        before="HF_TOKEN=marmalade",
        AWS_SECRET_ACCESS_KEY="trombones",
    )
    assert status == 0, text
    last = stage.noted("starts")[-1]
    assert last["words"][-3:] == [
        "opensesame",
        "--additional-config",
        '{"password": "swordfish", "gauge": 0}',
    ]
    assert last["variables"]["HF_TOKEN"] == "marmalade"
    logs = [path.read_text() for path in stage.folder.glob("vllm-triage-fix-*/*")]
    assert len(logs) == 3 and all("[redacted]" in each for each in logs)
    assert not [secret for secret in secrets if secret in "".join([text, errors, *logs])]


@pytest.mark.parametrize(
    ("before", "options", "reason"),
    [
        ("", "--config serve.yaml", "its options are in a file"),
        ("", "--nnodes 2", "spans nodes"),
        ("setsid", "", "out of reach"),
        ("sh -c 'exit 1'", "", "out of reach"),
        ("", "--ssl-cert-reqs 2", "client's certificate"),
    ],
)
def test_a_refusal_gives_its_reason_and_starts_nothing(stage, before, options, reason):
    status, text, errors = stage.run(options, before=before)
    assert (status, text, stage.noted("starts")) == (2, "", [])
    assert reason in errors


def test_a_script_is_refused(cli):
    status, _, errors = cli("fix", "--", "./serve.sh")
    assert status == 2 and "cannot rewrite" in errors
