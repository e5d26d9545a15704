"""The manual's generated pages are fresh, and its links lead somewhere."""

import json
import re

import pytest

from tests.logs import ROOT
from tools.write_docs import DOCS, pages


def gist(name, text):
    """Releases of pydantic word a schema differently, so only its fields are compared."""
    if not name.endswith(".json"):
        return text
    schema = json.loads(text)
    return [sorted(each.get("properties", ())) for each in (schema, *schema["$defs"].values())]


def test_generated_pages_are_fresh():
    for name, text in pages().items():
        assert gist(name, (DOCS / name).read_text(encoding="utf-8")) == gist(name, text), "run `make docs`"


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text(encoding="utf-8"))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.mark.parametrize(
    "page",
    [ROOT / "README.md", ROOT / "corpus/README.md", *sorted(DOCS.glob("*.md"))],
    ids=lambda page: page.stem,
)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(
        r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
