"""Steps for a slip in a Python script. The errors are those that vLLM 0.32 raises for each statement."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.logs import SITE, info
from vllm_triage import triage
from vllm_triage.advice.commands import as_keywords
from vllm_triage.advice.steps.script.statement import calls_in
from vllm_triage.knowledge.interface import lifetime
from vllm_triage.knowledge.tables import table

INIT = ("entrypoints/llm.py", "__init__")
GENERATE = ("entrypoints/llm.py", "generate")
PARAMS = ("sampling_params.py", "__post_init__")
IS_S3 = (INIT, ("transformers_utils/utils.py", "is_s3"))
CHECK = (GENERATE, ("v1/engine/input_processor.py", "_validate_params"))
SEQUENCE = (GENERATE, ("renderers/inputs/preprocess.py", "prompt_to_seq"))
FROM_ARGS = (("v1/engine/async_llm.py", "from_engine_args"),)


def log(statement, said, inside=(), raised="work()", version="0.32.0", caller="/srv/run.py", **arguments):
    frames = [(caller, "<module>", statement)]
    frames += [(f"{SITE}/vllm/{path}", function, raised) for path, function in inside]
    head = (
        info(f"Initializing a V1 LLM engine (v{version}) with config: model='org/m'", "") if version else ""
    )
    head += info(f"non-default args: {arguments | {'model': 'org/m'}!r}", "") if arguments else ""
    body = "".join(f'  File "{path}", line 5, in {function}\n    {text}\n' for path, function, text in frames)
    return f"{head}Traceback (most recent call last):\n{body}{said}\n"


def advice(*args, **kwargs):
    return [fix.summary for fix in triage(log(*args, **kwargs)).root_cause.fixes]


def unexpected(call, keyword, **kwargs):
    """As each of vLLM's calls refuses a keyword."""
    statement = f"x = {call}({keyword}=value)"
    if call == "LLM":
        said = f"TypeError: EngineArgs.__init__() got an unexpected keyword argument '{keyword}'"
        return advice(statement, said, [INIT], **kwargs)
    named = f"LLM.{call[4:]}() got an u" if call.startswith("llm.") else "U"
    return advice(statement, f"TypeError: {named}nexpected keyword argument '{keyword}'", **kwargs)


def lacks(cls, name):
    return f"AttributeError: '{cls}' object has no attribute '{name}'"


def not_importable(name, module="vllm"):
    return f"from {module} import {name}", f"ImportError: cannot import name '{name}' from '{module}' (/x.py)"


@pytest.mark.parametrize(
    ("statement", "said", "written"),
    [
        (*not_importable("LoRARequest"), "from vllm.lora.request import LoRARequest"),
        (*not_importable("CompilationConfig"), "from vllm.config import CompilationConfig"),
        (*not_importable("SamplingParam"), "from vllm import SamplingParams"),
        (*not_importable("llm"), "from vllm import LLM"),
        (*not_importable("OpenAI"), "from openai import OpenAI"),
        ("vllm.AsyncLLM()", "AttributeError: module vllm has no attribute AsyncLLM", "from vllm.v1.engine.async_llm import AsyncLLM"),
        ("LoRARequest()", "NameError: name 'LoRARequest' is not defined", "from vllm.lora.request import LoRARequest"),
        ("from vllm.odd import LLM", "ModuleNotFoundError: No module named 'vllm.odd'", "from vllm import LLM"),
        (*not_importable("GuidedDecodingParams"), "import StructuredOutputsParams"),
        ("from vllm.entrypoints.openai.protocol import ChatCompletionRequest, ErrorResponse", "ModuleNotFoundError: No module named 'vllm.entrypoints.openai.protocol'", "chat_completion.protocol import ChatCompletionRequest` and `from"),
        ("import vLLM", "ModuleNotFoundError: No module named 'vLLM'", "`vllm` in small letters"),
    ],
)  # fmt: skip
def test_a_name_is_imported_from_its_home(statement, said, written):
    (only,) = advice(statement, said)
    assert written in only


@pytest.mark.parametrize(
    ("statement", "said"),
    [
        not_importable("LLM"),  # Something shadows the package.
        not_importable("get_open_port", "vllm.utils"),
        ("import vllm", "ModuleNotFoundError: No module named 'vllm'"),
        ("ModelConfig()", "NameError: name 'ModelConfig' is not defined"),
    ],
)
def test_no_import_is_offered_that_would_fail_alike_or_is_a_guess(statement, said):
    assert not any("Write `from" in each for each in advice(statement, said))


@pytest.mark.parametrize(
    ("call", "keyword", "said"),
    [
        ("SamplingParams", "temprature", "Write `temperature` in place"),
        ("SamplingParams", "max_length", "Write `max_tokens` in place"),
        ("SamplingParams", "max_new_tokens", "Write `max_tokens` in place"),
        ("SamplingParams", "lora_request", "give `lora_request` to `llm.generate()`"),
        ("SamplingParams", "max_model_len", "give `max_model_len` to `LLM(...)`"),
        ("SamplingParams", "guided_regex", "StructuredOutputsParams(regex=...)"),
        ("SamplingParams", "colour", "Remove `colour`"),
        ("BeamSearchParams", "num_beams", "Write `beam_width`"),
        ("LoRARequest", "lora_local_path", "Write `lora_path`"),
        ("llm.generate", "top_p", "pass `SamplingParams(top_p=...)`"),
        ("llm.generate", "prompt", "Write `prompts`"),
        ("llm.generate", "messages", "Call `llm.chat()`"),
        (
            "SamplingParams",
            "eos_token_id",
            "`stop_token_ids` in place of `eos_token_id`. It takes a list of integers.",
        ),
        ("llm.beam_search", "beam_width", "give `beam_width` to `BeamSearchParams(...)`"),
        ("LLM", "max-model-len", "Write `max_model_len`"),
        ("LLM", "max_length", "Write `max_model_len`"),
        ("LLM", "sampling_params", "to `llm.generate()`"),
    ],
)
def test_an_unknown_keyword_goes_where_it_belongs(call, keyword, said):
    (only,) = unexpected(call, keyword)
    assert said in only


def first_name(pattern):
    return re.sub(r"\(\?:.*?\)\?|\(\?P<\w+>|\(\?:|\?|\[(.).*?\]", r"\1", pattern).partition("|")[0]


@pytest.mark.parametrize("row", table("habits")["keywords"], ids=lambda row: row["names"])
def test_each_habit_of_a_keyword_is_reached(row):
    keyword = first_name(row["names"]).replace("\\w+", "json")
    calls = {"SamplingParams": "SamplingParams", "LLM": "LLM", "LLM.generate": "llm.generate"}
    call = next(written for name, written in calls.items() if re.fullmatch(row.get("in", ".*"), name))
    is_gone = "needs" in row and lifetime(row["needs"])[1]
    wanted = row["say"].replace("{keyword}", keyword).replace("{kind}", keyword)
    assert unexpected(call, keyword, version="0.9.2" if is_gone else "0.32.0") == [wanted]


@pytest.mark.parametrize("row", table("habits")["attributes"], ids=lambda row: row["names"])
def test_each_habit_of_an_attribute_is_reached(row):
    name = first_name(row["names"])
    said, version = (
        lacks(first_name(row["of"]), name),
        "0.8.5" if "<" in row.get("versions", "") else "0.32.0",
    )
    assert advice(f"x.{name}", said, version=version) == [row["say"].replace("{attribute}", name)]


def test_a_keyword_is_judged_by_the_release():
    assert "guided_decoding=" in unexpected("SamplingParams", "structured_outputs", version="0.9.2")[0]
    assert unexpected("llm.chat", "chat_template_kwargs", version="0.8.5") == [
        "Upgrade to vLLM 0.9.0 or later."
    ]
    assert "chat_template_kwargs" not in unexpected("llm.chat", "enable_thinking", version="0.8.5")[0]


def test_the_error_itself_shows_that_an_unstated_release_is_old():
    assert unexpected("llm.chat", "chat_template_kwargs", version=None) == ["Upgrade to vLLM 0.9.0 or later."]


def test_a_form_that_only_some_releases_have_says_so():
    said = "TypeError: Unexpected keyword argument 'guided_json'"
    (fix,) = triage(log("SamplingParams(guided_json=s)", said, version=None)).root_cause.fixes
    assert "from 0.11.0" in fix.caveat


def test_a_librarys_call_is_first_the_librarys_to_mend():
    first, second = unexpected("SamplingParams", "best_of", caller=f"{SITE}/trainkit/rollout.py")
    assert "library" in first
    assert "Drop `best_of`" in second


def test_the_engines_own_arguments_keep_their_history():
    assert "runner" in unexpected("LLM", "task")[0]


@pytest.mark.parametrize(
    ("statement", "message", "said"),
    [
        ("LoRARequest('a')", "Missing required argument 'lora_int_id'", "lora_int_id=..., lora_path=...)"),
        ("BeamSearchParams(2)", "Missing required argument 'max_tokens'", "`BeamSearchParams(beam_width=..., max_tokens=...)`"),
        ("LLM(model_name=m)", "LLM.__init__() missing 1 required positional argument: 'model'", "`model` in place of `model_name`"),
        ("LLM(m, t)", "LLM.__init__() takes 2 positional arguments but 3 were given", "takes only `model` by position"),
        ("llm.get_tokenizer(1)", "LLM.get_tokenizer() takes 1 positional argument but 2 were given", "takes nothing by position"),
        ("SamplingParams(n=1, best_of=4)", "Unexpected keyword argument 'best_of'", "by `cumulative_logprob`"),
        ("SamplingParams(seed=1, random_seed=4)", "Unexpected keyword argument 'random_seed'", "`seed` alone"),
        ("LLM(m, model=m)", "LLM.__init__() got multiple values for argument 'model'", "`model` only once"),
        ("LLM.generate(p)", "LLM.generate() missing 1 required positional argument: 'prompts'", "Create the engine first"),
        ("LLMEngine(model=m)", "LLMEngine.__init__() got an unexpected keyword argument 'model'", "LLMEngine.from_engine_args(EngineArgs("),
        ("AsyncLLMEngine(a)", "AsyncLLM.__init__() missing 2 required positional arguments: 'executor_class' and 'log_stats'", "AsyncLLMEngine.from_engine_args(AsyncEngineArgs("),
    ],
)  # fmt: skip
def test_a_call_with_the_wrong_count_gets_its_form(statement, message, said):
    (only,) = advice(statement, f"TypeError: {message}")
    assert said in only


COMPARED = "TypeError: '<' not supported between instances of 'int' and '{}'"
NOT_PARAMS = "TypeError: params must be either SamplingParams or PoolingParams, but got {}"
NO_LENGTH = "TypeError: object of type '{}' has no len()"


@pytest.mark.parametrize(
    ("statement", "error", "inside", "raised", "said"),
    [
        # The statement shows the type.
        ("SamplingParams(top_p='1')", COMPARED.format("str"), [PARAMS], "", "`top_p` a number. Write `float(...)`"),
        ("SamplingParams(stop=[2])", NO_LENGTH.format("int"), [PARAMS], "", "Give that value to `stop_token_ids`"),
        ("SamplingParams(0.7)", "VLLMValidationError: n must be an int", [PARAMS], "", "Name each argument"),
        ("LoRARequest('a', 'b', 1)", COMPARED.format("str"), [("lora/request.py", "__post_init__")], "", "`lora_name, lora_int_id, lora_path`"),
        ("llm.generate(p, {'n': 1})", NOT_PARAMS.format("dict"), CHECK, "", "`SamplingParams(**...)`"),
        ("llm.generate(p, SamplingParams)", NOT_PARAMS.format("StructMeta"), CHECK, "", "Call the class"),
        ("for r in llm.generate(['a', None]):", "TypeError: odd", SEQUENCE, "", "Leave out the items that are None"),
        ("llm.generate(torch.tensor(i),", "TypeError: odd", SEQUENCE, "", "`.tolist()`"),
        ("llm.generate(p, lora_request='a')", "VLLMValidationError: lora_request is odd", [GENERATE], "", "`LoRARequest(name, 1, path)`"),
        ("llm.beam_search(['a'], SamplingParams())", lacks("SamplingParams", "beam_width"), [("entrypoints/llm.py", "beam_search")], "", "`params` a `BeamSearchParams`"),
        # The message shows it, and vLLM's statement the parameter.
        ("params = SamplingParams(", COMPARED.format("NoneType"), [PARAMS], "if 0 < self.temperature:", "`temperature` a number. Find out why"),
        ("llm.generate(p, q)", NOT_PARAMS.format("int"), CHECK, "", "Pass `SamplingParams(...)`"),
        ("llm.generate(p, q)", lacks("dict", "_backend"), [GENERATE, ("sampling_params.py", "verify")], "self.structured_outputs._backend", "`StructuredOutputsParams(**...)`"),
        ("StructuredOutputsParams(json=P)", "ValidationError: 1 validation error for StructuredOutputsParams\njson.str\n  Odd [type=string_type, input_value=P, input_type=ModelMetaclass]", [], "", "`model_json_schema()`"),
        # Only one of the arguments can be of that type.
        ("llm = LLM(", lacks("PosixPath", "lower"), IS_S3, "", "`model` a string. Write `str(...)`"),
        ("LLM(m, tokenizer=t)", "AttributeError: GPT2Tokenizer has no attribute lower", IS_S3, "", "`tokenizer` a string. Give its name"),
        ("LLM(m)", lacks("LlamaForCausalLM", "lower"), IS_S3, "", "vLLM loads the model itself"),
        ("LLM(a)", lacks("EngineArgs", "lower"), IS_S3, "", "as keywords"),
        ("llm.generate(g)", NO_LENGTH.format("generator"), SEQUENCE, "", "Write `list(...)`"),
        ("llm.generate(q, ['a'])", NO_LENGTH.format("SamplingParams"), SEQUENCE, "", "`prompts, sampling_params`"),
        ("AsyncLLMEngine.from_engine_args(a)", lacks("EngineArgs", "enable_log_requests"), FROM_ARGS, "", "an `AsyncEngineArgs`"),
    ],
)  # fmt: skip
def test_a_mistyped_argument_is_named(statement, error, inside, raised, said):
    (only,) = advice(statement, error, inside, raised or "work()")
    assert said in only


def test_a_slip_is_not_called_a_bug_of_vllms():
    root = triage(log("llm.generate(g)", NO_LENGTH.format("generator"), SEQUENCE)).root_cause
    assert (
        root.explanation
        == "`prompts` of `llm.generate()` was given a `generator`. The call is at `run.py:5`."
    )
    assert (root.category, root.fixes[0].basis) == ("request", "cure")


def test_an_unexplained_error_at_the_door_tests_the_arguments_and_not_a_newer_release():
    inside = [("entrypoints/llm.py", "chat"), ("entrypoints/common/turns.py", "read")]
    root = triage(log("llm.chat(turns)", "KeyError: 'odd'", inside)).root_cause
    assert [(fix.basis, fix.summary[:36]) for fix in root.fixes] == [
        ("test", "Check what you pass to `llm.chat()`:")
    ]
    assert "bug" not in root.explanation


def test_the_setting_that_was_being_checked_is_the_one_to_test():
    inside = [GENERATE, ("sampling_params.py", "_validate_logit_bias"), ("sampling_params.py", "<listcomp>")]
    assert advice("llm.generate(p, q)", "TypeError: odd", inside) == [
        "Check what you pass to `SamplingParams(...)`: `logit_bias` is a dictionary from token ids to numbers."
    ]


def test_a_number_out_of_range_is_not_of_the_wrong_type():
    said = advice(
        "SamplingParams(n=x)", "VLLMValidationError: n must be 1 when using greedy sampling, got 3.", [PARAMS]
    )
    assert any("raise `temperature`" in each for each in said)


def test_a_signatures_flag_is_spelled_as_a_script_gives_it():
    said = "ValueError: User-specified max_model_len (9000) is greater than the derived max_model_len (max_position_embeddings=2048 or model_max_length=None in model's config.json)."
    assert advice("LLM(", said, [INIT])[0] == "Lower `max_model_len` to 2048."


@pytest.mark.parametrize(
    ("field", "choices", "arguments", "said"),
    [
        ("max_lora_rank", "8, 16 or 32", {"max_lora_rank": 12}, "Set `max_lora_rank` to `16`"),
        ("cache_dtype", "'auto' or 'fp8'", {"kv_cache_dtype": "FP8"}, "Set `kv_cache_dtype` to `fp8`"),
    ],
)
def test_a_refused_choice_becomes_the_nearest_one(field, choices, arguments, said):
    (value,) = arguments.values()
    error = f"ValidationError: 1 validation error for CacheConfig\n{field}\n  Input should be {choices} [type=literal_error, input_value={value!r}, input_type=x]"
    assert said in advice("LLM(", error, [INIT], **arguments)[0]


@pytest.mark.parametrize(
    ("flags", "keywords"),
    [
        ("`--max-num-seqs 64` or `--dtype half`", "`max_num_seqs=64` or `dtype='half'`"),
        (
            "`--enforce-eager`, `--no-enable-prefix-caching`",
            "`enforce_eager=True`, `enable_prefix_caching=False`",
        ),
        ("`--port 1` and `--gpus all`", "`--port 1` and `--gpus all`"),
        ("Run `vllm serve` with `--enforce-eager`", "Run `vllm serve` with `--enforce-eager`"),
    ],
)
def test_only_the_engines_flags_become_keywords(flags, keywords):
    assert as_keywords(flags) == keywords


def test_text_is_no_suspect_where_the_error_is_about_another_type():
    inside = [INIT, ("v1/worker/gpu_worker.py", "init_device")]
    assert not any("as text" in each for each in advice("LLM(", lacks("NoneType", "x"), inside, seed="2"))


def test_the_name_of_a_scripts_function_tells_no_phase():
    inside = [INIT, ("engine/arg_utils.py", "create_engine_config")]
    text = log("LLM(", "ValueError: odd", inside).replace("<module>", "load_model")
    assert triage(text).root_cause.phase == "configuring"


def test_an_error_deep_in_the_engine_is_not_laid_on_the_arguments():
    inside = [GENERATE, ("v1/core/sched/scheduler.py", "schedule")]
    said = advice("llm.generate(p, {'n': 1})", lacks("NoneType", "blocks"), inside)
    assert any("newer vLLM" in each for each in said)
    assert not any("sampling_params" in each for each in said)


def test_values_that_fit_are_not_blamed():
    statement = "llm.generate(('a', 'b'), SamplingParams(temperature=0, top_k=-1, stop=[], max_tokens=None))"
    (only,) = advice(statement, "TypeError: odd", SEQUENCE)
    assert only.startswith("Check what you pass")


def test_json_text_among_the_logged_arguments_becomes_a_dictionary():
    inside = [INIT, ("engine/arg_utils.py", "create_speculative_config")]
    text = log("LLM(", lacks("str", "items"), inside, speculative_config='{"method": "ngram"}')
    (fix,) = triage(text).root_cause.fixes
    assert (fix.basis, fix.python) == ("cure", "LLM(model='org/m', speculative_config={'method': 'ngram'})")


def test_a_logged_option_shows_that_the_release_has_it():
    text = log("LLM(", lacks("str", "items"), [INIT], version=None, speculative_config='{"method": "ngram"}')
    assert triage(text).root_cause.fixes[0].caveat is None


def test_a_number_given_as_text_is_only_a_suspect_where_the_error_shows_no_text():
    inside = [INIT, ("v1/worker/gpu_worker.py", "init_device")]
    (fix,) = triage(log("LLM(", "TypeError: odd", inside, tensor_parallel_size="2")).root_cause.fixes
    assert (fix.basis, fix.summary) == (
        "test",
        "Pass `tensor_parallel_size` as an integer, and not as text: `2`.",
    )


@pytest.mark.parametrize(
    ("statement", "error", "said"),
    [
        ("llm.genrate(p)", lacks("LLM", "genrate"), "`.generate` in place"),
        ("llm.get_tokeniser.eos", lacks("LLM", "get_tokeniser"), "`.get_tokenizer()` in place"),
        ("r.tokens", lacks("RequestOutput", "tokens"), "`.outputs[0].token_ids`"),
        ("r.message", lacks("CompletionOutput", "message"), "`.text`"),
        ("r.outputs[0].text, r.metrics.arrival_time", lacks("NoneType", "arrival_time"), "disable_log_stats"),
        ("llm.set_tokenizer(t)", lacks("LLM", "set_tokenizer"), "before 0.13.0"),
        ("p.max_new_tokens", lacks("SamplingParams", "max_new_tokens"), "`.max_tokens` in place"),
        ("r.finish_reason", lacks("RequestOutput", "finish_reason"), "`.outputs[0].finish_reason`"),
        ("r.embedding", lacks("EmbeddingRequestOutput", "embedding"), "`.outputs.embedding`"),
        ("r.strip()", lacks("RequestOutput", "strip"), "`.outputs[0].text`"),
        ("c['token_ids']", "TypeError: 'CompletionOutput' object is not subscriptable", "`.token_ids` in place"),
        ("p['top_k'] = 1", "TypeError: 'SamplingParams' object does not support item assignment", "`.top_k` in place"),
        ("sum(values)", "TypeError: unsupported operand type(s) for +: 'int' and 'Logprob'", "`.logprob`"),
        ("r.outputs.text", lacks("list", "text"), "`[0].text`"),
        ("llm.generate(p).text", lacks("list", "text"), "`[0].outputs[0].text`"),
        ("r.outputs[0].text", lacks("list", "outputs"), "`[0].outputs`"),
        ("r.outputs[0].logprobs[0]", "TypeError: 'NoneType' object is not subscriptable", "`logprobs=1`"),
    ],
)  # fmt: skip
def test_a_misused_object_gets_the_way_to_its_value(statement, error, said):
    (only,) = advice(statement, error)
    assert said in only


def test_an_attribute_of_a_later_release_asks_for_it():
    assert advice("llm.sleep()", lacks("LLM", "sleep"), version="0.6.6") == [
        "Upgrade to vLLM 0.7.0 or later."
    ]


@pytest.mark.parametrize(
    ("statement", "error"),
    [
        ("page.items.text", lacks("list", "text")),
        ("reply.choices[0].logprobs.content", lacks("NoneType", "content")),
        ("layers.outputs", lacks("list", "outputs")),
        ("r.to_dict()", lacks("RequestOutput", "to_dict")),
        ("LLM(colour=1)", "TypeError: LLM.__init__() got an unexpected keyword argument 'colour'"),
        ("cart.total", lacks("Cart", "total")),
        ("Cart(colour=1)", "TypeError: Cart.__init__() got an unexpected keyword argument 'colour'"),
    ],
)
def test_a_slip_that_has_nothing_to_do_with_vllm_gets_no_step(statement, error):
    assert advice(statement, error, version=None) == []


def test_a_list_is_taken_for_results_by_its_name_where_an_engine_ran():
    assert "`[0].outputs[0].text`" in advice("results.text", lacks("list", "text"), seed=1)[0]
    assert advice("pages.text", lacks("list", "text"), seed=1) == []


@pytest.mark.parametrize(("attribute", "version"), [("loss", "0.32.0"), ("arrival_time", "0.8.5")])
def test_statistics_are_offered_only_where_they_fill_the_field(attribute, version):
    assert advice(f"r.metrics.{attribute}", lacks("NoneType", attribute), version=version, seed=1) == []


def test_a_class_of_vllms_own_making_is_not_taken_for_an_argument():
    (only,) = advice("llm.generate(p, q)", "TypeError: 'BatchEncoding' object is not callable", CHECK)
    assert only.startswith("Check what you pass")


def test_the_scripts_statement_is_not_quoted_for_it_may_hold_a_prompt():
    report = triage(log("llm.generate('my diary', {'n': 1})", NOT_PARAMS.format("dict"), CHECK))
    assert "diary" not in report.to_markdown() + report.to_text(verbose=True)


@given(st.text("llm.generate()[]{}'\"\\=*,:-1 forin\0", max_size=60))
def test_any_line_can_be_read_for_its_calls(line):
    assert len(calls_in(line)) <= line.count("(")
