"""A signature's upgrade installs nothing that the machine can't run."""

import pytest

from tests.logs import start, traceback
from vllm_triage import triage


@pytest.mark.parametrize(
    ("machine", "lowest", "bounds", "caveat"),
    [
        ("Nvidia driver version: 580.65.06", "0.14.0", ">=0.14.0", ""),
        ("Nvidia driver version: 550.54.15", "0.14.0", ">=0.14.0,<0.20.0", "driver 580"),
        ("Nvidia driver version: 550.54.15", "0.24.0", None, "driver 580"),
        ("GPU 0: Tesla V100-PCIE-16GB", "0.24.0", None, "this GPU"),
    ],
)
def test_an_upgrade_stops_where_the_machine_does(signature, machine, lowest, bounds, caveat):
    path = signature(
        match={"message": "the flux is odd"}, fixes=[{"summary": "Upgrade.", "upgrade_to": lowest}]
    )
    log = f"{machine}\n{start('0.12.0')}{traceback('ValueError: the flux is odd')}"
    fix = triage(log, signatures=[path]).root_cause.fixes[0]
    assert fix.steps == ((f"pip install --upgrade 'vllm{bounds}'",) if bounds else ())
    assert caveat in (fix.caveat or "")


def test_no_command_replaces_the_users_own_build(signature):
    path = signature(fixes=[{"summary": "Upgrade.", "upgrade_to": "0.14.0"}])
    log = start("0.12.1.dev7+gabc") + traceback("ValueError: gauge stuck at 3")
    assert not triage(log, signatures=[path]).root_cause.fixes[0].steps
