import json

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
    }


def test_a_release_without_a_registry_is_an_error(tmp_path, capsys):
    output = tmp_path / "architectures.json"
    assert main([release(tmp_path, "0.9.0", {}), "-o", str(tmp_path), "--only", "architectures"]) == 1
    assert "0.9.0: found no model registry" in capsys.readouterr().err
    assert not output.exists()


def test_a_release_given_twice_is_an_error(tmp_path, capsys):
    folder = release(tmp_path, "0.9.0", OLD)
    assert main([folder, folder, "-o", str(tmp_path), "--only", "architectures"]) == 1
    assert "given twice" in capsys.readouterr().err
