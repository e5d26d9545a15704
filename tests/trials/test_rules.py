"""Rewriting a command, and judging the result. Nothing is started."""

import io
import os
import shlex

import pytest

from vllm_triage.knowledge.releases import known_flags
from vllm_triage.knowledge.tables import table
from vllm_triage.preflight.target import Target
from vllm_triage.redaction import Redactor
from vllm_triage.report import Change
from vllm_triage.signatures.catalogue import builtin_catalogue
from vllm_triage.trials.moves import Moves
from vllm_triage.trials.output_log import OutputLog
from vllm_triage.trials.port import overlap
from vllm_triage.trials.safety import matches, objection, refusal
from vllm_triage.trials.search.model import Move
from vllm_triage.trials.variant import Variant


def variant(options="", before="", **inherited):
    words = shlex.split(f"{before} vllm serve org/model {options}")
    return Variant(words, inherited, Target("0.32.0", (0, 32, 0), True))


def change(name, value=None, action="set"):
    return Change(action=action, kind="option" if name[0] == "-" else "variable", name=name, value=value)


def guesses(given):
    return [[each.name for each in move.changes] for move in Moves(given, given, Redactor()).guesses()]


@pytest.mark.parametrize(
    "options",
    [
        "--host 127.0.0.1",
        "--hos 127.0.0.1",
        "--hots 127.0.0.1",
        "--port=8001",
        "--api_key a b",
        "--apikey a",
        "--hf-token a",
        "--ssl-certfile a",
        "--ssl-c a",
        "--ssl-cert-reqs 2",
        "--middleware a.B",
        "--revision a",
        "--tokenizer a",
        "--allowed-origins '[\"a\"]'",
        "--allowed-media-domains a",
        "--trust-remote-code",
        "--trust-remote",
        "--load-format DUMMY",
        '--hf-overrides \'{"architectures": ["A"]}\'',
        "--speculative-config.trust_remote_code true",
    ],
)
def test_these_are_neither_added_nor_dropped(options):
    assert objection(variant(), variant(options))
    assert objection(variant(options), variant())
    assert guesses(variant(options)) == []


@pytest.mark.parametrize(
    "name",
    [
        "VLLM_API_KEY",
        "HF_TOKEN",
        "HF_HUB_OFFLINE",
        "VLLM_HOST_IP",
        "HIP_VISIBLE_DEVICES",
        "VLLM_MY_PASSWORD",
        "VLLM_PLUGINS",
        "PATH",
        "HTTPS_PROXY",
    ],
)
def test_these_variables_stay_as_they_are(name):
    given = variant(**{name: "1"})
    assert objection(given, given.changed([change(name, "0")]))
    assert objection(given, given.changed([change(name, action="remove")]))


@pytest.mark.parametrize(
    ("before", "options"),
    [
        ("VLLM_ALLOW_LONG_MAX_MODEL_LEN=1", ""),
        ("VLLM_ALLOW_INSECURE_SERIALIZATION=1", ""),
        ("VLLM_SKIP_P2P_CHECK=1", ""),
        ("FLASHINFER_DISABLE_VERSION_CHECK=1", ""),
        ("VLLM_SERVER_DEV_MODE=1", ""),
        ("LD_PRELOAD=a.so", ""),
        ("", "--trust-request-chat-template"),
        ("", "--worker-cls a.B"),
        ("", '--speculative-config \'{"model": "org/other"}\''),
        ("", "--distributed-executor-backend ray"),
    ],
)
def test_these_are_never_added_but_may_go(before, options):
    assert objection(variant(), variant(options, before))
    assert not objection(variant(options, before), variant())


def test_a_change_that_would_let_a_list_swallow_the_model_is_not_made():
    given = variant().with_words(shlex.split("vllm serve --cudagraph-capture-sizes 1 --seed 7 org/model"))
    assert guesses(given) == [["--cudagraph-capture-sizes"]]


@pytest.mark.parametrize(
    ("before", "options"),
    [
        ("docker run --rm image", ""),
        ("ssh node", ""),
        ("sudo", ""),
        ("srun", ""),
        ("uv run", ""),
        ("nohup setsid", ""),
        ("env -i", ""),
        ("RAY_ADDRESS=auto", ""),
        ("", "--config=a.yaml"),
        ("", "--distributed_executor_backend=ray"),
        ("", "--nnodes 16"),
        ("", "--node-rank 1"),
        ("", "--headless"),
        ("", "-dp 4 --data-parallel-size-local 2"),
        ("", "--data-parallel-hybrid-lb"),
        ("", "--uds a.sock"),
        ("", "--grpc"),
        ("", "--port 0"),
        ("", "--port http"),
        ("", "--port 70000"),
    ],
)
def test_refused(before, options):
    assert refusal(variant(options, before))


@pytest.mark.parametrize(
    ("before", "options"),
    [
        ("env -u A B=1 nice -5", ""),
        ("", "--nnodes 1 --node-rank 0"),
        ("", "-dp 2 --data-parallel-size-local 2"),
    ],
)
def test_not_refused(before, options):
    assert refusal(variant(options, before)) is None


def test_guesses_leave_for_last_what_makes_a_model_fit():
    given = variant(
        "--max-model-len 4k -tp 2 --enable-lora --lora-modules a=b --seed 7",
        NCCL_ALGO="Tree",
        NCCL_DEBUG="INFO",
    )
    assert guesses(given) == [
        ["--lora-modules"],
        ["--seed"],
        ["--enable-lora", "--lora-modules"],
        ["NCCL_ALGO"],
        ["--max-model-len"],
        ["--tensor-parallel-size"],
    ]


@pytest.mark.parametrize(
    ("given", "made", "expected"),
    [
        ("--max_num_seqs=8 -tp 4 --se 7", change("--tensor-parallel-size", "2"), "--max_num_seqs=8 --tensor-parallel-size 2 --se 7"),
        ("--enable-prefix-caching -O3", change("--no-enable-prefix-caching"), "--no-enable-prefix-caching -O3"),
        ("--additional-config.a 1", change("--additional-config", '{"b": 2}'), """--additional-config '{"a": 1, "b": 2}'"""),
        ("""--additional-config '{"a": 1}'""", change("--additional-config.b", "2"), """--additional-config '{"a": 1, "b": 2}'"""),
        ("""--additional-config '{"a": 1, "b": 2}'""", change("--additional-config.b", action="remove"), """--additional-config '{"a": 1}'"""),
    ],
)  # fmt: skip
def test_a_change_keeps_every_other_word_and_key(given, made, expected):
    assert variant(given).changed([made]).words == variant(expected).words


def test_a_redacted_value_is_never_started():
    given = variant()
    assert (
        Moves(given, given, Redactor()).variant((Move((change("--chat-template", "a[redacted]"),)),)) is None
    )


def test_each_listed_option_and_signature_exists():
    rules = table("trials")
    lists = [
        *rules["fixed"].values(),
        *rules["never_set"].values(),
        *rules["refused"].values(),
        rules["supports"],
        rules["losses"],
        rules["separable"],
    ]
    for pattern in (each for patterns in lists for each in patterns if each.startswith("--")):
        flag = pattern.partition("=")[0].partition(".")[0]
        assert flag == "--*module_path" or any(matches([flag], each) for each in known_flags()), pattern
    for pattern in (
        each for key in ("signatures", "missing_files", "but_not") for each in rules["beyond_options"][key]
    ):
        assert any(matches([pattern], each) for each in builtin_catalogue().signatures), pattern


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("127.0.0.1", "127.0.0.2", False),
        ("127.0.0.1", "::", True),
        ("", "10.0.0.1", True),
        ("127.0.0.1", "::ffff:127.0.0.1", True),
    ],
)
def test_overlapping_addresses(one, other, expected):
    assert overlap(one, other) is expected


def kept(tmp_path, data):
    """Each byte comes by itself."""
    ours, theirs = os.pipe()
    pieces = (data[at : at + 1] for at in range(1, len(data)))

    def send_next(_):
        os.write(theirs, piece) if (piece := next(pieces, b"")) else os.close(theirs)

    os.write(theirs, data[:1])
    log = OutputLog(io.FileIO(ours), tmp_path / "1.log", Redactor(["opensesame"]), send_next)
    log.join()
    return log


def test_a_log_holds_no_secret_however_it_is_cut(tmp_path):
    key = b"-----BEGIN PRIVATE KEY-----\nMIIEvQ\n-----END PRIVATE KEY-----\n"
    kept(tmp_path, b"\x1b[31ma opensesame\x1b[0m\r\n" + key + b"5%\r9%\nopensesame")
    assert (tmp_path / "1.log").read_bytes() == b"a [redacted]\n[redacted]\n5%\r9%\n[redacted]"


def test_a_log_that_cannot_be_written_is_still_read(tmp_path):
    assert isinstance(kept(tmp_path / "absent", b"one\ntwo\n").fault, FileNotFoundError)
