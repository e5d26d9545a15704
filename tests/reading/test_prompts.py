"""A prompt is never a failure, and is never quoted."""

import json

import pytest

from tests import export_forms, forms
from tests.logs import ANSWER, info, logged, ready, traceback
from vllm_triage import triage

PROMPT = 'It\'s "private".\n' + logged(traceback("torch.OutOfMemoryError: CUDA out of memory. private words"))
PARAMS = "params: SamplingParams(n=1), lora_request: None."
SAYINGS = {
    "request": info(f"Received request a-1: prompt: {PROMPT!r}, {PARAMS}"),
    "details": logged(f"Request a-1 details: prompt: {PROMPT!r}, prompt_token_ids: None.", level="DEBUG"),
    "response": info(f"Generated response a-1 (streaming complete): output: {PROMPT!r}, finish_reason: stop"),
    "script": f"Prompt: {PROMPT!r}, Generated text: {PROMPT!r}\n",
    "body": json.dumps({"messages": [{"role": "user", "content": PROMPT}]}) + "\n",
}
# Enough long lines for the width of a wrapped form to show.
WORDY = "".join(info(f"{'abcdefghi'[:size]} " * 50) for size in range(1, 10))
ALL_FORMS = forms.FORMS | export_forms.ALL


def assert_quiet(log):
    report = triage(log)
    assert report.verdict == "no_failure"
    assert "private" not in json.dumps(report.to_dict())


@pytest.mark.parametrize("form", ALL_FORMS)
def test_in_any_form(form):
    for saying in SAYINGS.values():
        assert_quiet(ALL_FORMS[form](WORDY + ready() + ANSWER * 3 + saying))


def request(prompt):
    return info("Received request a-1: prompt: 'PROMPT', " + PARAMS).replace("PROMPT", prompt)


@pytest.mark.parametrize(
    "saying",
    [
        request(PROMPT),
        request("word " * 500_000 + repr(PROMPT)[1:-1]),
        "\n".join(forms.pieces(SAYINGS["request"], 150)),
        SAYINGS["request"][150:],
        SAYINGS["request"].removesuffix(f"', {PARAMS}\n"),
        info(f"Received request a-2: prompt: {SAYINGS['request'] + PROMPT!r}, {PARAMS}"),
    ],
    ids=["real line ends", "longer than a piece", "split up", "no start", "no end", "quoting a request"],
)
def test_however_it_is_damaged(saying):
    assert_quiet(ready() + ANSWER + saying)


def test_a_crash_below_a_prompt_that_was_cut_short_is_found():
    report = triage(ready() + SAYINGS["request"][:120] + "\n" + traceback("ValueError: the flux is odd"))
    assert report.root_cause.message == "the flux is odd"


def test_an_error_that_quotes_a_prompt_is_shown_without_it():
    said = (
        "ValueError: bad input {'role': 'user', 'content': 'private words'} for prompt='private too', sorry"
    )
    message = triage(traceback(said)).root_cause.message
    assert message == "bad input {'role': 'user', 'content': '…'} for prompt='…', sorry"
