import re

import pytest
from checkout import CHECKOUT, code_blocks, doc_page

from avs.cli import COMMANDS

PAGES = [*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md"), *CHECKOUT.glob("examples/*/*.md")]


def test_the_page_of_instructions_is_current(avs):
    page = doc_page("instructions.md")
    assert avs("instructions").output == page, "run: avs instructions > docs/instructions.md"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_command_is_in_the_table_of_commands():
    assert set(re.findall(r"^\| \[?`avs (\w+)", doc_page("running.md"), re.MULTILINE)) == set(COMMANDS)


@pytest.mark.parametrize("page", ["assembly.md", "model.md"])
def test_the_examples_run_and_their_assertions_hold(page):
    examples = code_blocks(page, "python")
    assert examples
    exec("\n".join(examples), {})
