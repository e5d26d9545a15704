import pytest

from tests.tools.sources import release
from tools import build_tables

FLUX = "def plan(): ...\nclass Page: ...\n"
GONE = [["0.9.0", "0.10.0"]]


def imports(root, before, after):
    sources = [release(root, "0.9.0", files=before), release(root, "0.10.0", files=after)]
    return build_tables.build(sources, ["imports"])["imports"]


def test_a_module_that_moves_is_listed_under_both_names(tmp_path):
    table = imports(tmp_path, {"flux.py": FLUX}, {"v1/flux.py": FLUX})
    assert table["modules"] == {"vllm.flux": GONE, "vllm.v1.flux": [["0.10.0", None]]}
    assert (table["names"], table["moves"]) == ({}, {"vllm.flux": "vllm.v1.flux"})


def test_a_module_that_is_split_evenly_has_a_successor_for_each_name(tmp_path):
    halves = {"a.py": "def plan(): ...", "b.py": "class Page: ..."}
    moves = imports(tmp_path, {"flux.py": FLUX}, halves)["moves"]
    assert moves == {"vllm.flux:plan": "vllm.a", "vllm.flux:Page": "vllm.b"}


def test_a_name_that_a_package_handed_on_is_followed(tmp_path):
    before = {"old/__init__.py": "from .flux import Page", "old/flux.py": FLUX}
    assert imports(tmp_path, before, {"new.py": FLUX})["moves"]["vllm.old:Page"] == "vllm.new"


@pytest.mark.parametrize(
    ("left_behind", "is_gone"),
    [
        ("", True),
        ("from .pages import (\n    Page,\n)", False),
        ("Page = pages.Page", False),
        ('def __getattr__(name):\n    if name == "Page": ...', False),
    ],
)
def test_a_name_is_gone_only_where_it_cannot_be_imported(tmp_path, left_behind, is_gone):
    after = {"flux.py": f"def plan(): ...\n{left_behind}\n", "pages.py": "class Page: ..."}
    table = imports(tmp_path, {"flux.py": FLUX}, after)
    assert table["names"] == ({"vllm.flux:Page": GONE} if is_gone else {})
    assert table["moves"] == ({"vllm.flux:Page": "vllm.pages"} if is_gone else {})


def test_a_namesake_is_no_new_home(tmp_path):
    pages = {"pages.py": "class Page: ..."}
    assert not imports(tmp_path, {"flux.py": FLUX, **pages}, {"flux.py": "", **pages})["moves"]


def test_single_models_are_left_out(tmp_path):
    assert not imports(tmp_path, {"model_executor/models/tern.py": FLUX}, {})["modules"]


def test_a_name_that_did_not_move_with_its_module_is_gone(tmp_path):
    moves = imports(tmp_path, {"flux.py": FLUX + "class Gate: ..."}, {"v1/flux.py": FLUX})["moves"]
    assert moves == {"vllm.flux": "vllm.v1.flux", "vllm.flux:Gate": None}
