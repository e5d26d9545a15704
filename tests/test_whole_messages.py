"""A message keeps the line that matters, wherever in it that stands."""

import pytest

from tests.logs import logged, start, traceback
from vllm_triage import triage

FRONTEND_DIED = logged(
    traceback("RuntimeError: Process RustFrontend (PID: 7) died with exit code 1"), "MainProcess pid=1"
)
BUILD = "".join(f"[{n}/85] nvcc {'-I/some/include/path ' * 100}-c k{n}.cu\n" for n in range(30))
NINJA = traceback(
    f"RuntimeError: Ninja build failed. Ninja output:\n{BUILD}FAILED: moe.so\nmoe.cu(7): error: flux is odd",
    path="flashinfer/jit/cpp_ext.py",
)
PIP = """      CMake Error at cmake/cpu.cmake:14 (message):
        The flux is odd.

      Traceback (most recent call last):
        File "/src/vllm/setup.py", line 220, in configure
          subprocess.check_call(
      subprocess.CalledProcessError: Command '['cmake', '/src/vllm']' returned non-zero exit status 1.
      [end of output]
  ERROR: Failed building editable for vllm
"""
CAUSES = "Caused by:\n    0: the tokenizer did not load\n    1: flux is odd\n"

ODD_FLUX = {
    "argparse and pydantic": "vllm serve: error: argument --eplb-config: 1 validation error for EPLBConfig\n"
    "flux\n  flux is odd [type=odd, input_value=3, input_type=int]\n",
    "argparse 3.14, module": "python -m vllm.entrypoints.openai.api_server: error: flux is odd\n",
    "argparse 3.14, script": "python3.14 /venv/bin/vllm serve: error: flux is odd\n",
    "YAML": traceback('yaml.scanner.ScannerError: while scanning\nflux is odd\n  in "a.yaml", line 2, column 1'),
    "prefixed lines": "".join(
        f"(APIServer pid=1) {line}\n" for line in traceback("ValueError: Refused.\nThe flux is odd.").splitlines()
    ),
    "Ninja, logged": logged(NINJA),
    "Ninja, raw": NINJA,
    "CMake": PIP,
    "CMake, then an import": PIP + 'Traceback (most recent call last):\n  File "<string>", line 1, in <module>\n'
    "ModuleNotFoundError: No module named 'vllm'\n",
    "Rust causes": f"Error: no backends\n\n{CAUSES}{FRONTEND_DIED}",
    "Rust causes, logged": logged("process failed with error: no backends", "RustFrontend pid=7", origin="main.rs:9")
    + f"\n{CAUSES}{FRONTEND_DIED}",
    "Rust options": f"error: invalid value '{'x' * 5000}' for '--args-json <JSON>':\nThe flux is odd.\n\n"
    f"For more information, try '--help'.\n{FRONTEND_DIED}",
    "Rust panic": "thread 'main' panicked at src/a.rs:3:5:\nflux is odd\n",
}  # fmt: skip


@pytest.mark.parametrize("log", ODD_FLUX.values(), ids=ODD_FLUX)
def test_the_reason_is_in_the_message(log):
    report = triage(start() + log)
    assert report.verdict in ("diagnosed", "located")
    assert "flux is odd" in report.root_cause.message
    assert len(report.root_cause.message) < 2000


@pytest.mark.parametrize(
    "log",
    [
        traceback("ValueError: Refused.") + "Can anyone help?\n",
        traceback("ValueError: Refused.") + "\n  Can anyone help?\n",
        "vllm serve: error: argument --eplb-config: 1 validation error for A\nflux\n  odd\nCan anyone help?\n",
        "thread 'main' panicked at src/a.rs:3:5:\nflux is odd\nCan anyone help?\n",
        f"Error: no backends\n\n{CAUSES}\nCan anyone help?\n",
    ],
)
def test_what_follows_a_message_is_no_part_of_it(log):
    assert "help" not in triage(log).root_cause.message


@pytest.mark.parametrize(
    "line", ["!!!!!!! Segfault encountered !!!!!!!", "*** SIGSEGV received at time=17 on cpu 3 ***"]
)
def test_a_native_crash_is_told_in_the_logs_own_line(line):
    assert triage(f"{start()}{line}\n").root_cause.message == line
