"""Steps for the kinds of fault that a request can have, in a server's answer and in its traceback alike."""

import json

import pytest

from tests.advice.test_origins import RENDERER, at
from tests.advice.test_words import edits, finding
from tests.advice.test_wrong_leads import answered
from vllm_triage import triage
from vllm_triage.advice.steps.words.phrases import compiled
from vllm_triage.knowledge.tables import table

FAULTS = [
    ("Flux token not found in tokenizer", "Restore the publisher's tokenizer files on the server"),
    ("response_template.gates must be a dict", "Restore the publisher's tokenizer files on the server"),
    ("The flux is missing preprocessor_config.json", "Restore the publisher's `config.json` and processor files"),
    ("It lacks `spin_flux`, so the flux API is not available for this model", "Serve a model that has this API"),
    ("Audio came, but the model 'm' has no ear", "Leave the audio out of the request"),
    ("Flux does not support video inputs", "Leave the video out of the request"),
    ("Only image or video modality is supported", "Send only image or video input"),
    ("Flux supports text input only", "Send only text input"),
    ("Unknown flux modality: 'audio'", "Leave the audio out of the request"),
    ("Flux does not support precomputed image embeddings", "Send the image itself"),
    ("Mixing raw video and embedding inputs is odd", "Send a request's video items all raw"),
    ("Flux does not support both images and videos", "Send each kind of input in a request of its own"),
    ("Flux supports one video per prompt", "Send each video in a request of its own"),
    ("More audio placeholders than clips", "Give the prompt one placeholder for each audio."),
    ("Found more '<|flux|>' placeholders than items", "Give the prompt one placeholder for each"),
    ("The flux aspect ratio must not exceed 9", "Crop or pad the image or video"),
    ("The video is too large", "Send the video with fewer or smaller frames"),
    ("Failed to load image: Image size (9 pixels) exceeds limit of 8", "Send the image at a lower resolution"),
    ("video is longer than 9 seconds", "Send a shorter video"),
    ("The flux_embeds must match their grid", "Send the encoder's final embeddings"),
    ('Flux only supports "transcribe", got translate', "Send it to `/v1/audio/transcriptions`"),
    ("Flux token '<a>' has id 9, expected 8", "Restore the publisher's tokenizer files on the server"),
    ("The flux model configuration requires flat_gates", "Restore the publisher's `config.json` and processor files"),
    ("Ids [9] in logit_bias contain out-of-vocab ids", "Take the ids in `logit_bias` from this model's own"),
    ("The waveform is too short for flux", "Send longer audio"),
    ("Image width must be at least 9", "Send a larger image"),
    ("Flux frames must be RGB", "Convert the video to RGB"),
    ("Flux expects mono sound", "Convert the audio to mono"),
    ("Failed to load image: odd", "Check that the image is whole"),
    ("The flux produced no frames", "Check that the video is whole"),
    ("The clip has an unknown frame rate", "Encode the video again at a constant frame rate"),
    ("No call message found for flux", "Put the assistant's tool call before its result"),
    ("Flux tool call arguments must be an object", "In the assistant's earlier tool calls"),
    ("flux_rate 90.5 exceeds maximum allowed 30", "Keep `flux_rate` in the request to at most 30:"),
]  # fmt: skip
UNWANTED = [
    ("flux_rate and fps are mutually exclusive", "Keep either `flux_rate` or `fps` in the request"),
    ("bad_words is not supported with structured outputs", "Keep either `bad_words` or `structured_outputs`"),
    ("Only one of `flux_a` and `min_p` can be set", "Keep either `flux_a` or `min_p`"),
    ("Clips cannot set both flux_a and flux_b", "Keep either `flux_a` or `flux_b`"),
    ("`min_p` is not supported for flux", "Take `min_p` out of the request"),
    ("Flux takes ['task'], and does not support ['dimensions'] parameters", "Take `dimensions` out"),
    ("Flux does not support late chunking", "Take `late_chunking_params` out"),
]


@pytest.mark.parametrize(("said", "order"), FAULTS + UNWANTED)
def test_a_kind_of_fault_gets_its_order_with_frames_or_without(said, order):
    assert answered(said).fixes[0].summary.startswith(order)
    assert finding(said, at(RENDERER), "0.36.0").fixes[0].summary.startswith(order)


@pytest.mark.parametrize("row", table("requests")["faults"], ids=lambda row: row["say"][:30])
def test_every_kind_is_the_first_to_fit_an_example(row):
    def kind(said):
        return next(each for each in table("requests")["faults"] if compiled(each["pattern"]).search(said))

    assert any(kind(said) is row for said, _ in FAULTS)


def test_what_no_request_can_mend_is_not_the_request_s_fault():
    found = answered("Flux token not found in tokenizer")
    assert (found.category, found.fixes[0].basis) == ("model-support", "test")


@pytest.mark.parametrize(
    "said",
    ["Flux does not support token ids", "Flux does not support flux_gate", "Flux does not support min_p=2"],
)
def test_only_a_whole_field_that_can_be_spared_is_taken_out(said):
    assert not answered(said).fixes[0].summary.startswith("Take ")


def test_the_same_words_at_the_start_are_not_about_a_request():
    found = finding("Only image modality is supported", at("model_executor/models/flux.py"), "0.36.0")
    assert found.fixes[0].summary.startswith("Serve a checkpoint")


@pytest.mark.parametrize(
    ("said", "orders"),
    [
        ("`min_p` is not supported. Please use a gate (e.g. flux). See x", ["Use a gate (e.g. flux).", "Take `min_p`"]),
        ("`min_p` is not supported. Use a gate, i.e. flux, 'input': 'my words'", ["Use a gate, i.e. flux.", "Take `min_p`"]),
        ("The audio is too short. Add some flux.", ["Send longer audio", "Add some flux."]),
        ("`min_p` is not supported. Please open an issue.", ["Take `min_p`"]),
        ("flux_rate must be even, got 3", ["Correct `flux_rate` in the request: it must be even."]),
        ("prompt_logprob_start requires min_p", ["Correct `prompt_logprob_start` or `min_p` in the request"]),
    ],
)  # fmt: skip
def test_an_answer_s_own_advice_and_rule_become_orders(said, orders):
    fixes = [each.summary for each in answered(said).fixes if "minimal request" not in each.summary]
    assert len(fixes) == len(orders) and all(map(str.startswith, fixes, orders))


def test_a_switch_of_the_server_in_an_answer_is_dropped_there():
    fix = answered("Cannot count flux when `skip_tokenizer_init=True`").fixes[0]
    assert edits(fix) == "drop --skip-tokenizer-init"


@pytest.mark.parametrize("cut", [120, None])
def test_an_answer_that_repeats_the_media_is_read_though_cut_or_huge(cut):
    said = "Failed to apply FluxProcessor (ValueError: The audio is too short) on data=" + "x" * 20_000
    body = json.dumps({"error": {"message": said, "type": "BadRequestError", "param": None, "code": 400}})
    assert triage(body[:cut]).root_cause.fixes[0].summary.startswith("Send longer audio")


def test_any_other_cut_answer_is_no_failure():
    assert not triage('INFO 01-01 00:00:00 [a.py:1] Up\n{"error": {"message": "The flux is').root_cause


def test_a_name_that_no_table_has_is_only_suspected():
    assert answered("flux_rate must be even").fixes[0].basis == "test"


def test_a_field_that_is_named_like_a_switch_of_the_server_stays_the_request_s():
    assert (
        "in the request" in answered("`min_p` is odd when `return_tokens_as_token_ids=True`").fixes[0].summary
    )


def test_a_schema_in_the_wrong_place_gets_the_right_form():
    assert '"name"' in answered("The 'json_schema' field must be provided.").fixes[0].summary
