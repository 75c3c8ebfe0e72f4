"""What a vector file says of itself, for a catalog that does not need its cases."""

import re
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from avs.errors import InputError
from avs.inputs.document import Document
from avs.vector_file.schema import ID_PATTERN, VectorText


class Heading(Struct):
    id: str = ""
    instruction: str = ""


def read_heading(path: Path) -> Heading:
    """Both keys nearly always stand above the cases, which then need not be parsed."""
    document = Document(path)
    with suppress(InputError):
        heading = Document(path, document.source.partition(b"\ncases:")[0]).typed(Heading)
        if heading.instruction and re.fullmatch(ID_PATTERN, heading.id):
            return heading
    text = document.typed(VectorText)
    return Heading(text.id, text.instruction)
