import pytest

from vllm_triage.knowledge.computed.dependencies import newest_transformers, package_source, transformers_4
from vllm_triage.knowledge.releases import Version


def source(module, version, **values):
    return package_source({"module": module, **values}, Version.of(version))


@pytest.mark.parametrize(("version", "extra"), [("0.11.0", "vllm[audio]"), ("0.30.0", None), (None, None)])
def test_an_extra_is_named_only_where_it_brings_the_package(version, extra):
    assert source("librosa", version).get("extra") == extra


@pytest.mark.parametrize(
    ("module", "version", "pin"),
    [
        ("xformers", "0.8.5", "xformers==0.0.29.post2"),
        ("xformers", "0.20.0", None),
        ("cutlass", "0.22.0", "nvidia-cutlass-dsl==4.5.2"),
        ("cutlass", "0.22.1rc1.dev5", None),
        ("fastapi", "0.22.0", None),
    ],
)
def test_a_pin_is_that_of_the_very_release(module, version, pin):
    assert source(module, version).get("pinned_version") == pin


def test_another_platform_does_not_get_the_pins_of_cuda():
    assert "required_version" not in source("flashinfer", "0.22.0", platform="rocm")


@pytest.mark.parametrize(
    ("version", "wanted"),
    [
        ("0.9.2", "transformers>=4.51.1,<4.54"),
        ("0.11.0", "transformers>=4.55.2,<5"),
        ("0.14.0", "transformers>=4.56.0,<5"),
        ("0.24.0", "transformers>=5.5.3"),
        ("0.32.0", "transformers>=5.16.1,<5.20.0"),
        ("9.0.0", None),
        (None, None),
    ],
)
def test_an_upgrade_of_transformers_stops_where_this_vllm_does(version, wanted):
    assert newest_transformers({}, Version.of(version)).get("newest_transformers") == wanted


@pytest.mark.parametrize(
    ("version", "wanted"),
    [("0.9.2", "transformers>=4.51.1,<4.54"), ("0.11.0", "transformers>=4.55.2,<5"), ("0.24.0", None)],
)
def test_going_back_from_transformers_5_ends_where_this_vllm_starts(version, wanted):
    assert transformers_4({}, Version.of(version))["transformers_4"] == wanted
