"""Steps from a refused request that no signature knows."""

import pytest

from tests.logs import start
from vllm_triage import triage


def first_fix(said):
    return triage(f"openai.BadRequestError: Error code: 400 - {said}\n").root_cause.fixes[0].summary


@pytest.mark.parametrize(
    ("said", "fix"),
    [
        ("stop is odd.", "Correct `stop` in the request, or leave it out: stop is odd."),
        ("Flux needs `tools`. See above. (parameter=tool_choice)", "Correct `tool_choice` or `tools` in the request, or leave it out: Flux needs `tools`."),
        ("{'error': {'message': 'Odd logit_bias', 'type': 'BadRequestError'}}", "Correct `logit_bias` in the request, or leave it out: Odd logit_bias."),
        ("min_p=9 cannot be greater than max_model_len = 8.", "Correct `min_p` in the request"),
        ("Unknown flux kind 'a'. Supported values: b, c", "In place of the flux kind `a` in the request, give one of these: b, c."),
        ("A clip came. Only flat models take one. See above.", "Change the request, as the server says: A clip came. Only flat models take one."),
        ("Not the same number of calls and answers", "Change the request, as the server says"),
        ("clips: at most 3 here", "Change the request, as the server says"),
        ("Failed to apply FluxProcessor (ValueError: Clips must be even) on data={}", "Change the request, as the server says: Clips must be even."),
        ("[{'type': 'value_error', 'loc': 'body', 'msg': 'Value error, Give two (2)', 'input': 1}]", "Change the request as the server asks: Give two (2)."),
        ("Expected a file, not text", "Change the request, as the server says"),
        ("Expected 'flux' to be a file-like object, not 'str'", "Upload the file itself"),
        ("We do not support verbose_json for flux", "Set `response_format` to `json`"),
        ("Streaming is not supported with flux", "Set `stream` to false"),
        ("The adapter 'a' conflicts with a served flux", "Load the adapter under a `lora_name`"),
        ("JSON decode error: Expecting value", "Send valid JSON"),
        ("Audio came, but the model 'm' has no ear", "Leave the audio out of the request, or serve a model that takes it"),
        ("Image (w=9, h=9) > MAX=8", "Send the image at a lower resolution"),
        ("Image aspect ratio must not exceed 9", "Crop or pad the image"),
        ("No audio found in the flux", "Check that the audio is whole"),
        ("Could not count the video frames", "Check that the video is whole"),
        ("Missing flux", "Change the request, as the server says"),
        ("This model takes no flux", "Change the request, as the server says"),
        ("Gates are expected to be even", "Change the request, as the server says"),
        ("The audio is too long", "Send the audio in shorter pieces"),
        ("Invalid video metadata: no length", "Check that the video is whole, and encode it again as H.264 in MP4"),
        ("Invalid image mode for flux", "Change the request, as the server says"),
        ("Processed video exceeds its budget", "Send the video with fewer or smaller frames"),
        ("Flux needs its own encoding. (parameter=tokenizer_mode)", "Correct `--tokenizer-mode` on the server"),
        ("The clip is too short for flux", "Change the request, as the server says"),
        ("Flux is odd. (parameter=chat_template)", "Correct `chat_template` in the request"),
        ("Flux is odd. (parameter=media_io_kwargs)", "Correct `media_io_kwargs` in the request"),
        ("Flux is odd. (parameter=return_tokens_as_token_ids)", "Correct `return_tokens_as_token_ids` in the request"),
        ("Flux is odd. (parameter=prompt)", "Correct `prompt` in the request: Flux is odd."),
        ("Flux is odd. (parameter=chunk.choices)", "Correct `chunk.choices` in the request: Flux is odd."),
        ("`tool_call_id` is required", "Correct `tool_call_id` in the request: "),
        ("Cannot apply flux to an empty conversation.", "Put at least one message"),
        ("The decoder prompt cannot be empty", "Send a `prompt` that is not empty"),
        ("You must pass at least one prompt", "Put at least one text"),
        ("Choice '[]' cannot be an empty list", "Give `choice`"),
        ("4 errors 0.ChatCompletionContentPartTextParam", "Make each message's `content`"),
        ("You can only use one kind of constraints", "Keep only one of"),
        ("continue_final_message and add_generation_prompt are not compatible", "Set `add_generation_prompt` to false"),
        ("Cannot set both `continue_final_message` and flux", "Set `add_generation_prompt` to false"),
    ],
)  # fmt: skip
def test_the_fields_that_the_message_names_are_corrected(said, fix):
    assert first_fix(said).replace("`", "'").startswith(fix.replace("`", "'"))


def test_a_plain_word_within_a_sentence_is_no_field():
    assert first_fix("Flux cannot stop the stream.").startswith("Change the request, as the server says")


def test_a_setting_of_the_server_goes_before_the_field():
    assert "--enable-lora" in first_fix("logit_bias is off. Use --enable-lora to get it.")


def test_a_message_that_was_cut_off_is_no_order():
    assert "should b" not in first_fix("{'object': 'error', 'message': 'The flux should b")


def test_an_answer_that_blames_a_flag_of_the_server_names_it():
    body = "{'message': 'Odd `--allowed-local-media-path`: it is gone.', 'type': 'BadRequestError'}"
    assert first_fix(body).startswith("Correct `--allowed-local-media-path`")


@pytest.mark.parametrize(
    ("said", "basis"),
    [
        ("clip rate must be below 5, got 10", "cure"),
        ("Only 'cpu' devices will do, got 'xpu'.", "cure"),
        ("Unknown video device 'xpu'; valid options: 'cpu'.", "cure"),
        ("key_frames must be None", "test"),
        ("clip rate must be below 5, got 7", None),
        ("The rate is odd", None),
    ],
)
def test_a_default_that_the_server_gives_every_request_is_blamed_by_its_name_and_value(said, basis):
    defaults = {"video": {"rate": 10, "device": "xpu", "key_frames": True}}
    log = start("0.34.0", media_io_kwargs=defaults) + f"openai.BadRequestError: Error code: 400 - {said}\n"
    fix = triage(log).root_cause.fixes[0]
    assert (fix.basis if "`--media-io-kwargs`" in fix.summary else None) == basis


@pytest.mark.parametrize(
    "said", ["Flux needs its own encoding. (parameter=tokenizer_mode)", "The flux_mode must be flat"]
)
def test_a_refusal_that_is_the_servers_doing_is_not_laid_at_the_request(said):
    log = (
        start(media_io_kwargs={"flux_mode": "round"}) + f"openai.BadRequestError: Error code: 400 - {said}\n"
    )
    assert triage(log).root_cause.category == "configuration"


def test_a_default_that_the_message_quotes_with_its_key_is_the_servers():
    log = start(media_io_kwargs={"video": {"device": "odd"}})
    log += "openai.BadRequestError: Error code: 400 - Flux on device 'odd' requires more\n"
    assert triage(log).root_cause.fixes[0].summary.startswith("Correct `video.device` in `--media-io-kwargs`")


def answered(message, kind="BadRequestError", code=400, **arguments):
    body = f'{{"error":{{"message":"{message}","type":"{kind}","param":null,"code":{code}}}}}\n'
    return triage(start("0.36.0", **arguments) + body).root_cause.fixes[0].summary


def test_a_request_for_what_is_not_implemented_is_refused_too():
    assert answered("Flux is not supported here", "NotImplementedError", 501).startswith("Change the request")


def test_a_switch_of_the_server_that_the_answer_names_is_at_fault():
    said = "Flux not available when `skip_tokenizer_init=True`"
    assert answered(said, skip_tokenizer_init=True).startswith("Drop `--skip-tokenizer-init`")
    assert answered(said).startswith("Change the request")


def test_a_server_default_may_be_named_in_a_later_sentence():
    order = answered("Flux is odd. That comes of `do_flux`.", mm_processor_kwargs={"do_flux": True})
    assert order.startswith("Correct `do_flux` in `--mm-processor-kwargs`")
