"""Where the tests find the project's files, and the examples in its docs."""

import re
import zlib
from pathlib import Path

CHECKOUT = Path(__file__).parents[1]
UPSTREAM = CHECKOUT.parent / "shared" / "upstream"
"""Upstream's tables. They are not in the repository, so a test that needs them skips where they are missing."""


def doc_page(name):
    return (CHECKOUT / "docs" / name).read_text("utf-8")


def code_blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", doc_page(name), re.DOTALL)


def example_files(name):
    """The code blocks of a page that start with a file's name in a comment, by that name."""
    blocks = code_blocks(name, r"\w+")
    return {match[1]: block for block in blocks if (match := re.match(r"(?:#|//) (\w+\.\w+)\n", block))}


def one_in(count, entries):
    """A sample of vectors by their IDs alone, so that adding a vector moves no other into it or out of it."""
    return [entry for entry in entries if zlib.crc32(entry.id.encode()) % count == 0]


def vector_count(*instructions):
    return sum(len(list(CHECKOUT.glob(f"vectors/*/{name}/*.yaml"))) for name in instructions)
