import pytest

from vllm_triage import triage
from vllm_triage.knowledge.computed import option_values
from vllm_triage.knowledge.releases import Version

ANY_RELEASE = Version.of(None)


@pytest.mark.parametrize(
    ("derived", "stated", "longest"),
    [("2048.0", "None", 2048), ("8192", "65536", 65536), ("4096", "512", 4096), (None, None, None)],
)
def test_the_longest_length_is_the_larger_limit(derived, stated, longest):
    values = {"derived_length": derived, "stated_length": stated}
    assert option_values.longest_model_length(values, ANY_RELEASE) == {"longest_length": longest}


@pytest.mark.parametrize(
    ("rank", "version", "allowed"),
    [
        (4, None, 8),
        (64, None, 64),
        (65, None, 128),
        (300, "0.8.0", 320),
        (300, "0.7.3", None),
        (513, None, None),
    ],
)
def test_the_smallest_lora_rank_of_the_release(rank, version, allowed):
    assert option_values.allowed_lora_rank({"rank": rank}, Version.of(version)) == {"allowed_rank": allowed}


@pytest.mark.parametrize(
    ("given", "meant"), [("Hermes", "hermes"), ("glm-45", "glm45"), ("glm47", None), ("", None)]
)
def test_only_a_misspelling_gets_a_suggestion(given, meant):
    values = {"given": given, "choices": "'glm45', 'hermes'"}
    assert option_values.closest_choice(values, ANY_RELEASE).get("meant_choice") == meant


def test_only_pairs_of_counts_become_json():
    def converted(text):
        return option_values.pairs_as_json({"flag": "--limit-mm-per-prompt", "given": text}, ANY_RELEASE)

    assert converted("image=2") == {"json_changes": {"--limit-mm-per-prompt": {"image": 2}}}
    assert converted("{image:2}") == {}


@pytest.mark.parametrize(
    ("prompt", "output", "room", "needed"),
    [(600, 900, 400, 1500), (1000, 10, None, 1010), (1200, None, None, 1201)],
)
def test_room_for_output_is_offered_only_where_the_prompt_fits(prompt, output, room, needed):
    values = {"limit": 1000, "prompt_tokens": prompt, "output_tokens": output}
    assert option_values.request_length(values, ANY_RELEASE) == {"output_room": room, "needed_length": needed}


@pytest.mark.parametrize(
    "error",
    [
        "ERROR 03-04 10:05:00 [serving_chat.py:200] Error in preprocessing prompt inputs\n"
        "ERROR 03-04 10:05:00 [serving_chat.py:200] Traceback (most recent call last):\n"
        'ERROR 03-04 10:05:00 [serving_chat.py:200]   File "/venv/vllm/entrypoints/renderer.py", line 9, in check\n'
        "ERROR 03-04 10:05:00 [serving_chat.py:200] ValueError: This model's maximum context length is 64 tokens.\n",
        "ERROR 03-04 10:05:00 [backend_xgrammar.py:158] Failed to advance FSM for request a for tokens 7.\n",
        "ERROR 03-04 10:05:00 [serving.py:90] ValueError: At most 1 image(s) may be provided in one prompt.\n"
        'INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 400 Bad Request\n'
        'INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 200 OK\n',
    ],
)
def test_a_refused_request_is_listed_but_is_no_failure_of_the_server(error):
    report = triage(
        "INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1\n"
        "INFO:     Application startup complete.\n"
        'INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 200 OK\n' + error
    )
    assert report.verdict == "no_failure"
    assert [bool(each.signature) for each in report.other_failures] == [True]


@pytest.mark.parametrize(
    ("given", "version", "release", "meant"),
    [
        ("gemma4", "0.18.0", "0.19.0", None),
        ("gemma4", "0.22.0", None, None),
        ("llama3", "0.22.0", None, "llama3_json"),
    ],
)
def test_a_value_of_a_later_release_is_no_misspelling(given, version, release, meant):
    values = {"flag": "--tool-call-parser", "given": given}
    results = option_values.closest_choice(values, Version.of(version))
    assert (results.get("choice_release"), results.get("meant_choice")) == (release, meant)
