"""Files that are there, and hold the wrong thing."""

import os

import pytest

from tests.preflight.site import is_clean, safetensors, signatures


def pem(kind):
    return f"-----BEGIN {kind}-----\nAAAA\n-----END {kind}-----\n"


@pytest.fixture(autouse=True)
def tls_files(site):
    site.write("tls.crt", pem("CERTIFICATE"))
    site.write("tls.key", pem("EC PRIVATE KEY"))
    site.write("both.pem", "Bag Attributes\n" + pem("PRIVATE KEY") + pem("TRUSTED CERTIFICATE"))
    site.write("tls.der", b"\x30\x82\xff\x00")


@pytest.mark.parametrize(
    "files", ["tls.crt --ssl-keyfile tls.key", "both.pem", "both.pem --ssl-keyfile both.pem"]
)
def test_a_certificate_with_its_key(site, files):
    assert is_clean(site.serve(f"--ssl-certfile {files}"))


def test_exchanged_files_are_put_right(site):
    report = site.serve("--ssl-certfile tls.key --ssl-keyfile tls.crt")
    assert report.is_corrected
    assert report.command.endswith("--ssl-certfile tls.crt --ssl-keyfile tls.key")


@pytest.mark.parametrize(
    ("files", "advice"),
    [
        ("tls.der --ssl-keyfile tls.key", "holds a certificate"),
        ("tls.key --ssl-keyfile tls.key", "holds a certificate"),
        ("tls.crt --ssl-keyfile tls.crt", "holds a private key"),
        ("tls.crt", "with `--ssl-keyfile`"),
    ],
)
def test_a_file_of_another_kind(site, files, advice):
    report = site.serve(f"--ssl-certfile {files}")
    (problem,) = report.problems
    assert advice in problem.fixes[0].summary
    assert not report.is_changed


def test_a_node_that_serves_no_http_needs_no_certificate(site):
    assert not site.serve("--headless --ssl-certfile tls.der").problems


def test_a_pipe_is_left_for_the_server_to_read(site):
    os.mkfifo("key.pipe")
    assert is_clean(site.serve("--ssl-certfile tls.crt --ssl-keyfile key.pipe"))


@pytest.mark.parametrize(("text", "found"), [("version: 1\n", ["check-file-content-wrong"]), ("\n{}", [])])
def test_a_logging_config_is_json(site, text, found):
    site.write("logging.conf", text)
    assert signatures(site.serve("", VLLM_LOGGING_CONFIG_PATH="logging.conf").problems) == found


@pytest.mark.parametrize(
    ("config", "is_refused"),
    [
        ({"use_dora": True}, True),
        ({"modules_to_save": ["score", "lm_head"]}, True),
        ({"modules_to_save": ["score"]}, False),
        ({"use_dora": False, "modules_to_save": None}, False),
    ],
)
def test_an_adapter_that_is_more_than_lora(site, config, is_refused):
    site.write("sql/adapter_config.json", {"r": 8, **config})
    site.write("sql/adapter_model.safetensors", safetensors())
    report = site.serve("--enable-lora --lora-modules sql=sql")
    assert signatures(report.problems) == ["lora-feature-unsupported"] * is_refused
    assert not site.serve("--enable-lora --lora-modules sql=sql", version="9.0.0").problems


def test_a_config_that_names_no_model(site):
    site.write("models/tiny/config.json", {"hidden_size": 256})
    assert signatures(site.serve("").warnings) == ["config-names-no-model"]
    assert is_clean(site.serve("""--hf-overrides '{"architectures": ["LlamaForCausalLM"]}'"""))
