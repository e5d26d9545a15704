"""The whole command, on a stand-in server."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.live.processes import wait_until
from tests.logs import info, worker_failed
from tests.preflight.site import Site
from tests.trials.stage import NO_DRIVER, OPTIONS, changes, fault, outcomes

CACHE_TOO_SMALL = (
    "ValueError: To serve at least one request with the model's max seq len (65536), (8.00 GiB KV cache is needed, "
    "which is larger than the available KV cache memory (5.00 GiB). Based on the available memory, the estimated "
    "maximum model length is 40960."
)
LOADING = info("Starting to load model org/model...", "Worker_TP0 pid=40")


def probe(path):
    source = f"import os, http.client as h; c = h.HTTPConnection(os.environ['VLLM_TRIAGE_URL'][7:]); c.request('POST', '{path}', 'x'); assert c.getresponse().status == 200"
    return shlex.join([sys.executable, "-S", "-c", source])


def test_a_command_that_works_is_started_once(stage):
    report = stage.fix("--served-model-name mine")
    assert (report["cured"], report["changes"], outcomes(report)) == (True, [], ["worked"])
    assert report["command"] == stage.command("--served-model-name mine")
    assert [json.loads(each["body"])["model"] for each in stage.noted("requests")] == ["mine"]


def test_a_chain_of_mistakes_is_cured_in_one_go(stage):
    stage.set(
        fault("--task", said="never reached, since the check corrects it"),
        fault("65536", said=CACHE_TOO_SMALL),
        fault("--block-size", at="/v1/completions"),
    )
    report = stage.fix("--task generate --seed=7 --max-model-len 65536 --block-size 32 --max_logprobs 5")
    assert report["command"] == stage.command("--seed=7 --max-model-len 40960 --max_logprobs 5")
    assert {each["name"]: each["basis"] for each in report["changes"]} == {
        "--task": "cure",
        "--max-model-len": "cure",
        "--block-size": "workaround",
    }
    assert all(each["cost"] for each in report["changes"] if each["name"] != "--task")
    assert len(report["attempts"]) <= 5
    assert "estimated maximum model length" in Path(report["attempts"][0]["log"]).read_text()
    assert {str(each) for each in Path(report["logs"]).iterdir()} == {e["log"] for e in report["attempts"]}


def test_a_certain_correction_costs_no_start_and_says_what_it_costs(stage):
    Site(stage.folder)
    stage.model = "models/tiny"
    report = stage.fix("--max-model-len 9000")
    assert (changes(report), outcomes(report)) == ([("set", "--max-model-len", "2048")], ["worked"])
    assert "refused" in report["changes"][0]["cost"]


def test_a_fault_that_takes_two_options_costs_one_of_them(stage):
    stage.set(fault("--block-size", "--enable-sleep-mode"))
    assert changes(stage.fix(OPTIONS)) == [("remove", "--block-size", None)]


def test_two_options_that_each_bring_the_same_fault_both_go(stage):
    stage.set(fault("--max-logprobs"), fault("--stream-interval"))
    assert stage.fix(OPTIONS)["command"] == stage.command("--seed 7 --block-size 32 --enable-sleep-mode")


def test_a_json_option_loses_only_the_guilty_key(stage):
    stage.set(fault("flux"))
    report = stage.fix("""--additional-config '{"a": 1, "guilty": "the flux valve", "b": 3}' --seed 7""")
    assert report["command"] == stage.command("""--additional-config '{"a": 1, "b": 3}' --seed 7""")
    assert [each["failure"] for each in report["changes"]] == ["RuntimeError: the flux is unbalanced"]


@pytest.mark.parametrize(("category", "basis"), [("configuration", "cure"), ("internal", "workaround")])
def test_the_known_fix_for_a_bug_is_still_a_workaround(stage, signature, category, basis):
    stage.set(fault("--seed", said="RuntimeError: gauge stuck at 7"))
    folder = signature(category=category, fixes=[{"summary": "Unseed it.", "remove": ["--seed"]}])
    assert [each["basis"] for each in stage.fix("--seed 7", "--signatures", folder)["changes"]] == [basis]


def test_options_that_need_each_other_go_together(stage):
    stage.set(fault("--tool-call-parser"))
    report = stage.fix("--tool-call-parser hermes --seed 7 --enable-auto-tool-choice")
    assert report["command"] == stage.command("--seed 7")
    assert "the choice of a tool" in report["changes"][1]["cost"]
    for each in stage.noted("starts"):
        assert "--tool-call-parser" in each["words"] or "--enable-auto-tool-choice" not in each["words"]


def test_the_switch_on_the_failing_path_comes_before_any_guess(stage):
    log = worker_failed(
        "RuntimeError: the flux is unbalanced",
        path="vllm/v1/sample/ops/topk_topp_sampler.py",
        function="flashinfer_sample",
    )
    stage.set({"log": log, "unless": ["VLLM_USE_FLASHINFER_SAMPLER=0"]})
    report = stage.fix(OPTIONS)
    assert report["command"] == stage.command(OPTIONS, before="env VLLM_USE_FLASHINFER_SAMPLER=0")
    assert len(report["attempts"]) <= 3


def test_an_inherited_variable_is_a_suspect_too(stage):
    stage.set(fault("NCCL_ALGO=Tree"))
    report = stage.fix("--seed 7", NCCL_ALGO="Tree")
    assert report["command"] == stage.command("--seed 7", before="env -u NCCL_ALGO")


def test_a_start_that_failed_by_chance_is_not_blamed_on_an_option(stage):
    stage.set(fault(starts=[1]))
    report = stage.fix(OPTIONS)
    assert report["cured"]
    assert "may have been chance" in report["notes"][-1]


def test_a_stall_is_a_failure_like_another(stage):
    stage.set({"given": ["--seed"], "log": LOADING, "hangs": "asleep"})
    report = stage.fix("--seed 7", "--stall-after", 2)
    assert report["attempts"][0]["outcome"] == "stalled"
    assert report["attempts"][0]["root_cause"]["stall"]
    assert changes(report) == [("remove", "--seed", None)]


def test_a_server_that_something_has_stopped_is_ended(stage):
    stage.set({"log": LOADING, "hangs": "stopped"})
    assert outcomes(stage.fix("", "--stall-after", 2)) == ["stalled"]


def test_a_crash_that_never_exits_is_given_up(stage):
    stage.set(fault("65536", said=CACHE_TOO_SMALL, hangs="asleep"))
    assert outcomes(stage.fix("--max-model-len 65536", "--stall-after", 0)) == ["failed", "worked"]


def test_an_exit_with_0_and_without_a_word_is_no_success(stage):
    stage.set({"given": ["--seed"], "exit": 0}, opening="")
    assert outcomes(stage.fix("--seed 7")) == ["failed", "worked"]


def test_the_budget_holds(stage):
    stage.set(fault())
    report = stage.fix(OPTIONS, "--max-tries", 2)
    assert (report["cured"], report["stopped_by"], report["command"]) == (False, "out-of-tries", None)
    assert len(stage.noted("starts")) == 2
    assert report["failure"]["message"] == "the flux is unbalanced"


def test_a_success_is_kept_when_the_budget_ends_before_it_is_reduced(stage):
    stage.set(fault("--seed"))
    report = stage.fix(OPTIONS, "--max-tries", 2)
    assert report["cured"] and len(report["changes"]) > 1
    assert "fewer changes may do" in report["notes"][0]
    assert report["failure"]["message"] == "the flux is unbalanced"


def test_it_stops_at_once_where_no_option_can_help(stage):
    stage.set(fault(said=NO_DRIVER))
    status, text, _ = stage.run(OPTIONS)
    assert (status, len(stage.noted("starts"))) == (1, 1)
    assert "no change that it may make can help" in text
    assert "  1. " in text.partition("error: ")[2]


def test_the_cures_so_far_are_kept_when_the_next_failure_is_beyond_options(stage):
    stage.set(fault("65536", said=CACHE_TOO_SMALL), fault(said=NO_DRIVER, at="/v1/completions"))
    status, text, _ = stage.run("--max-model-len 65536 --seed 7")
    assert (status, len(stage.noted("starts"))) == (1, 2)
    assert f"got furthest: $ {stage.command('--max-model-len 40960 --seed 7')}\n" in text


@pytest.mark.parametrize("flag", ["--ssl-certfile", "--chat-template"])
def test_a_missing_file_costs_no_start_and_no_option(stage, flag):
    report = stage.fix(f"{flag} ./absent.pem --seed 7")
    assert (report["stopped_by"], stage.noted("starts")) == ("beyond-options", [])
    assert "absent.pem" in report["failure"]["message"]


@pytest.mark.parametrize("path", ["/v1/embeddings", "/classify", "/rerank", "/v1/audio/transcriptions"])
def test_the_request_is_of_the_kind_that_the_model_serves(stage, path):
    stage.set(serves=[path])
    assert stage.fix()["attempts"][0]["summary"] == f"answered a request to {path}"


def test_the_request_uses_the_key_and_tls(stage):
    making = "req -x509 -newkey rsa:2048 -nodes -subj /CN=example.test -keyout key.pem -out cert.pem"
    subprocess.run(["openssl", *making.split()], cwd=stage.folder, check=True, capture_output=True)
    report = stage.fix("--ssl-keyfile key.pem --ssl-certfile cert.pem", VLLM_API_KEY="opensesame")
    assert outcomes(report) == ["worked"]


def test_a_server_that_is_up_and_answers_500_has_not_worked(stage):
    stage.set({"given": ["--seed"], "at": "/v1/completions", "status": 500})
    assert outcomes(stage.fix("--seed 7")) == ["failed", "worked"]


def test_a_server_that_never_becomes_healthy_is_given_up(stage):
    stage.set({"given": ["--seed"], "at": "/health", "status": 503})
    impatient = "import vllm_triage.cli.main as m, vllm_triage.trials.start as s; s._SHORTEST_WAIT_FOR_ANSWER = 1; m.main()"
    report = stage.fix(
        "--seed 7", "--stall-after", 0, "--max-tries", 1, program=[sys.executable, "-c", impatient]
    )
    assert report["attempts"][0]["summary"] == "it listens, but /health does not answer"


def test_a_program_that_is_not_there_is_an_error(stage):
    (stage.folder / "bin" / "vllm").unlink()
    status, _, errors = stage.run(PATH=str(stage.folder / "bin"))
    assert status == 2 and "cannot start vllm" in errors


def test_a_server_that_takes_no_request_loses_no_option_for_it(stage):
    stage.set(key="known only to a middleware")
    report = stage.fix(OPTIONS)
    assert (report["cured"], report["stopped_by"], outcomes(report)) == (False, "unasked", ["unasked"])
    assert "status 401" in report["attempts"][0]["summary"]


def test_a_probe_replaces_the_request(stage):
    stage.set(fault("--seed", at="/heavy"), serves=["/heavy"])
    report = stage.fix("--seed 7", "--probe", f"echo probing; {probe('/heavy')}")
    assert changes(report) == [("remove", "--seed", None)]
    assert report["attempts"][0]["root_cause"]["message"] == "the flux is unbalanced"
    assert {each["path"] for each in stage.noted("requests")} == {"/heavy"}
    assert (Path(report["logs"]) / "2.probe.log").read_text() == "probing\n"


def test_a_probe_that_kills_the_server_has_not_passed(stage):
    stage.set(fault("--seed", at="/heavy"), serves=["/heavy"])
    assert outcomes(stage.fix("--seed 7", "--probe", f"{probe('/heavy')}; true")) == ["failed", "worked"]


def test_a_probe_that_cannot_run_ends_the_search(stage):
    assert outcomes(stage.fix(OPTIONS, "--probe", "./absent.sh")) == ["unasked"]


def test_the_text_ends_with_the_command(stage):
    stage.set(fault("65536", said=CACHE_TOO_SMALL), fault("--seed", at="/v1/completions"))
    status, text, progress = stage.run("--max-model-len 65536 --seed 7")
    assert status == 0
    for part in ("  1  as given ", "  3  --max-model-len 40960, without --seed ", "✓  0:"):
        assert part in text and part in progress
    for part in ("cure: --max-model-len 40960\n", "workaround: without --seed\n", "  costs: ", "logs: "):
        assert part in text
    assert text.endswith(f"works: $ {stage.command('--max-model-len 40960')}\n")


def test_a_terminal_shows_the_phase_and_ctrl_c_reports_what_was_learned(stage):
    stage.set(fault("65536", said=CACHE_TOO_SMALL), {"log": LOADING, "hangs": "asleep"})
    process = stage.start("--max-model-len 65536", terminal=("stdin", "stdout", "stderr"), NO_COLOR="1")
    wait_until(lambda: stage.noted("hangs"), "the second attempt")
    process.screen.wait_for("building the model: --max-model-len 40960")
    process.press(b"\x03")
    assert stage.finish(process) == 1
    assert "no command worked: it was interrupted" in process.screen.text
    assert process.screen.text.count("  1  as given") == 1
    assert not stage.living()


def test_markdown_is_a_bug_report_with_the_smallest_failing_command(stage):
    stage.set(fault("--block-size"))
    status, text, _ = stage.run(OPTIONS, "--format", "markdown")
    assert status == 0
    assert f"seen to fail**\n\n```sh\n{stage.command('--block-size 32')}\n```" in text
    assert f"works**\n\n```sh\n{stage.command(OPTIONS.replace('--block-size 32 ', ''))}\n```" in text
    assert "RuntimeError: the flux is unbalanced" in text
    assert "- vLLM: `0.32.0`" in text


@pytest.mark.parametrize("format_name", ["text", "markdown", "json"])
def test_a_dry_run_shows_the_plan_and_starts_nothing(stage, format_name):
    status, text, _ = stage.run(
        "--enforce-eager --task generate --seed 7", "--dry-run", "--format", format_name
    )
    assert (status, stage.noted("starts"), list(stage.folder.glob("vllm-triage-*"))) == (0, [], [])
    assert stage.command("--enforce-eager --seed 7") in text
    assert text.rindex("--seed") < text.rindex("--enforce-eager")


@pytest.mark.parametrize(
    "own", [("--probe", " "), ("--logs", "absent/folder"), ("--max-tries", "0"), ("--stall-after", "nan")]
)
def test_bad_options_start_nothing(stage, own):
    status, _, errors = stage.run("", *own)
    assert (status, stage.noted("starts")) == (2, [])
    assert "bug" not in errors
