"""The list of valid values in a refusal."""

import pytest

from tests.advice.test_words import cures, finding
from vllm_triage.advice.steps.words.choices import listing_in


@pytest.mark.parametrize(
    ("message", "choices"),
    [
        ("Odd flux. Supported kinds are: a, b. See above.", "a, b"),
        ("Odd flux; expected one of ['a', 'b'] [type=value_error]", "'a', 'b'"),
        ("Odd flux, valid options: dict_keys(['a']) (parameter=flux)", "'a'"),
        ("Flux is not supported here: it is odd", None),
    ],
)
def test_a_list_is_found_in_any_of_its_forms(message, choices):
    listed = listing_in(message)
    assert (listed and listed.shortened("")) == choices


def test_a_long_list_is_cut_with_the_likeliest_first():
    names = [*(f"kind_{number}" for number in range(200)), "fp8_static"]
    shown = listing_in(f"Odd flux. Valid kinds: {', '.join(names)}").shortened("FP8")
    assert shown.startswith("fp8_static, kind_0, ")
    assert shown.endswith(", …")
    assert set(shown.split(", ")[:-1]) < set(names)


@pytest.mark.parametrize("subject", ["moe_backend='triton'", "The kernel 'triton'"])
def test_the_choice_of_a_backend_is_left_to_vllm(subject):
    said = f"{subject} is not supported for flux. Expected one of ['cutlass', 'marlin']."
    assert cures(finding(said, moe_backend="triton"))[0] == "drop --moe-backend"
