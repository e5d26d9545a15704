"""A script with a slip is reported as a crash, and runs once its first fix is followed."""

import shutil
from pathlib import Path

import pytest

from tests.real_vllm.lab import START_SECONDS, model_folder
from vllm_triage import triage

SCRIPT = """
from vllm import LLM, SamplingParams

def main():
    llm = LLM({model!r}, enforce_eager=True, kv_cache_memory_bytes=200_000_000, max_model_len=2048)
    {statement}

if __name__ == "__main__":
    main()
"""
# The statement, what the first fix says, and the statement with that fix made.
SLIPS = {
    "import": ("from vllm import LoRARequest", "from vllm.lora.request import LoRARequest", "from vllm.lora.request import LoRARequest"),
    "keyword": ("llm.generate('Hi', max_new_tokens=2)", "SamplingParams(max_tokens=", "llm.generate('Hi', SamplingParams(max_tokens=2))"),
    "type": ("llm.generate('Hi', {'n': 1})", "SamplingParams(**...)", "llm.generate('Hi', SamplingParams(**{'n': 1}))"),
    "attribute": ("llm.generate('Hi')[0].text", ".outputs[0].text", "llm.generate('Hi')[0].outputs[0].text"),
}  # fmt: skip


def run(lab, statement):
    script = lab.folder / "job.py"
    script.write_text(SCRIPT.format(model=str(model_folder()), statement=statement))
    with (lab.folder / "job.log").open("wb") as log:
        process = lab.start([Path(shutil.which("vllm")).with_name("python"), script], stdout=log, stderr=log)
        status = process.popen.wait(START_SECONDS)
    return status, triage((lab.folder / "job.log").read_bytes())


@pytest.mark.parametrize("slip", SLIPS)
def test_the_corrected_script_runs(lab, slip):
    broken, advice, corrected = SLIPS[slip]
    status, report = run(lab, broken)
    assert (status, report.ending) == (1, "crashed")
    assert advice in report.root_cause.fixes[0].summary
    status, report = run(lab, corrected)
    assert (status, report.verdict) == (0, "no_failure")
