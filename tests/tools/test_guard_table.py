from textwrap import indent

import pytest

from tests.tools.sources import release
from tools import build_tables

ENVS = """
if TYPE_CHECKING:
    VLLM_USE_FLUX: bool = True
    VLLM_DISABLE_PAGES: bool = False
    VLLM_DEBUG_FLUX: bool = False
    VLLM_FLUX_SIZE: int = 1
environment_variables = {}
"""
OFF = ["VLLM_USE_FLUX", "0"]


@pytest.mark.parametrize(
    ("body", "guarded"),
    [
        ("if envs.VLLM_USE_FLUX and ready():\n    fast()\nelse:\n    slow()", {"fast": OFF}),
        (
            "if not envs.VLLM_USE_FLUX:\n    return slow()\nwith lock():\n    fast()",
            {"lock": OFF, "fast": OFF},
        ),
        ("if envs.VLLM_DISABLE_PAGES or odd:\n    return\nfast()", {"fast": ["VLLM_DISABLE_PAGES", "1"]}),
        ("if envs.VLLM_USE_FLUX or forced:\n    fast()", {}),
        ("if envs.VLLM_USE_FLUX:\n    fast()\nfast()", {}),
        ("if envs.VLLM_USE_FLUX:\n    logger.info(len(Flux()))", {}),
        ("if envs.VLLM_DEBUG_FLUX:\n    dump()\nif envs.VLLM_FLUX_SIZE:\n    fast()", {}),
    ],
)
def test_only_a_call_that_a_switch_alone_allows_is_listed(tmp_path, body, guarded):
    files = {"envs.py": ENVS, "flux.py": f"def run():\n{indent(body, '    ')}\n"}
    calls = build_tables.build([release(tmp_path, "0.9.0", files=files)], ["guards"])["guards"]["calls"]
    assert calls == {f"vllm.flux:run>{callee}": {"0.9.0": guard} for callee, guard in guarded.items()}
