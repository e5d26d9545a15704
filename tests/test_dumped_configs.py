"""A config object in the log is read back as the keys that the user wrote."""

import pytest

from vllm_triage.knowledge.releases import Version
from vllm_triage.parsing.facts.logged_arguments import from_logged

TRITON = "<AttentionBackendEnum.TRITON_ATTN: 'vllm.v1.attention.backends.triton_attn.TritonAttentionBackend'>"
ADDED = "{'enable_auto_functionalized_v2': False, 'combo_kernels': True, 'benchmark_combo_kernel': True}"


def options(name, dump, version="0.36.0"):
    return from_logged(f"{{'model': 'org/model', '{name}': {dump}}}", Version.of(version)).options


@pytest.mark.parametrize(
    ("name", "dump", "written"),
    [
        ("eplb_config", "EPLBConfig(window_size=1000, step_interval=50, use_async=True, policy=None)", {"step_interval": 50}),
        ("eplb_config", "EPLBConfig(window_size=1000, flux=7)", {"flux": 7}),
        ("attention_config", f"AttentionConfig(backend={TRITON}, use_non_causal=False)", {"backend": "TRITON_ATTN"}),
        ("pooler_config", "PoolerConfig(pooling_type='CLS', seq_pooling_type='CLS', tok_pooling_type=None)", {"pooling_type": "CLS"}),
        ("pooler_config", "PoolerConfig(pooling_type='ALL', seq_pooling_type=None, tok_pooling_type='ALL')", {"pooling_type": "ALL"}),
        ("pooler_config", "PoolerConfig(pooling_type=None, seq_pooling_type='CLS')", {"seq_pooling_type": "CLS"}),
        ("kv_transfer_config", "KVTransferConfig(kv_role='kv_both', engine_id='5d1e', kv_port=14579)", {"kv_role": "kv_both"}),
        ("weight_transfer_config", "WeightTransferConfig(backend='nccl')", {"backend": "nccl"}),
        ("attention_config", "AttentionConfig(hisparse_config=HiSparseConfig(eager_host_mirror=True))", {"hisparse_config": {"eager_host_mirror": True}}),
        ("profiler_config", "ProfilerConfig(profiler=None, proton_context=None)", {"proton_context": None}),
        ("compilation_config", "{'splitting_ops': [], 'custom_ops': [], 'pass_config': {}}", {"splitting_ops": []}),
        ("compilation_config", f"{{'mode': 0, 'compile_cache_save_format': 'binary', 'inductor_compile_config': {ADDED}}}", {"mode": 0}),
        ("compilation_config", "{'inductor_compile_config': {'combo_kernels': True, 'benchmark_combo_kernel': False}}", {"inductor_compile_config": {"combo_kernels": True, "benchmark_combo_kernel": False}}),
        ("compilation_config", "{'dynamic_shapes_config': {'type': <DynamicShapesType.UNBACKED: 'unbacked'>, 'evaluate_guards': False}}", {"dynamic_shapes_config": {"type": "unbacked"}}),
        ("speculative_config", "{'method': 'ngram', 'parallel_drafting': False}", {"method": "ngram", "parallel_drafting": False}),
    ],
)  # fmt: skip
def test_only_what_the_user_wrote_is_kept(name, dump, written):
    assert options(name, dump) == {f"--{name.replace('_', '-')}": written}


def test_an_object_of_defaults_is_no_option():
    assert options("eplb_config", "EPLBConfig(window_size=1000)") == {}


@pytest.mark.parametrize(("version", "is_kept"), [("0.14.0", False), ("0.16.0", True), (None, True)])
def test_a_default_is_that_of_the_release(version, is_kept):
    dump = "{'dynamic_shapes_config': {'assume_32_bit_indexing': True}}"
    assert bool(options("compilation_config", dump, version)) == is_kept


@pytest.mark.parametrize(("version", "is_kept"), [("0.22.1", False), ("0.22.1rc1.dev555+g1234567", True)])
def test_a_nightly_may_have_the_next_release_s_default(version, is_kept):
    assert bool(options("eplb_config", "EPLBConfig(use_async=False)", version)) == is_kept


def test_a_release_that_adds_no_such_keys_got_them_from_the_user():
    written = options("compilation_config", f"{{'inductor_compile_config': {ADDED}}}", "0.11.0")
    assert "combo_kernels" in written["--compilation-config"]["inductor_compile_config"]
