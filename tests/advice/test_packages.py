import pytest

from vllm_triage.knowledge.computed.packages import gpu_generation, older_transformers, pinned_torch
from vllm_triage.knowledge.releases import Version


@pytest.mark.parametrize(
    ("version", "torch", "torchvision"),
    [
        ("0.6.3.post1", "2.4.0", "0.19.0"),
        ("0.6.4", "2.5.1", "0.20.1"),
        ("0.10.1.1", "2.7.1", "0.22.1"),
        ("0.11.0", "2.8.0", "0.23.0"),
        ("0.35.0", "2.14.0", "0.29.2"),
    ],
)
def test_a_release_pins_one_torch(version, torch, torchvision):
    assert pinned_torch({}, Version.of(version)) == {"pinned_torch": torch, "pinned_torchvision": torchvision}


@pytest.mark.parametrize("version", [None, "0.1.dev4100", "0.8.6.dev12", "0.3.3", "9.0.0"])
def test_no_pin_is_claimed_for_a_version_outside_the_table(version):
    assert pinned_torch({}, Version.of(version)) == {}


def test_no_pin_is_claimed_for_other_platforms():
    assert pinned_torch({"platform": "rocm"}, Version.of("0.11.0")) == {}


@pytest.mark.parametrize(
    ("version", "changed_in", "requirement"),
    [
        ("0.9.2", "4.54", "transformers>=4.51.1,<4.54"),
        ("0.23.0", "5", "transformers>=4.56.0,<5"),
        (None, "5", "transformers<5"),
        ("0.3.3", "5", "transformers<5"),
        ("0.10.1", "4.54", None),
        ("0.24.0", "5", None),
        ("0.9.2", None, None),
    ],
)
def test_an_older_transformers_is_offered_only_where_vllm_accepts_one(version, changed_in, requirement):
    results = older_transformers({"changed_in": changed_in}, Version.of(version))
    assert results.get("older_transformers") == requirement


@pytest.mark.parametrize(
    ("values", "generation"),
    [
        ({"gpu_name": "NVIDIA GeForce RTX 5090"}, "blackwell"),
        ({"architecture": "sm_120"}, "blackwell"),
        ({"gpu_name": "NVIDIA RTX 5000 Ada Generation"}, "ampere-to-hopper"),
        ({"gpu_name": "NVIDIA_H100_80GB_HBM3"}, "ampere-to-hopper"),
        ({"gpu_name": "Quadro RTX 5000"}, "turing"),
        ({"gpu_name": "Tesla V100-SXM2-32GB"}, "volta"),
        ({"gpu_name": "NVIDIA GeForce GTX 1080 Ti"}, "pascal"),
        ({"gpu_name": "AMD Instinct MI300X"}, None),
        ({}, None),
    ],
)
def test_a_gpu_is_placed_in_its_generation(values, generation):
    assert gpu_generation(values, Version.of(None)).get("gpu_generation") == generation
