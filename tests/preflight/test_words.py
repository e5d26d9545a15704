"""Flags, values, variables and `--config` files."""

import shlex
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.preflight.site import FakeInstallation, is_clean, signatures
from vllm_triage.errors import InputError
from vllm_triage.knowledge.tables import table


@pytest.mark.parametrize(
    "arguments",
    [
        "--max_model_len=2k --max-num-batched-tokens 4K",
        "--max-model-len auto --seed -1",
        "--gpu-mem 0.5 -tp=2 -qfp8",
        "-O3 -cc.mode=3 -cc.custom_ops+ a,b",
        "--compilation_config.pass_config.fuse_norm_quant true",
        """--kv-transfer-config '{"kv_connector": "Own", "kv_role": "kv_both", "kv_connector_module_path": "own"}'""",
        """--kv-events-config '{"hwm": 80k, "enable_kv_cache_events": "true"}'""",
        "--quantization None --attention-backend flash_attn --moe-backend Flashinfer-Cutlass",
        "--no-enable-prefix-caching --hf-token --served-model-name a b",
        "--chat-template '{{ messages }}' --reasoning-parser ''",
        "--distributed-executor-backend acme.Executor --tokenizer-mode acme -cc.cudagraph_mode full",
        "--ir-op-priority.rms_norm=aiter,native",
        "--gpu-memory-utilization 90 --gpu-memory-utilization 0.9",
    ],
)
def test_what_vllm_takes_is_left_alone(site, arguments):
    assert is_clean(site.serve(arguments))


@pytest.mark.parametrize(
    ("arguments", "version", "said", "corrected"),
    [
        ("--max-num 4", None, "short for several", None),
        ("--max-model-len 1.5K", None, "`1.5K`", "--max-model-len 1536"),
        ("--max-model-len 2k", "0.6.3", "`2k`", "--max-model-len 2000"),
        ("--port", None, "has no value", None),
        ("-tp 0", None, "`0`", None),
        ("--gpu-memory-utilization 90", "0.6.3", "`90`", "--gpu-memory-utilization 0.9"),
        ("--swap-space 4", None, "no option", ""),
        ("--runner pooling", "0.9.2", "no option", None),
        ("--enforce-eager=False", "0.6.3", "is a switch", ""),
        ("--rope-theta 5", None, "no option", None),
        ("--max-lora-rank 48", None, "`48`", "--max-lora-rank 64"),
        ("--limit-mm-per-prompt image=4", None, "`image=4`", """--limit-mm-per-prompt '{"image": 4}'"""),
        ("--eplb-config.window-sise 3", None, "no key", """--eplb-config '{"window_size": 3}'"""),
        ("--eplb-config.window_size many", None, "window_size does not take", None),
        ("--eplb-config '[1]'", None, "does not take", None),
        ("--structured-outputs-config.backend xgramar", None, "`xgramar`", """--structured-outputs-config '{"backend": "xgrammar"}'"""),
        ("\u2014max-model-len 8", None, "no option", "--max-model-len 8"),
        ("'--seed 1'", None, "in one argument", None),
        ("' ' --seed 1", None, "is blank", "--seed 1"),
        ("--headless.on 1", None, "--headless does not take", None),
        ("--dtype '{a b}'", None, "`{a b}`", None),
        ("--port 80000", None, "`80000`", None),
        ("--distributed-executor-backend multiproc", None, "`multiproc`", "--distributed-executor-backend mp"),
        ("-cc.cudagraph_mode PIECEWIS", None, "`PIECEWIS`", """--compilation-config '{"cudagraph_mode": "PIECEWISE"}'"""),
        ("extra", None, "belongs to no option", None),
        ("--no-such-flag", None, "no option", None),
    ],
)  # fmt: skip
def test_what_vllm_refuses(site, arguments, version, said, corrected):
    report = site.serve(arguments, version)
    (problem,) = report.problems
    assert said in problem.message and problem.signature and problem.fixes
    assert list(report.words[3:]) == shlex.split(arguments if corrected is None else corrected)


def test_old_flags_gather_in_their_successor(site):
    report = site.serve("--speculative-model [ngram] --num-speculative-tokens 3 --seed 1")
    assert report.words[3:] == (
        "--speculative-config",
        '{"method": "ngram", "num_speculative_tokens": 3}',
        "--seed",
        "1",
    )


@pytest.mark.parametrize(
    ("command", "version", "corrected"),
    [
        ("vllm serve --model models/tiny", "0.10.0", "vllm serve models/tiny"),
        ("vllm serve --model models/tiny", "0.32.0", None),
        ("vllm serve --seed 1 models/tiny", "0.32.0", None),
        ("python -m vllm.entrypoints.openai.api_server models/tiny", "0.9.2", "python -m vllm.entrypoints.openai.api_server --model models/tiny"),
    ],
)  # fmt: skip
def test_the_place_of_the_model(site, command, version, corrected):
    report = site.check(command, version)
    assert len(report.problems) == bool(corrected)
    assert report.command == (corrected or command)


@pytest.mark.parametrize("version", ["0.99.0", "0.32.1.dev7+g1234", "0.32.0+acme1", "0.10.3"])
def test_a_release_that_the_tables_lack_gives_only_warnings(site, version):
    report = site.serve("--no-such-flag --dtype fp16", version)
    assert not report.problems and len(report.warnings) == 2 and not report.is_changed
    assert version in report.unchecked[0]


def test_a_name_that_a_plugin_may_bring_is_only_a_warning(site):
    site.installed = FakeInstallation(plugins=("acme",))
    report = site.serve("--acme-mode --load-format acme --port http", VLLM_ACME_DEPTH="1")
    assert [each.message for each in report.problems] == ["--port does not take `http`"]
    assert len(report.warnings) == 2


def test_without_the_installation_only_a_near_miss_is_a_problem(site):
    site.installed = None
    report = site.serve("--acme-mode --enforce-eagre", "0.32.0")
    assert [each.message.split()[0] for each in report.problems] == ["--enforce-eagre"]
    assert [each.message.split()[0] for each in report.warnings] == ["--acme-mode"]


@pytest.mark.parametrize(
    "command",
    [
        "models/tiny --model-impl transformer",
        "models/tiny --mm-encoder-attn-backend x",
        "--api-key secret models/tiny",
    ],
)
def test_what_vllm_lets_pass_but_was_hardly_meant(site, command):
    report = site.check(f"vllm serve {command}")
    assert not report.problems and len(report.warnings) == 1 and not report.is_changed


def test_a_parser_that_is_never_looked_up_is_only_a_warning(site):
    assert signatures(site.serve("--tool-call-parser llama3").warnings) == ["unknown-parser"]
    site.write("own.py", "")
    assert is_clean(
        site.serve("--enable-auto-tool-choice --tool-call-parser own --tool-parser-plugin own.py")
    )


def test_a_config_file_is_checked_by_line_and_never_edited(site):
    site.write(
        "a.yaml",
        "model: models/tiny\ntrust-remote-code: true\nunknown: false\ndtype: fp16\neplb-config:\n  window_size: 3\n",
    )
    report = site.check("vllm serve --config a.yaml --max-model-len 4096")
    assert [(each.source, each.line) for each in report.problems] == [("a.yaml", 4), ("vllm-triage check", 1)]
    assert report.problems[0].fixes[0].caveat == "Make this change in a.yaml."
    assert report.command == "vllm serve --config a.yaml --max-model-len 2048"
    assert not report.is_corrected


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.yaml", ""),
        ("a.yaml", "- port"),
        ("a.json", "{}"),
        ("a.yaml", b"\xff\x00"),
        ("a.yaml", "a: !!python/name:os.system"),
    ],
)
def test_a_config_file_that_cannot_be_read(site, name, text):
    site.write(name, text)
    report = site.serve(f"--config {name} --enable-auto-tool-choice")
    assert signatures(report.problems) == ["check-config-file-invalid"]


def test_a_config_file_after_an_equals_sign_is_ignored_by_vllm(site):
    assert signatures(site.serve("--config=a.yaml").warnings) == ["check-setting-ignored"]


def test_variables(site):
    report = site.serve(
        "",
        VLLM_USE_DEEP_GEMM="true",
        VLLM_ATTENTION_BACKEND="FLASHINFER",
        VLLM_LOGING_LEVEL="INFO",
        VLLM_SERVICE_HOST="10.0.0.1",
    )
    assert report.command == "env VLLM_USE_DEEP_GEMM=1 vllm serve models/tiny"
    assert len(report.problems) == 1
    successors = [each.fixes[0].changes[1] for each in report.warnings]
    assert [(each.name, each.value) for each in successors] == [
        ("--attention-backend", "FLASHINFER"),
        ("VLLM_LOGGING_LEVEL", "INFO"),
    ]


def test_a_variable_is_corrected_where_it_stands(site):
    report = site.check("sudo VLLM_USE_DEEP_GEMM=yes vllm serve /m", "0.32.0")
    assert report.command == "sudo VLLM_USE_DEEP_GEMM=1 vllm serve /m"


def test_the_logging_level(site):
    assert is_clean(site.serve("", VLLM_LOGGING_LEVEL="debug"))
    assert signatures(site.serve("", VLLM_LOGGING_LEVEL="loud").problems) == ["check-value-refused"]


def test_a_variable_that_an_old_release_may_never_read_is_only_a_warning(site):
    report = site.serve("", "0.8.5", VLLM_USE_DEEP_GEMM="true")
    assert not report.problems and len(report.warnings) == 1


COMBINATIONS = [
    ("--enable-auto-tool-choice", "--tool-call-parser hermes"),
    ("--enable-reasoning", "--reasoning-parser deepseek_r1"),
    ("--enable-log-outputs", "--enable-log-requests"),
    ("--enable-per-request-metrics --disable-log-stats", "--no-enable-per-request-metrics"),
    ("--grpc --grpc-port 1", "--grpc-port None"),
    ("--headless --api-server-count 2", "--api-server-count 0"),
    ("--ssl-keyfile tls.pem", "--ssl-certfile tls.pem"),
    ("--collect-detailed-traces all", "--otlp-traces-endpoint localhost"),
    ("--lora-modules a=acme/tuned", "--enable-lora"),
    ("--enable-lora --max-loras 2 --max-cpu-loras 1", "--max-loras 1"),
    ("--max-num-batched-tokens 8 --max-num-seqs 16", "--max-num-seqs 8"),
    ("--no-enable-chunked-prefill --max-num-batched-tokens 8 --max-model-len 16", "--enable-chunked-prefill"),
    ("--mamba-block-size 8 --no-enable-prefix-caching", "--enable-prefix-caching"),
    ("-sc.method ngram", "-sc.num-speculative-tokens 2"),
    ("--kv-transfer-config.kv_connector MultiConnector", "--kv-transfer-config.kv_role kv_both"),
    ("--enable-eplb", "-ep -dp 2"),
    ("--eplb-config.num_redundant_experts 2", "--enable-eplb -ep -dp 2"),
    ("-dp 2 -dpl 4", "-dp 4"),
    ("-tp 2 -dcp 4", "-tp 4"),
    ("--nnodes 2 --node-rank 2", "--node-rank 1"),
    ("-sc.method eagle -sc.num_speculative_tokens 2", "-sc.model models/tiny"),
    ("--convert embed", "--runner pooling"),
    ("--enable-eplb -ep", "-dp 2"),
    ("--enable-elastic-ep", "--enable-eplb -ep -dp 2"),
    ("--data-parallel-external-lb -dp 2", "--data-parallel-rank 0"),
    ("--data-parallel-rank 0", "-dp 2"),
    ("--data-parallel-hybrid-lb -dp 2", "-dpl 2"),
    ("--enable-fault-tolerance -dp 2", "--data-parallel-rank 1"),
    ("--profiler-config.profiler torch", "--profiler-config.torch_profiler_dir traces"),
    ("--profiler-config.profiler proton", "--profiler-config.proton_profiler_dir traces"),
    ("-dp 2 --data-parallel-rank 2", "-dp 4"),
    ("-dcp 2", "-tp 2"),
]


@pytest.mark.parametrize(
    ("arguments", "cure", "rule"),
    [(*each, rule) for each, rule in zip(COMBINATIONS, table("option_rules")["combinations"], strict=True)],
)
def test_each_rule_on_combinations(site, arguments, cure, rule):
    version = {"--enable-reasoning": "0.8.5", "--convert embed": "0.11.0"}.get(arguments)
    site.installed.modules["opentelemetry"] = ""
    site.write("tls.pem", "-----BEGIN CERTIFICATE-----\n-----BEGIN PRIVATE KEY-----\n")
    report = site.serve(arguments, version)
    (finding,) = report.problems if rule.get("fatal", True) else report.warnings
    assert finding.signature and finding.fixes
    assert is_clean(site.serve(f"{arguments} {cure}", version))


def test_replicas_may_be_counted_in_a_variable(site):
    assert not site.serve("--enable-eplb -ep", None, VLLM_DP_SIZE="2").problems


def test_a_container_is_checked_for_its_image_and_its_paths_are_not(site):
    command = "docker run --rm -it --gpus all -v /m:/m -e VLLM_USE_DEEP_GEMM=on vllm/vllm-openai:v0.12.0 /m/tern -tp 2 --chat-template /m/t.jinja"
    report = site.check(command)
    assert report.vllm_version == "0.12.0" and len(report.problems) == 1
    assert signatures(report.warnings) == ["shared-memory-too-small"]
    assert report.command == command.replace(" -e VLLM_USE_DEEP_GEMM=on", "").replace(
        "run", "run -e VLLM_USE_DEEP_GEMM=1"
    )


@pytest.mark.parametrize(
    "command",
    [
        "docker run --ipc=host vllm/vllm-openai:v0.9.2 --model /m -tp 2",
        "docker run --entrypoint vllm vllm/vllm-openai:v0.9.2 serve /m --config /c.yaml --enable-auto-tool-choice",
        "podman run acme/image vllm serve /m",
        "srun -N1 vllm serve /m",
        "env -i vllm serve /m",
    ],
)
def test_nothing_here_is_held_against_a_server_elsewhere(site, command):
    report = site.check(command, VLLM_PORT="tcp://a")
    assert is_clean(report) and report.unchecked


@pytest.mark.parametrize(
    "command", ["python serve.py", "vllm bench serve", "docker run acme/image --port 1", "docker run"]
)
def test_a_command_that_starts_no_server_is_refused(site, command):
    with pytest.raises(InputError, match="expected `vllm serve"):
        site.check(command)


@pytest.mark.parametrize(
    "flag", ["--api-key ", "--api_key=", "--api-k ", "--api-kye ", "--dtype x --hf-token "]
)
def test_secrets_stay_in_the_words_and_out_of_the_report(site, flag):
    report = site.serve(f"--max-model-len 1,024 {flag}opensesame")
    assert "opensesame" in report.words[-1]
    assert "opensesame" not in str(report.to_dict())


PIECES = ["--", "-", "", "-O", "-cc.", "-cc.mode", "--config", "--model", "--dtype", "-tp", "--max-model-len", "--lora-modules", "--hf-overrides", "--served-model-name", "--eplb-config", "--middleware", "--download-dir", "--host", "--uds", "--port", "serve", "9" * 400 + "k", "nan", "inf", '{"text_config": 1, "architectures": [[]]}', "a=b", "-1", "false", "\0", "a" * 300]  # fmt: skip


@settings(max_examples=150)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=6))
def test_no_words_break_the_check(site, words):
    with suppress(InputError):
        report = site.check(f"vllm serve {shlex.join(words)}")
        assert report.is_changed or list(report.words[2:]) == words
        assert all(each.signature for each in report.problems)


def test_neighbouring_stray_words_are_one_problem(site):
    report = site.serve("--dtype half one two --seed 1 three")
    assert [each.message.partition(" belongs")[0] for each in report.problems] == ["`one two`", "`three`"]


def test_a_rank_beyond_the_nodes_is_to_be_corrected_and_not_dropped(site):
    (problem,) = site.serve("--nnodes 2 --node-rank 2").problems
    assert [fix.summary for fix in problem.fixes] == [
        "Make it this node's place among the 2, counted from 0."
    ]
