import os

import pytest

from tests.tools.sources import LATER_RULES, release
from tools import build_tables


def entries(folder):
    names = build_tables.build([folder], ["accepted"])["accepted"]["names"]
    return {name: history[folder.name] for name, history in names.items()}


@pytest.mark.parametrize(
    ("keywords", "entry"),
    [
        ("type=int", {"types": ["int"]}),
        ("type=optional_type(float)", {"types": ["float", "null"]}),
        ("type=human_readable_int", {"types": ["size"]}),
        ("type=own_reader", {}),
        ("action='store_true'", {"types": ["bool"], "words": "0"}),
        ("'-x', nargs='+'", {"types": ["str"], "words": "+", "aliases": ["-x"]}),
        ("choices=['a'], type=lambda s: s.lower()", {"choices": ["a"], "any_case": True}),
        ("choices=['a'], type=own_reader", {"choices": ["a"], "open": True}),
        ("**kwargs['rank']", {"types": ["int"], "choices": ["8", "16"]}),
        ("**kwargs['plugin']", {"types": ["str"], "choices": ["auto", "slow"], "open": True}),
    ],
)
def test_what_a_flag_takes(tmp_path, keywords, entry):
    folder = release(tmp_path, "1.0", f"parser.add_argument('--x', {keywords})", rules=LATER_RULES)
    assert entries(folder)["--x"] == entry


CONFIG = """
Format = Mode = None

@config
class Inner:
    depth: int = Field(default=1, ge=1)
    style: Literal["a", "b"] | None = None
    level: int = 0
    cache_dir: str = ""

    @field_validator("level", mode="before")
    def by_name(cls, value): ...

@config
class ModelConfig:
    share: float = Field(default=0.9, gt=0, le=1)
    inner: Inner | None = None

    def _verify_args(self):
        if self.swap_space < 0:
            raise ValueError
"""


@pytest.mark.parametrize("forbids", [True, False])
def test_bounds_and_the_fields_of_a_json_option(tmp_path, forbids):
    arguments = """
        parser.add_argument('--share', **kwargs['share'])
        parser.add_argument('--inner', **kwargs['inner'])
        parser.add_argument('--swap-space', type=int)
    """
    files = {"config/model.py": CONFIG, "config/utils.py": 'ConfigDict(extra="forbid")' * forbids}
    assert entries(release(tmp_path, "1.0", arguments, files=files)) == {
        "--share": {"types": ["float"], "bounds": [[">", 0], ["<=", 1]]},
        "--swap-space": {"types": ["int"], "bounds": [[">=", 0]]},
        "--inner": {"types": ["object", "null"]} | ({} if forbids else {"open": True}),
        "--inner.depth": {"types": ["int"], "bounds": [[">=", 1]]},
        "--inner.style": {"types": ["null", "str"], "choices": ["a", "b"]},
        "--inner.level": {"open": True},
        "--inner.cache_dir": {"types": ["str"], "path": "folder"},
    }


@pytest.mark.parametrize(
    ("reader", "entry"),
    [
        ("lambda: bool(int(os.getenv('V', '0')))", {"types": ["bool", "int"]}),
        ("lambda: int(os.environ.get('V', str(max(1, 2))))", {"types": ["int"]}),
        ("lambda: float(os.getenv('V')) if os.getenv('V') else None", {"types": ["float", "null"]}),
        ("read_port", {"types": ["int"]}),
        ("lambda: os.getenv('V', '0') == '1'", {"types": ["bool"], "choices": ["1"], "open": True}),
        (
            "env_with_choices('V', None, ['a'], case_sensitive=False)",
            {"types": ["str"], "choices": ["a"], "any_case": True},
        ),
        ("lambda: os.getenv('V', int(os.getenv('OTHER')))", {}),
    ],
)
def test_what_a_variable_takes(tmp_path, reader, entry):
    envs = f"def read_port():\n    port = os.getenv('V')\n    return int(port)\nenvironment_variables = {{'V': {reader}}}"
    assert entries(release(tmp_path, "1.0", files={"envs.py": envs}))["V"] == entry


def test_registries_are_read_in_their_old_and_new_forms(tmp_path):
    flag = "parser.add_argument('--tool-call-parser')"
    old = {"a.py": "@ToolParserManager.register_module(['tern', 'auk'])\nclass Parser: pass"}
    new = {"b.py": "\n_TOOL_PARSERS_TO_REGISTER = {'tern': ('m', 'C')}\nclass _Backend(Enum):\n    FAST = 1"}
    folders = [release(tmp_path, "1.0", flag, files=old), release(tmp_path, "2.0", flag, files=new)]
    table = build_tables.build(folders, ["accepted"])["accepted"]
    assert table["registered"] == {
        "attention_backends/FAST": [["2.0", None]],
        "tool_parsers/auk": [["1.0", "2.0"]],
        "tool_parsers/tern": [["1.0", None]],
    }
    assert table["names"]["--tool-call-parser"] == {
        "1.0": {"types": ["str"], "registry": "tool_parsers", "open": True}
    }


def test_requirements_follow_includes_and_markers(tmp_path):
    files = {
        "../requirements/common.txt": "Some_Lib != 2.1, >= 2, < 3  # why\nold; python_version < '3.9'",
        "../requirements/cpu.txt": "-r common.txt\n--pre\ntorch==1; platform_machine == 'x86_64'",
        "../PKG-INFO": "Version: 1.0\nRequires-Dist: torch==2\nProvides-Extra: audio\nRequires-Dist: av; extra == 'audio'",
    }
    folders = [release(tmp_path, "1.0", files=files), release(tmp_path, "2.0")]
    os.utime(folders[0] / "PKG-INFO", (0, 86_400))
    table = build_tables.build(folders, ["requirements"])
    assert {section: names for section, names in table["requirements"].items() if names} == {
        "releases": ["1.0", "2.0"],
        "dates": {"1.0": "1970-01-02"},
        "cuda": {"torch": {"1.0": "==2", "2.0": None}},
        "cpu": {"some-lib": {"1.0": ">=2,<3,!=2.1", "2.0": None}, "torch": {"1.0": "==1", "2.0": None}},
        "extras": {"audio": {"1.0": ["av"], "2.0": None}},
    }


def test_signatures_whose_message_has_lapsed_are_listed(tmp_path, capsys):
    patterns = {
        "kept": "the kettle is empty",
        "dropped": "the teapot has cracked",
        "reworded": r"cannot pour the tea \w+ into a cup",
        "foreign": "a message of another library",
    }
    (folder := tmp_path / "signatures").mkdir()
    for name, pattern in patterns.items():
        text = f"id: {name}\ntitle: T\ncategory: internal\nexplanation: E.\nmatch: [{{message: '{pattern}'}}]"
        (folder / f"{name}.yaml").write_text(text)
    old = 'f("the kettle is empty")\nf("The teapot "\n  "has cracked")\nf(f"cannot pour the tea {x} into a cup")'
    new = 'f("the kettle is empty")\nf(f"cannot pour the tea {x}")\n# "the teapot has cracked"'
    sources = [
        str(release(tmp_path, version, files={"a.py": code}))
        for version, code in (("2.0", new), ("1.0", old))
    ]
    assert build_tables.main([*sources, "--only", "signatures", "--signatures", str(folder)]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "  dropped: 'the teapot has cracked' was dropped after 1.0",
        "  reworded: 'cannot pour the tea ' was reworded after 1.0",
    ]


DEFAULTS = """
Format = Mode = None

@config
class Deep:
    is_flat: bool = False

@config
class Inner:
    depth: int = Field(default=1, ge=1)
    style: str | None = None
    names: list[str] = field(default_factory=list)
    extra: dict = Field(default_factory=dict)
    device: str = field(default_factory=find_device)
    required: int
    _own: int = 0
    deep: Deep = Field(default_factory=Deep)
    draft_deep: Deep = None

@config
class ModelConfig:
    inner: Inner | None = None
"""


def test_the_defaults_of_a_json_options_keys(tmp_path):
    arguments = "parser.add_argument('--inner', **kwargs['inner'])"
    folder = release(tmp_path, "1.0", arguments, files={"config/model.py": DEFAULTS})
    keys = build_tables.build([folder], ["key_defaults"])["key_defaults"]["keys"]
    assert {name.removeprefix("--inner."): history["1.0"] for name, history in keys.items()} == {
        "depth": "1",
        "style": "null",
        "names": "[]",
        "extra": "{}",
        "deep.is_flat": "false",
        "draft_deep": "null",
    }
