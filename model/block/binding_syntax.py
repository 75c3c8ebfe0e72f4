"""How B.IOT, B.IOS and B.IOR are written."""

import re
from collections.abc import Mapping, Sequence

from avs.model.block.keywords import operands_of
from avs.model.fields import Choice, Field, Register
from avs.model.syntax import OperandError, read_operand


def _destination(operand: str, register: Field, size: Choice) -> dict[str, int]:
    match = re.fullmatch(r"-> ?(\w+) ?< ?(\w+(?: k?b)?) ?>", operand)
    if not match:
        raise OperandError(f"{operand!r} is not a destination: write its size after it, as in <128B>", operand)
    return {register.name: read_operand(register, match[1]), size.name: read_operand(size, match[2].replace(" ", ""))}


class TileBindingSyntax:
    """B.IOT. Its forms differ in which fields they have, so a line is the form's that has just those it gives."""

    def __init__(self, fields: Sequence[Field], sources: Sequence[Choice], hand: Choice, size: Choice) -> None:
        self._fields = {field.name: field for field in fields}
        self._sources = [source for source in sources if source in fields]
        self._hand, self._size = hand, size

    def spell(self, mnemonic: str, codes: Mapping[str, int]) -> str:
        text = {name: self._fields[name].spell(code) for name, code in codes.items()}
        operands = [text[source.name] for source in self._sources] + [f"mask={text['PEMode']}"]
        if codes["L"]:
            operands.append("<last>")
        if codes.get("Unused"):
            operands.append(f"unused={text['Unused']}")
        if self._hand.name in text:
            operands.append(f"->{text[self._hand.name]}<{text[self._size.name]}>")
        return f"{mnemonic} {', '.join(operands)}"

    def parse(self, mnemonic: str, line: str) -> dict[str, int] | None:
        operands = operands_of(mnemonic, line) or []
        kinds: dict[str, str] = {}
        sources = []
        for operand in operands:
            kind = "->" if operand.startswith("->") else "last" if operand == "<last>" else operand.partition("=")[0]
            if kind in kinds:
                raise ValueError(f"{kind} is given twice")
            if kind in ("->", "last", "mask", "unused"):
                kinds[kind] = operand
            else:
                sources.append(operand)
        has_destination = self._hand.name in self._fields
        if len(sources) != len(self._sources) or ("->" in kinds) != has_destination or "mask" not in kinds:
            return None
        if has_destination and "unused" in kinds:
            return None
        codes = {field.name: read_operand(field, text) for field, text in zip(self._sources, sources, strict=True)}
        for kind, name in ("mask", "PEMode"), ("unused", "Unused"):
            if kind in kinds:
                codes[name] = read_operand(self._fields[name], kinds[kind].partition("=")[2])
        codes["L"] = int("last" in kinds)
        return codes | (_destination(kinds["->"], self._hand, self._size) if has_destination else {})

    def outline(self, mnemonic: str) -> str:
        sources = "".join(f"{{{source.name}}}, " for source in self._sources)
        destination = ", ->{DstTile}<{SizeCode}>" if self._hand.name in self._fields else ""
        return f"{mnemonic} {sources}mask={{PEMode}}[, <last>]{destination}"


class SharedBindingSyntax:
    """B.IOS, whose size makes it a destination."""

    def __init__(self, tile: Field, size: Choice, mask: Choice) -> None:
        self._tile, self._size, self._mask = tile, size, mask

    def spell(self, mnemonic: str, codes: Mapping[str, int]) -> str:
        tile, size, mask = (field.spell(codes[field.name]) for field in (self._tile, self._size, self._mask))
        return f"{mnemonic} mask={mask}, ->{tile}<{size}>" if size else f"{mnemonic} {tile}, mask={mask}"

    def parse(self, mnemonic: str, line: str) -> dict[str, int] | None:
        operands = sorted(operands_of(mnemonic, line) or [], key=lambda operand: not operand.startswith("mask="))
        if len(operands) != 2 or not operands[0].startswith("mask="):
            return None
        mask, tile = operands
        codes = {self._mask.name: read_operand(self._mask, mask.removeprefix("mask="))}
        if tile.startswith("->"):
            return codes | _destination(tile, self._tile, self._size)
        return codes | {self._tile.name: read_operand(self._tile, tile)}

    def outline(self, mnemonic: str) -> str:
        return f"{mnemonic} {{SharedTID}}, mask={{PEMode}} or {mnemonic} mask={{PEMode}}, ->{{SharedTID}}<{{SizeCode}}>"


class ScalarBindingSyntax:
    """B.IOR, where a register that is left out is `zero`."""

    def __init__(self, sources: Sequence[Register], destination: Register) -> None:
        self._sources, self._destination = sources, destination

    def spell(self, mnemonic: str, codes: Mapping[str, int]) -> str:
        sources = list(self._sources)
        while sources and not codes[sources[-1].name]:
            sources.pop()
        operands = [source.spell(codes[source.name]) for source in sources]
        if code := codes[self._destination.name]:
            operands.append(f"->{self._destination.spell(code)}")
        return f"{mnemonic} {', '.join(operands)}".rstrip()

    def parse(self, mnemonic: str, line: str) -> dict[str, int] | None:
        operands, codes = operands_of(mnemonic, line), {}
        if operands and operands[-1].startswith("->"):
            codes[self._destination.name] = read_operand(self._destination, operands.pop()[2:].strip())
        if operands is None or len(operands) > len(self._sources):
            return None
        return codes | {
            source.name: read_operand(source, text) for source, text in zip(self._sources, operands, strict=False)
        }

    def outline(self, mnemonic: str) -> str:
        return f"{mnemonic} [{{RegSrc0}}[, {{RegSrc1}}[, {{RegSrc2}}]]][, ->{{RegDst}}]"
