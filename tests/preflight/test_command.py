"""The real command, with a real environment, port and `nvidia-smi` stand-in."""

import json
import os
import socket
import sys
from dataclasses import replace

import pytest

from vllm_triage import triage
from vllm_triage.host.installation import Installation
from vllm_triage.host.machine import Gpu, Machine
from vllm_triage.preflight.aftermath import with_checks
from vllm_triage.report import Fix

pytestmark = pytest.mark.skipif(os.name != "posix", reason="runs scripts by their first line")
SERVE = ["vllm", "serve", "models/tiny", "--uds", "socket"]


@pytest.fixture
def environment(site):
    site.write("bin/vllm", f"#!{sys.executable}\nraise SystemExit('must not be run')").chmod(0o755)
    site.write("lib/vllm/__init__.py", "raise SystemExit('must not be imported')")
    site.write("lib/vllm-0.11.0.dist-info/METADATA", "Name: vllm\nRequires-Dist: tern-lib>=2\n")
    site.write("lib/tern_lib-1.0.dist-info/METADATA", "")
    return {"PATH": str(site.root / "bin"), "PYTHONPATH": str(site.root / "lib"), "HOME": str(site.root)}


def test_the_release_is_that_of_the_commands_own_executable(cli, site, environment):
    before = sorted(site.root.rglob("*"))
    status, out, _ = cli("check", "--format", "json", "--", *SERVE, "--dtype", "fp16", env=environment)
    report = json.loads(out)
    assert (status, report["vllm_version"]) == (1, "0.11.0")
    assert report["command"].endswith("--dtype float16") and report["is_corrected"]
    assert report["warnings"][0]["message"] == "tern-lib is 1.0, and vLLM requires >=2"
    assert report["problems"][0].keys() == triage("RuntimeError: x").to_dict()["root_cause"].keys()
    assert sorted(site.root.rglob("*")) == before


def test_the_text_and_the_markdown_end_with_the_corrected_command(cli, environment):
    words = ["--", *SERVE, "--dtype", "fp16"]
    corrected = f"{' '.join(SERVE)} --dtype float16"
    assert cli("check", *words, env=environment)[1].endswith(f"corrected: $ {corrected}\n")
    assert cli("check", "--format", "markdown", *words, env=environment)[1].endswith(f"{corrected}\n```\n")


def test_exit_statuses(cli, environment):
    status, out, _ = cli("check", "--vllm-version", "0.32.0", "--", *SERVE, env=environment)
    assert status == 0 and out.endswith("no problem found for vLLM 0.32.0\n")
    status, _, error = cli("check", "--vllm-version", "latest", "--", *SERVE, env=environment)
    assert status == 2 and "no vLLM version" in error


@pytest.mark.parametrize("head", ["#!{python}\n", "#!/bin/sh\n'''exec' \"{python}\" \"$0\" \"$@\"\n' '''\n"])
def test_an_installation_is_read_without_importing_it(site, environment, head):
    site.write("bin/vllm", head.format(python=sys.executable))
    site.write("lib/acme-1.dist-info/entry_points.txt", "[vllm.general_plugins]\n")
    site.write("lib/vllm/gate.py", "class Keeper: ...")
    installation = Installation.behind("vllm", environment)
    assert (installation.version("vllm"), installation.plugins) == ("0.11.0", ("acme",))
    assert installation.lacks_module("no_such.module") and not installation.lacks_module("json")
    assert installation.source_of("vllm.gate") == "class Keeper: ..."
    assert Installation.behind("absent", environment) is None


def test_a_port_that_is_listened_on():
    with socket.create_server(("127.0.0.1", 0)) as holder:
        assert Machine().port_state("localhost", holder.getsockname()[1]) == "taken"
    with socket.create_server(("127.0.0.1", 0), reuse_port=True) as holder:
        assert Machine().port_state("127.0.0.1", holder.getsockname()[1]) == "shared"
    assert Machine().port_state("127.0.0.1", 0) == "free"


@pytest.mark.parametrize(
    ("lines", "gpus"),
    [("1024, Disabled\n[N/A], [N/A]", [Gpu(1024**3), Gpu(None)]), ("1024, Enabled", None), ("", None)],
)
def test_gpus_are_counted_only_where_they_are_whole(site, environment, lines, gpus):
    site.write("bin/nvidia-smi", f"#!/bin/sh\necho '{lines}'").chmod(0o755)
    assert Machine().gpus(environment) == gpus


def crash(message):
    log = f'Traceback (most recent call last):\n  File "/app/a.py", line 1, in start\n    go()\n{message}\n'
    return replace(triage(log), ending="crashed")


def test_after_a_crash_an_error_that_names_no_file_gets_its_name(environment):
    report = with_checks(
        crash("FileNotFoundError: [Errno 2] No such file or directory"),
        [*SERVE, "--ssl-certfile", "tls.crt"],
        environment,
    )
    assert report.root_cause.explanation.startswith(
        "A check of the command finds: --ssl-certfile: tls.crt does not exist."
    )
    assert "--ssl-certfile" in report.root_cause.fixes[0].summary


def test_after_a_crash_no_advice_is_given_twice(environment):
    before = crash("FileNotFoundError: [Errno 2] No such file or directory")
    fixes = (Fix(summary="Correct `--ssl-certfile`."),)
    before = replace(before, root_cause=replace(before.root_cause, fixes=fixes))
    assert with_checks(before, [*SERVE, "--ssl-certfile", "tls.crt"], environment).root_cause.fixes == fixes


def test_after_a_crash_with_another_cause_a_problem_is_only_noted(environment):
    before = crash("ModuleNotFoundError: No module named 'torch'")
    report = with_checks(before, [*SERVE, "--ssl-certfile", "tls.crt"], environment)
    assert report.root_cause == before.root_cause and "tls.crt does not exist" in report.notes[-1]
    assert with_checks(before, ["python", "serve.py"], environment) == before
