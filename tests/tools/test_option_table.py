from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import Any

import pytest

from tests.tools.sources import LATER_RULES, release
from tools import build_tables


def options(paths):
    return build_tables.build(paths, ["options"])["options"]


def flags(*paths: Path) -> Any:
    return options(paths)["flags"]


def test_spans_follow_a_flag_that_leaves_and_returns(tmp_path: Path) -> None:
    flag = "parser.add_argument('--swap-space', '-s', default=EngineArgs.swap_space)"
    sources = {"0.11.0": flag, "0.9.0": flag, "0.10.0": "", "0.9.0.1": flag}
    table = options(release(tmp_path, *source) for source in sources.items())
    spans = [["0.9.0", "0.10.0"], ["0.11.0", None]]
    assert table == {
        "releases": ["0.9.0", "0.9.0.1", "0.10.0", "0.11.0"],
        "flags": {
            "--swap-space": {"spans": spans, "kind": "value", "engine": True, "defaults": {"4": spans}}
        },
        "variables": {},
        "aliases": {"-s": "--swap-space"},
    }


@pytest.mark.parametrize(
    ("keywords", "kind", "defaults", "choices"),
    [
        ("action='store_true'", "switch", ["false"], []),
        ("action=StoreBoolean, nargs='?'", "switch", ["null"], []),
        ("nargs='+', default=[]", "list", [], []),
        ("type=json.loads", "json", ["null"], []),
        ("type=nullable_str, default=''", "value", ["null"], []),
        ("default=argparse.SUPPRESS", "value", [], []),
        ("default=16 if not current_platform.is_hpu() else 128", "value", ["16"], []),
        ("default=-1", "value", ["-1"], []),
        ("default=16 if cuda() else 128", "value", [], []),
        ("choices=get_args(Mode), default=EngineArgs.mode", "value", ['"auto"'], ["auto", "slow"]),
        ("choices=[f.value for f in Format], default=Format.PT", "value", ['"pt"'], ["auto", "pt"]),
        ("choices=['a', *registered()]", "value", ["null"], []),
        ("**kwargs['eager']", "switch", ["false"], []),
        ("**{**kwargs['eager'], 'default': None}", "switch", ["null"], []),
        ("**kwargs['nested_mode']", "value", ["null"], ["auto", "draft", "slow"]),
        ("**kwargs['rank']", "value", ["16"], ["16", "8"]),
        ("**kwargs['names']", "list", [], []),
        ("**kwargs['overrides']", "json", ["null"], []),
        ("**kwargs['nested']", "json", ["null"], []),
        ("**kwargs['token']", "value", ["null"], []),
        ("**kwargs['plugin']", "value", ['"auto"'], []),
    ],
)
def test_keywords(tmp_path: Path, keywords: str, kind: str, defaults: list[str], choices: list[str]) -> None:
    entry = flags(release(tmp_path, "1.0", f"parser.add_argument('--x', {keywords})", rules=LATER_RULES))[
        "--x"
    ]
    assert entry["kind"] == kind
    assert list(entry.get("defaults", {})) == defaults
    assert list(entry.get("choices", {})) == choices


def test_choices_are_left_out_once_a_release_opens_the_set(tmp_path: Path) -> None:
    flag = "parser.add_argument('--plugin', **kwargs['plugin'])"
    fixed, opened = release(tmp_path, "1.0", flag), release(tmp_path, "2.0", flag, rules=LATER_RULES)
    assert list(flags(fixed)["--plugin"]["choices"]) == ["auto", "slow"]
    assert "choices" not in flags(fixed, opened)["--plugin"]


def test_choices_and_defaults_have_their_own_spans(tmp_path: Path) -> None:
    old = release(tmp_path, "1.0", "parser.add_argument('--mode', choices=['auto', 'slow'], default='slow')")
    edited = """
        mode = kwargs['mode']
        mode['choices'].remove('slow')
        parser.add_argument('--mode', **mode)
    """
    entry = flags(old, release(tmp_path, "2.0", edited))["--mode"]
    assert entry["choices"] == {"auto": [["1.0", None]], "slow": [["1.0", "2.0"]]}
    assert entry["defaults"] == {'"auto"': [["2.0", None]], '"slow"': [["1.0", "2.0"]]}


def test_negatable_by_explicit_flag_or_by_action(tmp_path: Path) -> None:
    plain = "parser.add_argument('--eager', action='store_true')\n"
    found = flags(
        release(tmp_path, "1.0", plain),
        release(tmp_path, "2.0", plain + "parser.add_argument('--no-eager', action='store_false')"),
        release(tmp_path, "3.0", "parser.add_argument('--eager', **kwargs['eager'])"),
    )
    assert list(found) == ["--eager"]
    assert found["--eager"]["negatable"] == [["2.0", None]]


def test_second_long_name_has_a_dest_and_is_an_alias(tmp_path: Path) -> None:
    table = options([release(tmp_path, "1.0", "parser.add_argument('--mode', '--style')")])
    assert "dest" not in table["flags"]["--mode"]
    assert table["flags"]["--style"]["dest"] == "mode"
    assert table["flags"]["--style"]["engine"]
    assert table["aliases"] == {"--style": "--mode"}


def test_flags_added_in_a_loop(tmp_path: Path) -> None:
    loop = """
        for name, type in [('--a', str), ('--b', bool)]:
            parser.add_argument(name, type=type)
    """
    assert list(flags(release(tmp_path, "1.0", loop))) == ["--a", "--b"]


def test_front_end_and_serve_flags(tmp_path: Path) -> None:
    files = {
        "entrypoints/moved/cli_args.py": """
            class BaseFrontendArgs:
                api_key: list[str] | None = None
            class FrontendArgs(BaseFrontendArgs):
                origins: list[str] = field(default_factory=list)
                def customize(cls, frontend_kwargs):
                    frontend_kwargs['origins']['type'] = json.loads
                    del frontend_kwargs['origins']['nargs']
        """,
        "entrypoints/cli/serve.py": """
            def init(parser):
                parser.add_argument('model_tag')
                parser.add_argument('--headless', action='store_true')
        """,
        "scripts.py": """
            def main():
                serve_parser.add_argument('--config')
                chat_parser.add_argument('--system-prompt')
        """,
    }
    found = flags(release(tmp_path, "1.0", files=files))
    kinds = {name: entry["kind"] for name, entry in found.items()}
    assert kinds == {"--api-key": "list", "--config": "value", "--headless": "switch", "--origins": "json"}
    assert not any(entry["engine"] for entry in found.values())


def test_variables(tmp_path: Path) -> None:
    envs = {"envs.py": "environment_variables: dict = {'VLLM_A': lambda: {'inner': 1}}"}
    table = options([release(tmp_path, "1.0"), release(tmp_path, "2.0", files=envs)])
    assert table["variables"] == {"VLLM_A": {"spans": [["2.0", None]]}}


def test_archives_and_folders_give_the_same_file(tmp_path: Path) -> None:
    folder = release(tmp_path, "1.0", "parser.add_argument('--mode', **kwargs['mode'])")
    wheel = Path(shutil.make_archive(str(tmp_path / "wheel"), "zip", folder))
    wheel = wheel.rename(tmp_path / "vllm-1.0-cp38-abi3-linux_x86_64.whl")
    (folder / "PKG-INFO").write_text("Name: vllm\nVersion: 1.0+cpu\n")
    sdist = shutil.make_archive(str(tmp_path / "renamed"), "gztar", tmp_path, "1.0")
    output = tmp_path / "options.json"
    texts = set()
    for source in (folder, wheel, sdist):
        assert build_tables.main([str(source), "-o", str(tmp_path), "--only", "options"]) == 0
        texts.add(output.read_text())
    (text,) = texts
    table = json.loads(text)
    assert table == options([folder])
    assert f'  "--mode": {json.dumps(table["flags"]["--mode"])}' in text.splitlines()


@pytest.mark.parametrize(
    ("sources", "message"),
    [
        (["missing.tar.gz"], "missing.tar.gz"),
        (["broken.whl"], "not a zip file"),
        (["."], "not a vLLM release"),
        (["main"], "expected a release number"),
        (["1.0", "1.0"], "given twice"),
        (["2.0"], "cannot work out add_argument"),
        (["3.0"], "cannot parse"),
    ],
)
def test_bad_input_writes_nothing(
    tmp_path: Path, capsys: pytest.CaptureFixture[str], sources: list[str], message: str
) -> None:
    (tmp_path / "broken.whl").write_text("truncated")
    release(tmp_path, "main")
    release(tmp_path, "1.0")
    release(tmp_path, "2.0", "parser.add_argument(computed())")
    release(tmp_path, "3.0", "(")
    output = tmp_path / "options.json"
    assert (
        build_tables.main(
            [*(str(tmp_path / name) for name in sources), "-o", str(tmp_path), "--only", "options"]
        )
        == 1
    )
    assert message in capsys.readouterr().err
    assert not output.exists()
