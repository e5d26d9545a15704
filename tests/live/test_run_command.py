"""What the wrapper makes of its command's words and environment."""

import os
import sys

import pytest

from tests.live.logs import CRASH, MESSAGE
from tests.live.processes import TRIAGE, environment, script
from vllm_triage.host.environment import relevant_variables, secret_values
from vllm_triage.live.arguments import invocation_of, known_of

RUN = [*TRIAGE, "run", "--format", "json"]


def program(path, content):
    path.write_bytes(content)
    path.chmod(0o755)
    return path


@pytest.mark.parametrize("by_path", [True, False])
def test_a_script_without_a_shebang_is_run_by_the_shell(start, tmp_path, by_path):
    path = program(tmp_path / "serve", b'echo "got $1"\nexit 4\n')
    variables = environment(PATH=f"{tmp_path}:{os.environ['PATH']}")
    run = start([*RUN, "--", path if by_path else "serve", "two words"], env=variables)
    assert (run.wait(), run.stdout.text) == (4, "got two words\n")


@pytest.mark.parametrize(
    ("content", "status", "reason"),
    [
        (b"\x7fELF\x02\x01\x00\x00", 126, "Exec format error"),
        (b"#!/no/python\n", 127, "its interpreter '/no/python' does not exist"),
        (b"#!/bin/sh\r\n", 127, r"its interpreter '/bin/sh\r' does not exist"),
    ],
)
def test_a_program_that_cannot_start_is_explained(start, tmp_path, content, status, reason):
    run = start([*RUN, "--", program(tmp_path / "serve", content)])
    assert run.wait() == status
    assert reason in run.stderr.text


@pytest.mark.parametrize("name", ["HF_TOKEN", "VLLM_API_KEY", "LICENCE_KEY", "DB_PASSWORD"])
def test_the_value_of_a_secret_variable_stays_out_of_the_report(start, name):
    source = f"print(CRASH.replace('coils', os.environ['{name}'])); sys.exit(1)"
    run = start([*RUN, "--", *script(source)], env=environment(**{name: "plainwords"}))
    assert run.wait() == 1
    assert "plainwords" in run.stdout.text
    assert "plainwords" not in run.stderr.text
    assert "3 [redacted] too few" in run.stderr.reports[-1]["root_cause"]["message"]


def test_secrets_are_found_among_the_words_of_any_command(tmp_path):
    words = [
        "env",
        "MY_TOKEN=first",
        "./serve.sh",
        "--auth-token",
        "second",
        "--api-key=third",
        "--port",
        "81",
    ]
    variables = {
        "HTTPS_PROXY": "http://me:fourth@proxy:3128",
        "API_KEYS": "fifth,sixth",
        "TLS_KEY": str(tmp_path / "absent.pem"),
        "PWD": "/somewhere",
        "TOKENIZERS_PARALLELISM": "false",
    }
    found = set(secret_values(words, variables))
    assert found == {"first", "second", "third", "fourth", "fifth", "sixth", "fifth,sixth"}


@pytest.mark.parametrize("command", ["vllm serve org/model --port 8001", "sh -c vllm"])
def test_variables_given_before_the_wrapper_stay_in_the_corrected_command(
    start, tmp_path, signature, command
):
    failing_vllm(tmp_path, CRASH)
    folder = signature(
        match={"message": "flux"}, fixes=[{"summary": "Less.", "set": {"--max-model-len": 512}}]
    )
    variables = environment(
        PATH=f"{tmp_path}:{os.environ['PATH']}",
        CUDA_VISIBLE_DEVICES="4,5",
        VLLM_API_KEY="plainwords",
        EDITOR="ed",
    )
    run = start([*RUN, "--signatures", folder, "--", *command.split()], env=variables)
    assert run.wait() == 1
    assert run.stderr.reports[-1]["root_cause"]["fixes"][0]["command"] == (
        'CUDA_VISIBLE_DEVICES=4,5 VLLM_API_KEY="${VLLM_API_KEY:?}" vllm serve org/model --port 8001 --max-model-len 512'
    )


def test_what_an_image_or_kubernetes_sets_is_not_the_users():
    names = [
        "NCCL_VERSION",
        "NVIDIA_VISIBLE_DEVICES",
        "VLLM_SERVICE_HOST",
        "VLLM_PORT_8000_TCP_ADDR",
        "VLLM_PORT",
    ]
    assert list(relevant_variables(dict.fromkeys(names, "x"))) == ["VLLM_PORT"]


def test_the_commands_own_variables_win_and_a_container_inherits_none():
    inherited = {"CUDA_VISIBLE_DEVICES": "0", "NCCL_DEBUG": "INFO"}
    local = invocation_of(["env", "CUDA_VISIBLE_DEVICES=1", "vllm", "serve", "org/model"], inherited)
    assert local.variables == {"CUDA_VISIBLE_DEVICES": "1", "NCCL_DEBUG": "INFO"}
    assert invocation_of(["docker", "run", "vllm/vllm-openai", "org/model"], inherited).variables == {}


def test_of_another_command_only_the_variables_that_reach_it_are_known():
    inherited = {"CUDA_VISIBLE_DEVICES": "0", "NCCL_DEBUG": "INFO"}
    assert known_of(["env", "NCCL_DEBUG=WARN", "./serve.sh"], inherited).variables["NCCL_DEBUG"] == "WARN"
    assert known_of(["sh", "-c", "CUDA_VISIBLE_DEVICES=$N ./serve.sh"], inherited).variables == {
        "NCCL_DEBUG": "INFO"
    }
    assert known_of(["docker", "compose", "up"], inherited) is None


def failing_vllm(folder, log):
    (folder / "log").write_text(log)
    return program(folder / "vllm", f"#!/bin/sh\ncat {folder}/log\nexit 1\n".encode())


def test_after_a_crash_the_checks_name_the_file_that_the_error_does_not(start, tmp_path):
    log = CRASH.replace(f"ValueError: {MESSAGE}", "FileNotFoundError: [Errno 2] No such file or directory")
    words = [failing_vllm(tmp_path, log), "serve", "org/model", "--ssl-certfile", "certs/tls.crt"]
    run = start([*RUN, "--", *words], cwd=tmp_path)
    assert run.wait() == 1
    assert (
        "--ssl-certfile: certs/tls.crt does not exist" in run.stderr.reports[-1]["root_cause"]["explanation"]
    )


def test_a_fault_in_the_checks_does_not_cost_the_report(start, tmp_path):
    faulty = "from vllm_triage.preflight import aftermath; aftermath.with_checks = None; from vllm_triage.cli.main import main; main()"
    run = start(
        [sys.executable, "-c", faulty, "run", "--", failing_vllm(tmp_path, CRASH), "serve", "org/model"]
    )
    assert run.wait() == 1
    assert MESSAGE in run.stderr.text
    assert "not checked" in run.stderr.text
