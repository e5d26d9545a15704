import pytest

from vllm_triage import triage
from vllm_triage.knowledge.computed.options import unrecognized_flags, unrecognized_keyword
from vllm_triage.knowledge.releases import Version


def refused(arguments, version=None):
    return unrecognized_flags({"message": f"unrecognized arguments: {arguments}"}, Version.of(version))


@pytest.mark.parametrize(
    ("arguments", "replacement"),
    [
        ("--swap-space 4", {}),
        ("--task generate", {}),
        ("--task=classify", {"--runner": "pooling", "--convert": "classify"}),
        ("--guided-decoding-backend guidance", {"--structured-outputs-config": {"backend": "guidance"}}),
        ('--override-pooler-config {"pooling_type": "MEAN"}', {"--pooler-config": {"pooling_type": "MEAN"}}),
        ("--disable-mm-preprocessor-cache", {"--mm-processor-cache-gb": 0}),
        ("--cuda-graph-sizes 64", {"--max-cudagraph-capture-size": 64}),
        ("--cuda-graph-sizes 1 2", {"--cudagraph-capture-sizes": ["1", "2"]}),
        (
            "--speculative-model [ngram] --num-speculative-tokens 4",
            {"--speculative-config": {"method": "ngram", "num_speculative_tokens": 4}},
        ),
        ("--max-model-lenght 4096", {"--max-model-len": 4096}),
        ("\u2013enforce-eager", {"--enforce-eager": True}),
        ("--disable-prefix-caching", {"--enable-prefix-caching": False}),
        ("--context-length 2048", {"--max-model-len": 2048}),
        ("--paint-it-blue 3", {}),
    ],
)
def test_a_refused_flag_is_removed_and_translated(arguments, replacement):
    changes = refused(arguments)["flag_changes"]
    assert {name: value for name, value in changes.items() if value is not None} == replacement
    assert changes[arguments.replace("=", " ").split()[0]] is None


def test_the_release_decides_whether_a_flag_is_too_old_or_too_new():
    assert "came only with vLLM 0.7.1" in refused("--enable-reasoning", "0.6.6")["flag_reasons"]
    assert "removed in vLLM 0.10.0" in refused("--enable-reasoning", "0.11.0")["flag_reasons"]


def test_upgrading_is_advised_to_the_first_release_with_every_flag():
    assert refused("--runner pooling --attention-backend FLASHINFER", "0.9.2")["flag_pin"] == "vllm>=0.13.0"


def test_upgrading_is_not_advised_for_a_flag_that_has_gone_again():
    assert refused("--enable-reasoning", "0.6.6")["flag_release"] is None


def test_a_flag_that_the_release_has_is_kept():
    results = refused("--max-model-len 4096", "0.11.0")
    assert results["flag_changes"] is None
    assert "wrongly quoted" in results["flag_reasons"]


def test_a_switch_is_never_respelled_as_its_opposite():
    assert refused("--enable-custom-all-reduce")["flag_changes"] == {"--enable-custom-all-reduce": None}


def test_a_release_newer_than_the_table_gets_no_guess_at_a_typo():
    assert refused("--max-model-lenght 8", "9.0.0")["flag_changes"] == {"--max-model-lenght": None}


def test_a_value_that_cannot_be_translated_is_pointed_out():
    assert refused('--rope-scaling {"factor": 4}')["flag_carry_over"] == "--rope-scaling to --hf-overrides"


def test_a_misspelt_api_key_is_neither_dropped_nor_repeated():
    cause = triage("vllm: error: unrecognized arguments: --apikey opensesame\n").root_cause
    assert "--api-key" in cause.explanation
    assert cause.fixes
    assert not any(fix.changes for fix in cause.fixes)


def test_the_users_command_is_rewritten():
    log = (
        "$ vllm serve acme/embedder --port 9000 --task embed --swap_space 4\n"
        "vllm: error: unrecognized arguments: --task embed --swap-space 4\n"
    )
    command = triage(log).root_cause.fixes[0].command
    assert command == "vllm serve acme/embedder --port 9000 --runner pooling --convert embed"


@pytest.mark.parametrize(
    ("keyword", "reason", "successor"),
    [
        ("rope_scaling", "removed in vLLM 0.11.1 in favour of hf_overrides", "hf_overrides"),
        ("tensor_paralel_size", "meant to be tensor_parallel_size", "tensor_parallel_size"),
        ("tool_call_parser", "option of the API server", None),
        ("disable_log_requests", "removed in vLLM 0.10.1", None),
    ],
)
def test_keywords_are_explained_by_their_python_names(keyword, reason, successor):
    results = unrecognized_keyword({"keyword": keyword}, Version.of("0.14.1"))
    assert reason in results["keyword_reason"]
    assert results["keyword_successor"] == successor


def test_a_keyword_that_became_a_key_is_shown_in_its_new_place():
    results = unrecognized_keyword({"keyword": "speculative_model"}, Version.of("0.11.0"))
    assert results["keyword_forms"] == "speculative_config={'model': ...}"


@pytest.mark.parametrize(
    ("arguments", "changes"),
    [
        ("--hots 127.0.0.1", {"--host": "127.0.0.1"}),
        ("--enable-thinking", {"--default-chat-template-kwargs": {"enable_thinking": True}}),
        ("--enable-thinking false", {"--default-chat-template-kwargs": {"enable_thinking": False}}),
        ("--prot 9000", {"--port": 9000}),
        ("--top-p 0.9", {"--override-generation-config": {"top_p": 0.9}}),
        ('--engine {"max-model-len": 512, "seed": 1}', {"--max-model-len": 512, "--seed": 1}),
        ('--engine {"max-model-len": 512, "flux": 1}', {}),
        ('--speculative-confg {"model": "a/b"}', {"--speculative-config": {"model": "a/b"}}),
    ],
)
def test_a_value_goes_where_it_belongs(arguments, changes):
    assert refused(arguments)["flag_changes"] == {arguments.split()[0]: None, **changes}


@pytest.mark.parametrize(
    "arguments", ["--api-kye x", "--key x", "--tls-cert x", "--hots", "--hst x", "--token x"]
)
def test_what_may_have_guarded_the_server_is_never_just_dropped(arguments):
    results = refused(f"--swap-space 4 {arguments}")
    assert results["flag_changes"] is None
    assert arguments.split()[0] in (results["flag_renames"] or results["flag_guards"])


def test_another_programs_name_is_said_to_be_its():
    assert "before the image's name" in refused("--shm-size 8g")["flag_reasons"]
    for keyword, said in (
        ("device_map", "tensor_parallel_size"),
        ("enable_thinking", "chat(chat_template_kwargs"),
    ):
        assert said in unrecognized_keyword({"keyword": keyword}, Version.of(None))["keyword_reason"]


def test_the_key_after_a_misspelt_flag_is_hidden():
    report = triage("vllm: error: unrecognized arguments: --api-kye opensesame --flux plaintext\n")
    assert "opensesame" not in str(report.to_dict())
    assert "plaintext" in report.root_cause.message


@pytest.mark.parametrize("key", ["normalize", "softmax", "activation", "flux"])
def test_a_key_is_renamed_as_it_moves_to_the_successor_or_else_is_left_to_the_user(key):
    changes = refused(f'--override-pooler-config {{"{key}": false}}', "0.36.0")["flag_changes"]
    assert changes.get("--pooler-config") == (None if key == "flux" else {"use_activation": False})


def test_a_value_that_the_log_lacks_is_not_made_up():
    assert refused("--speculative-model")["flag_carry_over"] == "--speculative-model to --speculative-config"
    assert refused("--guided-decoding-disable-any-whitespace")["flag_carry_over"] is None


def test_flags_with_one_successor_are_named_together():
    edits = refused("--num-speculative-tokens 3 --ngram-prompt-lookup-max 3")["flag_edits"]
    assert (
        edits
        == "Write --speculative-config in place of --num-speculative-tokens and --ngram-prompt-lookup-max"
    )
