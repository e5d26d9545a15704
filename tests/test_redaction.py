import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.logs import ANSWER, START_FAILED, info, logged, ready, start, traceback, worker_failed
from vllm_triage import triage
from vllm_triage.redaction import Redactor, is_secret_name, looks_secret
from vllm_triage.render.markdown import render_markdown
from vllm_triage.render.text import render_text

SECRET = "Zq8xVb31KfLw92TmHs7Ye5Ra"


def every_format(log, **options):
    report = triage(log, **options)
    return render_text(report, verbose=True) + render_markdown(report) + json.dumps(report.to_dict())


PLACES = [
    f"hf_{SECRET}",
    f"sk-proj-{SECRET}",
    f"ghp_{SECRET}",
    f"Authorization: Bearer {SECRET}",
    f"{{'Authorization': 'Basic {SECRET}'}}",
    f"https://alice:{SECRET}@proxy.example/x",
    f"https://bucket.example/a.bin?X-Amz-Expires=60&X-Amz-Signature={SECRET}&x=1",
    f"https://store.example/a.bin?sv=2&sig={SECRET}",
    f"api_key='{SECRET}'",
    f"'api_key': ['one', '{SECRET}']",
    f'"password": "two words {SECRET}"',
    f"AWS_SECRET_ACCESS_KEY={SECRET}",
    f"HUGGING_FACE_HUB_TOKEN={SECRET}",
    f"token={SECRET}",
    f"--api-key {SECRET}",
    f"VLLM_API_KEY:      {SECRET}",
    f"aws_secret_access_key   =   {SECRET}",
    f"HF_TOKEN_READ={SECRET}",
    f"DB_PASSWORD=ab,{SECRET}",
    f"password=ab({SECRET}",
    f"password=check!{SECRET}",
    f"team-sk-project-{SECRET}",
    f"api_key=SecretStr('{SECRET}')",
    f"Authorization: {SECRET}",
    f"Authorization: Api-Key {SECRET}",
    f"Incorrect API key provided: {SECRET}",
    f"login('{SECRET}')",
    f"docker login -u alice -p {SECRET}",
    f"--hf-token={SECRET}",
    f"Command '['vllm', 'serve', 'm', '--api-key', '{SECRET}', '--port', '1']' returned 1",
    f'["--api-key", "first-key", "{SECRET}"]',
    f"ACME_KEY={SECRET}",
    f"acme_key={SECRET}",
    f"--auth-token {SECRET}",
    f"--acme-secret={SECRET}",
    f'os.environ["VLLM_API_KEY"] = "{SECRET}"',
    f'os.environ.setdefault("ACME_KEY", "{SECRET}")',
    f"{{'name': 'VLLM_API_KEY', 'value': '{SECRET}'}}",
    f'{{\\"name\\": \\"HF_TOKEN\\", \\"value\\": \\"{SECRET}\\"}}',
    f"- name: ACME_TOKEN value: {SECRET}",
    f"Cookie: theme=dark; session={SECRET}",
    f"cookies={{'id': '{SECRET}'}}",
    f"[(b'cookie', b'id={SECRET}')]",
    f"[(b'authorization', b'{SECRET}')]",
    f"[(b'x-api-key', b'{SECRET}')]",
    f"redis://alice:a/{SECRET}@cache.example:6379/0",
    f"alice:{SECRET}@proxy.example:3128",
    f"curl -u alice:{SECRET} https://store.example",
    f"ghs_123456_abcdEFGH1234abcd.{SECRET}.abcdEFGH1234",
]


@pytest.mark.parametrize("text", PLACES)
def test_a_secret_is_in_no_format(text):
    output = every_format(
        start() + worker_failed(f"ValueError: refused {text} today", statement=f"go({text!r})")
    )
    assert SECRET not in output
    assert "[redacted]" in output


@pytest.mark.parametrize(
    "text",
    [
        "driver 550.54.14.1 and torch 2.8.0+cu128 at 10.0.0.2",
        "max_tokens=512, eos_token='</s>', pad_token=<pad>, api_key=None, hf_token=True",
        "KeyError: 'model.layers.0.self_attn.key.weight'",
        "in hf_hub_download_to_cache_dir with hf_overrides",
        "Unexpected token: <think> in task-specific-settings",
        "https://example.com/docs?page=2",
        "--max-num-batched-tokens 8192 --ssl-keyfile certs/tls.key --eos-token </s> --skip-tokenizer-init",
        "Set --api-key to require one",
        "cache_key=model_layers_self_attention, missing_keys=['lm_head.weight']",
        "vllm/vllm-openai:v0.11.0@sha256:0123abcd and http://host:8000/users/@me",
        "alice@gpu-1.example:/data and git+https://example.com/a.git@main",
    ],
)
def test_what_is_no_secret_is_left_alone(text):
    assert Redactor().clean(text) == text


def test_the_users_own_key_is_hidden_in_any_shape():
    assert "open-sesame" not in every_format(
        start(api_key=["open-sesame"]) + worker_failed("ValueError: open-sesame is odd")
    )


def test_a_cut_never_leaves_half_a_secret():
    assert SECRET[:6] not in Redactor().clean(f"refused hf_{SECRET}", limit=20)


def test_only_markdown_hides_home_directory_names():
    report = triage(worker_failed(r"ValueError: /home/alice/a, /Users/alice/b and C:\Users\alice\c are odd"))
    assert "alice" not in render_markdown(report)
    assert "/home/alice/a" in render_text(report)


def test_log_text_cannot_drive_a_terminal():
    output = every_format(worker_failed("ValueError: a \x1b]0;title\x07 b \x1bc c \x9b2J d \x08 e \u202e f"))
    assert not set(output) & set("\x1b\x07\x9b\x08\u202e")


# Every part of a log that a report quotes from.
QUOTED_PARTS = {
    "message": lambda text: start() + worker_failed(f"ValueError: refused {text} today"),
    "second line": lambda text: start() + worker_failed(f"ValueError: refused:\n  {text}"),
    "statement": lambda text: start() + worker_failed("AssertionError", statement=f"assert go({text})"),
    "inner error": lambda text: worker_failed(
        f"OSError: refused {text}\n\nDuring handling of the above exception, another exception occurred:\n\n"
        + traceback("ValueError: odd")
    ),
    "captured value": lambda text: (
        start() + worker_failed(f"ModuleNotFoundError: No module named 'acme' {text}")
    ),
    "fallout": lambda text: start() + worker_failed("ValueError: odd") + traceback(f"{START_FAILED} {text}"),
    "survived error": lambda text: ready() + logged(traceback(f"ValueError: refused {text}")) + ANSWER * 70,
    "earlier run": lambda text: (
        start() + worker_failed(f"OSError: {text}") + start() + worker_failed("ValueError: odd")
    ),
    "error record": lambda text: logged(f"Could not reach {text}"),
    "native crash": lambda text: f"  what():  refused {text}\n",
    "refused arguments": lambda text: f"vllm: error: unrecognized arguments: --acme {text}\n",
    "option's value": lambda text: (
        start(chat_template=text) + worker_failed("torch.OutOfMemoryError: CUDA out of memory.")
    ),
    "model's name": lambda text: (
        info("non-default args: " + repr({"model": text})) + worker_failed("ValueError: odd")
    ),
}
KEYS = st.from_regex(r"(?:[A-Z][a-z][0-9]){6,12}", fullmatch=True)


@pytest.mark.parametrize("part", QUOTED_PARTS)
@given(place=st.sampled_from(PLACES), key=KEYS)
def test_a_secret_planted_wherever_we_quote_from_is_in_no_format(part, place, key):
    assert key not in every_format(QUOTED_PARTS[part](place.replace(SECRET, key)))


@pytest.mark.parametrize(
    ("value", "is_secret"),
    [
        (SECRET, True),
        ("9f86d081884c7d659a2feaa0c55ad015", True),
        ("123e4567-e89b-12d3-a456-426614174000", True),
        ("https://alice:pw12@proxy.example", True),
        ("GPU-123e4567-e89b-12d3-a456-426614174000", False),
        ("expandable_segments:True", False),
        ("Qwen/Qwen3-235B-A22B-Instruct-2507-FP8", False),
        ("/data/models/Zq8xVb31KfLw92Tm", False),
        ("DeepseekV3ForCausalLM", False),
    ],
)
def test_which_values_look_secret(value, is_secret):
    assert looks_secret(value) is is_secret


def test_which_names_are_secret():
    assert all(map(is_secret_name, ["ACME_KEY", "HF_TOKEN", "DB_PASSWORD", "--api-key", "--acme-token"]))
    assert not any(
        map(is_secret_name, ["HF_HOME", "TOKENIZERS_PARALLELISM", "--ssl-keyfile", "--max-tokens"])
    )


@pytest.mark.parametrize(
    "text", ['"--api-key",\n  "{}"', "- --api-key\n- {}", "  --api-key\n  {}", "--api-key \\\n  {}"]
)
def test_an_options_value_may_be_on_the_next_line(text):
    assert Redactor().clean(text.format(SECRET)) == text.format("[redacted]")


@pytest.mark.parametrize(
    "text",
    [
        "argument --api-key: expected at least one argument",
        "ambiguous option: --token could match --tokenizer, --tokenizer-mode",
        "No credentials: unable to locate them",
        "IMAGE_TOKEN=<image> is not in the prompt",
        "token = sample(logits, next_token_id)",
        "org/sk-model-large is no model",
        "cannot import name hf_hub_download_with_retry2",
        "Bearer authentication failed",
    ],
)
def test_prose_and_code_beside_a_secrets_name_are_kept(text):
    assert Redactor().clean(text) == text


def test_split_hides_the_users_own_key_too(cli):
    log = start(api_key=["open-sesame"]) + worker_failed("ValueError: open-sesame is odd")
    assert "[redacted] is odd" in cli("split", "--process", "Worker_TP0", stdin=log.encode())[1]
