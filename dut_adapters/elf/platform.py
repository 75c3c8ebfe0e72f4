"""What a device offers to the programs that are made for it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

import msgspec

from avs.dut_adapters.device import DeviceInfo, DeviceUnavailableError, Feature, Settings
from avs.dut_adapters.elf.image import FINISHER_ADDRESS, FINISHER_PASS
from avs.dut_adapters.target import SILENT, Target
from avs.model import TileNaming
from avs.model.fields import PAGE_SIZE
from avs.model.state import DEFAULT_MEMORY_SIZE, DEFAULT_TILE_CAPACITY

LOW_MEMORY_SIZE = DEFAULT_MEMORY_SIZE
WORD_WIDTHS = 8, 16, 32, 64, 128, 256, 512
LAST_LOAD_ADDRESS = 0xF000_0000


class Aid(StrEnum):
    """Something that the code around a case can do without. Each comes after those that it rests on."""

    DOUBLEWORDS = "doublewords"
    QUEUES = "queues"
    LOW_MEMORY = "low-memory"
    COPIES = "copies"
    JUMPS = "jumps"
    SYSTEM_REGISTERS = "system-registers"
    TRAPS = "traps"
    RINGS = "rings"
    TILES = "tiles"
    PREDICATES = "predicates"
    SHARED_TILES = "shared-tiles"
    TILE_TRAPS = "tile-traps"


_RESTS_ON = {
    Aid.COPIES: {Aid.LOW_MEMORY},
    Aid.SYSTEM_REGISTERS: {Aid.DOUBLEWORDS},
    Aid.TRAPS: {Aid.SYSTEM_REGISTERS, Aid.JUMPS},
    Aid.RINGS: {Aid.TRAPS},
    Aid.PREDICATES: {Aid.TILES},
    Aid.SHARED_TILES: {Aid.TILES},
    Aid.TILE_TRAPS: {Aid.TILES, Aid.TRAPS},
}
_INSTRUCTIONS = {
    Aid.COPIES: ["MCOPY"],
    Aid.JUMPS: ["C.BSTART"],
    Aid.SYSTEM_REGISTERS: ["C.BSTART.SYS", "SSRGET", "SSRSET"],
    Aid.RINGS: ["HL.SSRGET", "HL.SSRSET"],
    Aid.TILES: ["TLOAD", "TSTORE"],
    Aid.PREDICATES: ["TCMPS", "TSELS"],
}
"""Those that a target must claim for an aid to be used."""
_UNSEEN = (
    "tile padding, descriptors and definedness",
    "fault codes that share a trap number",
    "queue entries and tiles that should be unavailable, unless a case names them",
    "registers that a case does not name, except in one case of each instruction",
    "PEs that differ",
)
_UNSEEN_WITHOUT = {
    Aid.DOUBLEWORDS: "the upper half of each register, for which a failure shows the expected one",
    Aid.QUEUES: "the T and U queues",
    Aid.SYSTEM_REGISTERS: "core_state",
}


class UnlowerableError(Exception):
    """Why a case cannot be made into a program."""


@dataclass(frozen=True, kw_only=True)
class Platform:
    target: Target = SILENT
    load_address: int = 0x10000
    finisher: tuple[int, int] | None = FINISHER_ADDRESS, FINISHER_PASS
    """The address and the value of a store that stops the device."""
    lacks: frozenset[Aid] = frozenset()
    word_width: int = 8
    """In bits, of a memory image."""
    cases_per_program: int = 100
    traced: bool = False
    """Whether it is judged by its commit trace, so that a result need not be stored to be seen."""
    batch: str = ""
    """It goes into each completion mark, so that the results of one export cannot stand for another's."""

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        settings.allow_options("load-address", "stop", "lacks", "word-width", "cases-per-program")
        options, platform = settings.options, cls(target=settings.target)
        if "load-address" in options:
            platform = replace(platform, load_address=_load_address(options["load-address"]))
        if "stop" in options:
            platform = replace(platform, finisher=_finisher(options["stop"]))
        if "word-width" in options:
            platform = replace(platform, word_width=_word_width(options["word-width"]))
        if "cases-per-program" in options:
            platform = replace(platform, cases_per_program=_number("cases-per-program", options["cases-per-program"]))
        unclaimed = [aid for aid, names in _INSTRUCTIONS.items() if not all(map(platform.supports, names))]
        if Feature.FAULTS in settings.target.lacks:
            unclaimed.append(Aid.TRAPS)
        return platform.without(*unclaimed, *map(_aid, options.get("lacks", "").replace(",", " ").split()))

    @property
    def naming(self) -> TileNaming:
        """That for which programs are made. It matters only to those with tiles, which are made once it is known."""
        return self.target.tile_naming or TileNaming.ABSOLUTE

    @property
    def tile_capacity(self) -> int:
        return self.target.tile_capacity or DEFAULT_TILE_CAPACITY

    def naming_tiles(self, naming: TileNaming) -> Self:
        return replace(self, target=msgspec.structs.replace(self.target, tile_naming=naming))

    def without(self, *aids: Aid) -> Self:
        lacks = {*self.lacks, *aids}
        for aid, foundations in _RESTS_ON.items():
            if lacks & foundations:
                lacks.add(aid)
        return replace(self, lacks=frozenset(lacks))

    def has(self, aid: Aid) -> bool:
        return aid not in self.lacks

    def supports(self, mnemonic: str) -> bool:
        return mnemonic in self.target.repertoire.usable

    def require(self, aid: Aid) -> None:
        if aid in self.lacks:
            raise UnlowerableError(f"the device lacks {aid}")

    def describe(self, name: str, *notes: str) -> DeviceInfo:
        """A device on this route, with all that the route does not see."""
        lacking = ", ".join(aid for aid in Aid if aid in self.lacks)
        without = f", made without {lacking}" if lacking else ""
        seen = "their commit traces" if self.traced else "the memory that they left"
        unseen = [*_UNSEEN, *(part for aid, part in _UNSEEN_WITHOUT.items() if aid in self.lacks)]
        if not self.traced:
            past = f", past the first {LOW_MEMORY_SIZE:,} bytes" if self.has(Aid.COPIES) else ""
            unseen.append(f"memory that a case should not access{past}")
        return DeviceInfo(
            name,
            lacks=frozenset({Feature.DEFINEDNESS, Feature.FAULT_CODES, Feature.MEMORY_BOUND}),
            tile_naming=self.target.tile_naming,
            tile_capacity=self.tile_capacity,
            notes=(f"The cases ran as programs{without}, and were judged by {seen}.", *notes),
            unseen=tuple(unseen),
            seen_through="commits" if self.traced else "memory",
        )


def _number(option: str, text: str) -> int:
    try:
        number = int(text, 0)
    except ValueError:
        number = -1
    if not 0 <= number < 2**32:
        raise DeviceUnavailableError(f"{option}: {text[:40]!r} is not a number of 32 bits, such as 0x10000")
    return number


def _load_address(text: str) -> int:
    address = _number("load-address", text)
    if address % PAGE_SIZE or not LOW_MEMORY_SIZE <= address <= LAST_LOAD_ADDRESS:
        raise DeviceUnavailableError(
            f"load-address: give a multiple of {PAGE_SIZE:#x} from {LOW_MEMORY_SIZE:#x} to {LAST_LOAD_ADDRESS:#x}"
        )
    return address


def _finisher(text: str) -> tuple[int, int] | None:
    if text.strip().lower() == "loop":
        return None
    address, colon, value = text.partition(":")
    if not colon or _number("stop", address) % 4:
        raise DeviceUnavailableError("stop: write loop, or ADDRESS:VALUE for an aligned store of 32 bits")
    return _number("stop", address), _number("stop", value)


def _aid(name: str) -> Aid:
    try:
        return Aid(name.lower())
    except ValueError:
        raise DeviceUnavailableError(f"lacks: {name[:40]!r} is not one of {', '.join(Aid)}") from None


def _word_width(text: str) -> int:
    if (width := _number("word-width", text)) not in WORD_WIDTHS:
        raise DeviceUnavailableError(f"word-width: give a number of bits, one of {', '.join(map(str, WORD_WIDTHS))}")
    return width
