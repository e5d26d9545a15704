"""Opt in with VLLM_TRIAGE_REAL=1; see docs/development.md."""

import os
import shutil
import sys

import pytest


@pytest.fixture
def lab(tmp_path):
    if os.environ.get("VLLM_TRIAGE_REAL") != "1":
        pytest.skip("set VLLM_TRIAGE_REAL=1 to start real servers")
    if not shutil.which("vllm") or sys.platform != "linux":
        pytest.skip("needs Linux, and vllm on PATH")
    from tests.real_vllm.lab import Lab

    lab = Lab(tmp_path)
    yield lab
    lab.clean_up()
