"""Lines near a failure that explain it, and steps about versions."""

import pytest

from tests.advice.surroundings.scenes import changes, crash, located, root, stack, summaries, warned
from tests.logs import info, start
from vllm_triage.knowledge.releases import format_release, known_releases
from vllm_triage.knowledge.tables import table

JIT, CACHED = "flashinfer/jit/core.py:build", "vllm/compilation/caching.py:__call__"
ODD = "RuntimeError: the flux is odd"
# In the order of nearby.yaml: the line, the failure that it explains, and what the first fix must hold.
SIGNS = [
    ("FAILED: [code=137] flux.cuda.o\n", [JIT], ODD, "MAX_JOBS 2"),
    ("No capability: SM 12.x requires CUDA >= 12.9.\n", [JIT], ODD, "toolkit of 12.9"),
    (info("Unsupported gpu architecture 'compute_120a'"), [JIT], ODD, "knows compute_120a"),
    (info("Directly load AOT compilation from path /cache/x"), [CACHED], ODD, "VLLM_DISABLE_COMPILE_CACHE 1"),
    (
        warned("Failed to import from vllm._C with ImportError('no flux')"),
        [],
        "AttributeError: '_OpNamespace' '_C' object has no attribute 'flux'",
        "Reinstall vLLM",
    ),
    (
        warned("Casting torch.bfloat16 to torch.float16."),
        [],
        "ValueError: the flux is nan",
        "--dtype float32",
    ),
    (
        warned("User-specified max_model_len (9000) is greater than the derived max_model_len (n=4096)"),
        [],
        "RuntimeError: index out of bounds",
        "no VLLM_ALLOW_LONG_MAX_MODEL_LEN",
    ),
    (
        warned("AcmeForCausalLM has no vLLM implementation, falling back to Transformers implementation."),
        ["transformers/models/acme/modeling_acme.py:forward"],
        ODD,
        "has `AcmeForCausalLM`",
    ),
    (
        warned("--flux is not supported by the V1 Engine. Falling back to V0."),
        [],
        "KeyError: 3",
        "without `--flux`",
    ),
    (
        warned("Triton is not installed. Using dummy fluxes."),
        [],
        "AttributeError: module 'triton.language' has no attribute 'flux'",
        "sees a GPU",
    ),
    ("", ["acme/flux.py:<module>"], "TypeError: type 'array.array' is not subscriptable", "newer Python"),
    ("", [], "AttributeError: 'dict' object has no attribute 'flux'", "object of its class"),
    (
        warned("Using 'pin_memory=False' as WSL is detected."),
        [],
        "RuntimeError: the flux needs UVA",
        "VLLM_WSL2_ENABLE_PIN_MEMORY 1",
    ),
    (info("GPU 0: NVIDIA GB10"), [], "RuntimeError: the flux is out of memory", "page cache"),
]


def first_fix(above, frames, said):
    error = {"said": said, "statement": "vllm_config.flux_config.spin()"}
    banner = info("Initializing a V1 LLM engine (v0.30.0) with config: model='org/model'", "EngineCore pid=2")
    log = banner + above + crash(*frames, outermost="vllm/v1/worker/utils.py:profile_run", **error)
    found = located(log)
    fix = found.fixes[0] if found.fixes else None
    return f"{fix.summary} {changes(found)[0] if fix.changes else ''}" if fix else ""


def test_each_sign_has_a_case():
    assert len(SIGNS) == len(table("nearby")["signs"])


@pytest.mark.parametrize(("above", "frames", "said", "expected"), SIGNS, ids=[each[3] for each in SIGNS])
def test_a_sign_explains_its_failure_and_no_other(above, frames, said, expected):
    assert expected in first_fix(above, frames, said)
    assert not above or expected not in first_fix("", frames, said)
    assert expected not in first_fix(above, [], "PermissionError: the flux is locked")


def test_the_sign_is_quoted_and_sets_the_category():
    found = located(start() + crash(JIT, said="RuntimeError: the build failed:\nFAILED: [code=137] flux.o"))
    assert found.category == "host-resources"
    assert "FAILED: [code=137] flux.o" in [each.text for each in found.evidence]
    assert found.fixes[0].basis == "cure"
    assert "newer" not in summaries(found)


def test_a_build_that_states_no_cause_still_gets_the_sign_and_the_kernels_switch():
    sampler = "vllm/v1/sample/ops/topk_topp_sampler.py:flashinfer_sample"
    said = "RuntimeError: Ninja build failed. Ninja output:\nFAILED: [code=137] flux.o"
    found = located(start("0.30.0") + crash(sampler, JIT, said=said))
    assert changes(found)[:2] == ["MAX_JOBS 2", "VLLM_USE_FLASHINFER_SAMPLER 0"]


def test_a_sign_after_the_failure_explains_nothing():
    log = start("0.30.0") + crash(CACHED, outermost="vllm/v1/worker/utils.py:profile_run")
    assert "afresh" not in summaries(located(log + info("Directly load AOT compilation from path /cache/x")))


def test_a_warning_about_the_same_thing_is_quoted_and_points_at_its_feature():
    warning = "Turning off spare page pool because connector AcmeConnector lacks it."
    above = warned(warning) + warned("The weather is not fine for this.")
    options = {"kv_transfer_config": {"kv_role": "kv_both"}}
    found = root(above=above, options=options, said="ValueError: The spare page pool is not fine for this.")
    assert found.evidence[-1].text == warning
    assert changes(found) == ["no --kv-transfer-config"]
    assert "earlier warning" not in root(above=above, said="ValueError: It is not fine for this.").explanation


def test_a_plain_bug_on_an_old_release_gets_a_newer_one_as_a_test():
    fix = root(version="0.12.0", said="KeyError: 3").fixes[0]
    assert (fix.basis, fix.steps) == ("test", ("pip install --upgrade vllm",))
    assert "yours is 0.12.0" in fix.summary
    assert "not known" in fix.caveat


@pytest.mark.parametrize("version", ["0.12.0+cpu", "0.12.1.dev7+gabc"])
def test_pip_is_not_offered_for_a_build_that_it_would_not_renew(version):
    fix = root(version=version, said="KeyError: 3").fixes[0]
    assert "newer vLLM" in fix.summary
    assert not fix.steps


def test_no_newer_release_for_the_newest_a_refusal_or_a_script():
    assert not root(version=format_release(known_releases()[-1]), said="KeyError: 3").fixes
    refusal = root(said="ValueError: Flux does not support odd pages", statement="raise ValueError(")
    assert "newer" not in summaries(refusal)
    assert "bug" not in refusal.explanation
    assert not located(start() + stack("KeyError: 3", "/app/main.py:main")).fixes


def test_a_refusal_that_says_not_yet_gets_a_newer_release():
    assert "newer vLLM" in summaries(root(said="ValueError: Flux is not yet supported", statement="raise E("))


def test_a_clash_inside_a_pinned_library_gets_the_pin():
    def advice(above):
        error = crash(
            "flashinfer/utils.py:plan", said="TypeError: plan() takes 3 positional arguments but 4 were given"
        )
        return [step for fix in located(above + start("0.14.1") + error).fixes for step in fix.steps]

    assert advice("")[0] == "pip install 'flashinfer-python==0.5.3'"
    assert advice("[pip3] flashinfer-python==0.5.3\n") == ["pip check"]


@pytest.mark.parametrize(
    ("message", "is_offered"), [("The flux map is another model's", False), ("Unknown flux layer", True)]
)
def test_a_refused_model_gets_a_newer_release_only_where_vllm_lacks_something(message, is_offered):
    found = root(
        outermost="vllm/model_executor/models/flux.py:load_model",
        said=f"ValueError: {message}",
        statement="raise ValueError(",
    )
    assert found.category == "model-support"
    assert ("newer vLLM" in summaries(found)) is is_offered
    assert "card" not in summaries(found)


def test_what_torch_refuses_is_a_bug_of_its_caller():
    found = root(
        "torch/_utils.py:flux",
        outermost="vllm/platforms/rocm.py:probe",
        said="ValueError: Expected an index",
        statement="raise ValueError(",
    )
    assert "newer vLLM" in summaries(found)


def test_a_failure_in_a_tests_own_code_gets_no_switch_and_no_release():
    said = "AttributeError: 'LoRAConfig' object has no attribute 'flux'"
    assert "newer vLLM" in summaries(located(f"{start('0.12.0')}{said}\n"))
    assert not located(f"{start('0.12.0')}FAILED tests/test_flux.py::test_odd - {said}\n").fixes


def test_a_feature_in_the_models_name_is_not_at_work():
    name = "acme/chat-lora-merged"

    def advice(said):
        return summaries(
            root(
                options={"model": name, "model_tag": name, "enable_lora": True}, said=f"RuntimeError: {said}"
            )
        )

    assert "without LoRA" in advice("the flux of lora 3 is odd")
    assert "without LoRA" not in advice(f"the flux of {name} is odd")


@pytest.mark.parametrize(
    ("fault", "is_offered"),
    [("an illegal memory access was encountered", True), ("device-side assert triggered", False)],
)
def test_a_diagnosed_kernel_fault_gets_a_newer_release_but_a_failed_check_does_not(fault, is_offered):
    found = root(version="0.12.0", said=f"RuntimeError: CUDA error: {fault}")
    assert found.signature
    assert ("newer vLLM" in summaries(found)) is is_offered


def test_a_platform_plugin_is_told_to_take_its_own_build():
    above = info("Platform plugin ascend is activated")
    fix = root(above=above, said="KeyError: 3").fixes[0]
    assert "plugin for ascend" in fix.caveat
    assert not fix.steps


@pytest.mark.parametrize(("exception", "is_offered"), [("FileExistsError", False), ("OverflowError", True)])
def test_what_the_system_refuses_is_not_taken_for_a_bug(exception, is_offered):
    found = located(start("0.30.0") + stack(f"{exception}: the flux is odd", "vllm/utils/flux.py:probe"))
    assert ("newer vLLM" in summaries(found)) is is_offered


def test_a_failed_system_call_is_no_bug_in_code_that_releases_often_mend():
    found = root(outermost="vllm/compilation/backends.py:__call__", said="OSError: [Errno 77] Odd flux")
    assert found.category == "compilation"
    assert "newer vLLM" not in summaries(found)


def test_a_scripts_own_import_gets_no_switch():
    said = "ImportError: cannot import name 'LoRAFlux' from 'vllm.lora'"
    assert changes(located(stack(said, "vllm/v1/worker/utils.py:run"))) == ["no --enable-lora"]
    assert changes(located(stack(said, "/app/main.py:main"))) == []


def test_a_port_that_cannot_be_bound_is_no_bug():
    found = root(outermost="vllm/entrypoints/launcher.py:create_server_socket", said="OverflowError: odd")
    assert found.category == "configuration"
    assert "newer" not in summaries(found)


@pytest.mark.parametrize("lack", ["Compute Capability < 8.0", "--task embed", "['FluxForCausalLM']"])
def test_nobody_is_told_to_do_without_their_gpu_or_their_model(lack):
    above = warned(f"{lack} is not supported by the V1 Engine. Falling back to V0.")
    assert "without" not in summaries(root(version="0.8.2", above=above, said="KeyError: 3"))


def test_a_failure_that_a_sign_explains_gets_no_pin():
    error = crash("flashinfer/flux.py:<module>", said="TypeError: type 'array.array' is not subscriptable")
    assert "pins" not in summaries(located(start("0.14.1") + error))


def test_a_file_in_another_encoding_is_no_bug():
    assert "newer" not in summaries(root(said="UnicodeDecodeError: the flux is no text"))


def test_a_warning_that_quotes_the_message_is_not_offered_as_its_explanation():
    said = "the spare page pool overflowed"
    assert (
        "earlier warning" not in root(above=warned(f"Retrying: {said}"), said=f"KeyError: {said}").explanation
    )


def test_a_limit_that_a_later_error_of_the_chain_names_is_a_test():
    first = stack("FluxError: no flux", "acme/channel.py:read")
    second = stack("FluxError: For slow fluxes, increase ACME_READ_timeout.", "acme/graph.py:get")
    link = "\nThe above exception was the direct cause of the following exception:\n\n"
    fix = located(first + link + second).fixes[0]
    assert (fix.basis, fix.summary.split()[:2]) == ("test", ["Raise", "`ACME_READ_timeout`"])


def test_options_that_no_release_has_point_at_the_fork_and_not_at_a_release():
    found = root(options={"enable_flux": True, "flux_size": 3}, said="KeyError: 3")
    assert changes(found) == ["no --enable-flux, no --flux-size"]
    assert "newer" not in summaries(found)
    assert "fork" not in root(version="9.0.0", options={"enable_flux": True}, said="KeyError: 3").explanation


@pytest.mark.parametrize(
    ("machine", "version", "says", "steps"),
    [
        ("Nvidia driver version: 580.65.06", "0.12.0", "is out", ("pip install --upgrade vllm",)),
        ("Nvidia driver version: 550.54.15", "0.12.0", "driver 580", ("pip install 'vllm==0.19.1'",)),
        ("Nvidia driver version: 550.54.15", "0.23.0", "driver 580", ()),
        ("Nvidia driver version: 470.82.01", "0.12.0", "driver 525", ()),
        ("GPU 0: Tesla V100-PCIE-16GB", "0.12.0", "dropped this GPU", ("pip install 'vllm==0.19.1'",)),
    ],
)
def test_no_command_installs_a_build_that_the_machine_cannot_run(machine, version, says, steps):
    (fix,) = root(version=version, above=f"{machine}\n", said="KeyError: 3").fixes
    assert says in f"{fix.summary} {fix.caveat}"
    assert fix.steps == steps


def test_no_newer_release_for_a_gpu_that_all_of_them_have_dropped():
    assert not root(version="0.19.1", above="GPU 0: Tesla V100-PCIE-16GB\n", said="KeyError: 3").fixes


def test_a_plugins_bug_gets_a_newer_plugin():
    said = "RuntimeError: shape mismatch in the flux"
    (fix,) = root("vllm_acme/flux.py:spin", said=said).fixes
    assert "`vllm_acme`" in fix.summary
    assert not fix.steps


def test_a_late_fault_is_traced_to_its_kernel_before_a_newer_release_is_tried():
    found = located(start("0.12.0") + crash(said="RuntimeError: CUDA error: unspecified launch failure"))
    assert "synchronous" in found.fixes[-2].summary
    assert "newer vLLM" in found.fixes[-1].summary


def test_a_sign_replaces_the_hints_guess_at_the_reason():
    above = warned("Triton is not installed. Using dummy fluxes.")
    log = start() + above + crash(said="AttributeError: module 'triton.language' has no attribute 'flux'")
    assert "two packages" not in located(log).explanation


@pytest.mark.parametrize(("file", "is_offered"), [("tiered_flux_plan", True), ("utils", False)])
def test_a_refusal_is_laid_at_a_fork_only_in_code_that_is_named_after_its_option(file, is_offered):
    found = root(
        outermost=f"vllm/model_executor/{file}.py:load_model",
        options={"enable_tiered_flux": True},
        said="ValueError: The map is another model's",
        statement="raise ValueError(",
    )
    assert ("fork" in found.explanation) is is_offered


def test_a_feature_that_changes_the_failing_code_goes_before_a_forks_other_options():
    options = {"enable_flux": True, "speculative_config": {"method": "mtp"}}
    found = root(
        outermost="vllm/v1/worker/gpu/model_runner.py:sample_tokens", options=options, said="KeyError: 3"
    )
    assert changes(found)[:2] == ["no --speculative-config", "no --enable-flux"]
