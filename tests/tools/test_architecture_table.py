import json

import pytest

from tools.build_tables import main

OLD = {
    "__init__.py": '_MODELS = {"TernForCausalLM": ("tern", "Tern"), "AukModel": ("auk", "Auk")}',
    "tern.py": "class Tern:\n    supported_lora_modules = []",
    "auk.py": "raise SystemExit\nclass Auk: pass",
}
NEW = {
    "registry.py": """
_TEXT = {"TernForCausalLM": ("tern", "Tern"), "SkuaForCausalLM": ("vllm.models.skua", "Skua")}
_VLLM_MODELS = {**_TEXT, **{name: entry for name, entry in _TEXT.items()}}
_PREVIOUSLY_SUPPORTED_MODELS = {"AukModel": "0.9.0"}
""",
    "interfaces.py": "class SupportsLoRA: pass",
    "tern.py": "from .interfaces import SupportsLoRA\nclass Tern(SupportsLoRA): pass",
    "../../models/skua.py": "from vllm.model_executor.models.tern import Tern\nclass Skua(Tern): pass",
}


def release(root, version, models):
    for name, text in {"../../engine/arg_utils.py": "", **models}.items():
        path = (root / version / "vllm" / "model_executor" / "models" / name).resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    return str(root / version)


def test_architectures_and_lora_support_get_their_spans(tmp_path):
    output = tmp_path / "architectures.json"
    assert (
        main(
            [
                release(tmp_path, "0.10.0", NEW),
                release(tmp_path, "0.9.0", OLD),
                "-o",
                str(tmp_path),
                "--only",
                "architectures",
            ]
        )
        == 0
    )
    assert json.loads(output.read_text()) == {
        "releases": ["0.9.0", "0.10.0"],
        "architectures": {
            "AukModel": [["0.9.0", "0.10.0"]],
            "SkuaForCausalLM": [["0.10.0", None]],
            "TernForCausalLM": [["0.9.0", None]],
        },
        "lora": {
            "Skua": [["0.10.0", None]],
            "SkuaForCausalLM": [["0.10.0", None]],
            "Tern": [["0.9.0", None]],
            "TernForCausalLM": [["0.9.0", None]],
        },
        "unstaged": {},
        "dense": {
            "AukModel": [["0.9.0", "0.10.0"]],
            "SkuaForCausalLM": [["0.10.0", None]],
            "TernForCausalLM": [["0.9.0", None]],
        },
    }


@pytest.mark.parametrize(
    ("entry", "code", "is_dense"),
    [
        (("tern", "Tern"), "from .utils import make_layers", True),
        (("tern", "Tern"), "self.mlp = FusedMoE()", False),
        (("tern", "Tern"), "def build():\n    from . import sparse", False),
        (("tern", "Tern"), "self.inner = init_vllm_registered_model()", False),
        (("absent", "Tern"), "", False),
        (("transformers", "TransformersForCausalLM"), "class TransformersMoEForCausalLM: pass", True),
        (("transformers", "TransformersMoEForCausalLM"), "class TransformersMoEForCausalLM: pass", False),
        (("transformers", "TransformersForCausalLM"), "class TransformersForCausalLM: pass", False),
    ],
)
def test_a_model_is_dense_only_where_none_of_its_code_could_build_an_expert(tmp_path, entry, code, is_dense):
    models = {"utils.py": "experts = 8", "sparse.py": "experts = 8", "tern.py": code, "transformers.py": code}
    folder = release(tmp_path, "0.10.0", models | {"registry.py": f"_VLLM_MODELS = {{'Tern': {entry}}}"})
    assert main([folder, "-o", str(tmp_path), "--only", "architectures"]) == 0
    assert bool(json.loads((tmp_path / "architectures.json").read_text())["dense"]) == is_dense


def test_a_release_without_a_registry_is_an_error(tmp_path, capsys):
    output = tmp_path / "architectures.json"
    assert main([release(tmp_path, "0.9.0", {}), "-o", str(tmp_path), "--only", "architectures"]) == 1
    assert "0.9.0: found no model registry" in capsys.readouterr().err
    assert not output.exists()


def test_a_release_given_twice_is_an_error(tmp_path, capsys):
    folder = release(tmp_path, "0.9.0", OLD)
    assert main([folder, folder, "-o", str(tmp_path), "--only", "architectures"]) == 1
    assert "given twice" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("code", "is_unstaged"),
    [
        ("class Tern(nn.Module): pass", True),
        ("class Base(SupportsPP): pass\nclass Tern(Base): pass", False),
        ("class Tern(nn.Module):\n    supports_pp = True", False),
        ("class Tern(Unknown): pass", False),
    ],
)
def test_a_model_takes_no_stages_only_where_all_its_classes_are_known_to_lack_them(
    tmp_path, code, is_unstaged
):
    models = {
        "registry.py": "_VLLM_MODELS = {'Tern': ('tern', 'Tern')}",
        "interfaces.py": "class SupportsPP: pass",
        "tern.py": f"from .interfaces import SupportsPP\n{code}",
    }
    assert main([release(tmp_path, "0.10.0", models), "-o", str(tmp_path), "--only", "architectures"]) == 0
    assert bool(json.loads((tmp_path / "architectures.json").read_text())["unstaged"]) == is_unstaged
