from textwrap import dedent, indent

import pytest

from tests.tools.sources import release
from tools import build_tables

CONFIG = """
@config
class ParallelConfig:
    tensor_parallel_size: int = 1
    enable_dbo: bool = False
    ubatch_size: int = 0
    backend: str = "mp"

    @property
    def use_ubatching(self):
        return self.enable_dbo or self.ubatch_size > 1

@config
class FluxConfig:
    depth: int = 1
    backend: str = "auto"
    flux_extra_config: dict = field(default_factory=dict)
    cache: dict = field(init=False)

    @field_validator("depth")
    def _check_depth(cls, value):
        if value > 9:
            raise ValueError("Flux cannot go as deep as that")

@config
class VllmConfig:
    parallel_config: ParallelConfig = None
    flux_config: FluxConfig | None = None
"""
ARGUMENTS = """
parallel = get_kwargs(ParallelConfig)
parser.add_argument("--tensor-parallel-size", **parallel["tensor_parallel_size"])
parser.add_argument("--enable-dbo", **parallel["enable_dbo"])
parser.add_argument("--ubatch-size", **parallel["ubatch_size"])
parser.add_argument("--executor", **parallel["backend"])
parser.add_argument("--flux-backend", **get_kwargs(FluxConfig)["backend"])
parser.add_argument("--flux-config", **get_kwargs(VllmConfig)["flux_config"])
"""
SAID = "Flux does not work this way"
RAISE = f"raise ValueError({SAID!r})"
TP = "--tensor-parallel-size"


def built(tmp_path, *sources, versions=("0.20.0",)):
    files = {
        "config/__init__.py": CONFIG,
        "envs.py": 'environment_variables = {"VLLM_USE_FLUX": lambda: True}',
    }
    imports = "from vllm.config import FluxConfig, ParallelConfig, VllmConfig"
    paths = [
        release(tmp_path, version, ARGUMENTS, files=files | {"flux.py": source}, rules=imports)
        for version, source in zip(versions, sources, strict=True)
    ]
    return build_tables.build(paths, ["checks"])["checks"]


def ways(tmp_path, body, more=""):
    source = f"def run(config, heads):\n{indent(body, '    ')}\n{dedent(more)}"
    return built(tmp_path, source)["checks"].get(SAID, {}).get("0.20.0")


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("config.parallel_config.enable_dbo", "--enable-dbo off"),
        ("not envs.VLLM_USE_FLUX", "VLLM_USE_FLUX on"),
        ("os.environ.get('NCCL_FLUX', '0') != '0'", 'NCCL_FLUX in ["0"]'),
        ("config.flux_config is not None", "--flux-config unset"),
        ("config.flux_config is None", "--flux-config set"),
        ("config.parallel_config.backend not in ('mp', 'uni')", '--executor in ["mp", "uni"]'),
        ("config.flux_config.backend == FluxEnum.FAST", '--flux-backend not-in ["FAST"]'),
        ("not 0 < config.flux_config.depth <= 4", "--flux-config.depth > 0 & --flux-config.depth <= 4"),
        ("config.flux_config.flux_extra_config.get('lazy')", "--flux-config.flux_extra_config.lazy off"),
        ("heads % get_tensor_model_parallel_world_size()", f"{TP} divisor"),
        ("args.enable_dbo and tp_size > 1", f"{TP} <= 1 | --enable-dbo off"),
        ("args.enable_dbo or heads > 8", "--enable-dbo off & ?"),
        ("config.parallel_config.use_ubatching", "--enable-dbo off & --ubatch-size <= 1"),
        ("not config.parallel_config.use_ubatching", None),
        (
            "args.ubatch_size > tp_size",
            f'--ubatch-size <= {{"of": "{TP}"}} | {TP} >= {{"of": "--ubatch-size"}}',
        ),
        ("config.parallel_config.backend.startswith('x')", "--executor other"),
        ("request.ubatch_size > 1 or name in config.flux_config.cache", None),
    ],
)
def test_a_condition_gives_the_ways_out_of_it(tmp_path, condition, expected):
    assert ways(tmp_path, f"if {condition}:\n    {RAISE}") == expected


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (f"own = config.parallel_config\nis_on = own.enable_dbo\nif is_on:\n    {RAISE}", "--enable-dbo off"),
        (f"if not args.enable_dbo:\n    return\nif heads:\n    {RAISE}", " || --enable-dbo off"),
        (f"if not args.enable_dbo:\n    if heads:\n        {RAISE}", None),
        (f"if args.enable_dbo:\n    raise OSError\nelif tp_size > 1:\n    {RAISE}", f"{TP} <= 1"),
        (
            f"if args.executor == 'a':\n    pass\nelif args.executor == 'b':\n    pass\nelse:\n    {RAISE}",
            '--executor in ["a", "b"]',
        ),
        (f"try:\n    int(args.executor)\nexcept ValueError:\n    {RAISE}", "--executor other"),
        (f"assert tp_size == 1, {SAID!r}", f"{TP} in [1]"),
        (f"assert args.executor is not None, {SAID!r}", None),
        (
            f"if args.enable_dbo:\n    unsupported.append({SAID!r})\nraise ValueError(unsupported)",
            "--enable-dbo off",
        ),
        (
            f"if tp_size > heads:\n    raise ValueError(f'{SAID}{{heads}}')",
            f'{TP} <= {{"after": "{SAID[-20:]}"}}',
        ),
    ],
)
def test_the_statements_around_a_raise_count(tmp_path, body, expected):
    assert ways(tmp_path, body) == expected


def test_a_checker_has_the_conditions_and_arguments_of_its_only_call(tmp_path):
    checker = f"\ndef _check(size):\n    if size > 2:\n        {RAISE}\n"
    call = "if args.enable_dbo:\n    _check(args.ubatch_size)"
    assert ways(tmp_path / "one", call, checker) == "--ubatch-size <= 2 || --enable-dbo off"
    assert ways(tmp_path / "two", f"{call}\n_check(3)", checker) is None


def test_validators_twins_and_releases(tmp_path):
    source = f"def run():\n    if args.enable_dbo:\n        {RAISE}"
    table = built(tmp_path, source, source, "", versions=("0.9.0", "0.10.0", "0.11.0"))
    assert table["checks"] == {
        "Flux cannot go as deep as that": {"0.10.0": "--flux-config.depth <= 9"},
        SAID: {"0.10.0": "--enable-dbo off", "0.11.0": None},
    }
    assert table["twins"] == {"--flux-backend": {"0.10.0": "--flux-config.backend"}}


def test_checks_with_the_same_words_are_told_apart_by_their_place(tmp_path):
    source = f"def a():\n    if args.enable_dbo:\n        {RAISE}\ndef b():\n    if odd:\n        {RAISE}"
    assert [key for key in built(tmp_path, source)["checks"] if SAID in key] == [f"flux:a @ {SAID}"]
