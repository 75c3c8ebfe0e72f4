"""What a device offers to the programs that are made for it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from avs.dut_adapters.device import DeviceInfo, DeviceUnavailableError, Feature, Settings
from avs.dut_adapters.elf.image import FINISHER_ADDRESS, FINISHER_PASS, PAGE_SIZE
from avs.model import TileNaming
from avs.model.state import DEFAULT_MEMORY_SIZE, DEFAULT_TILE_CAPACITY

LOW_MEMORY_SIZE = DEFAULT_MEMORY_SIZE
NO_SUCH_DESCRIPTOR = "no instruction makes a tile with such a descriptor"
_LAST_LOAD_ADDRESS = 0xF000_0000


class Aid(StrEnum):
    """Something that the code around a case can do without. Each comes after those that it rests on."""

    DOUBLEWORDS = "doublewords"
    QUEUES = "queues"
    LOW_MEMORY = "low-memory"
    SYSTEM_REGISTERS = "system-registers"
    TRAPS = "traps"
    RINGS = "rings"
    TILES = "tiles"
    PREDICATES = "predicates"
    TILE_TRAPS = "tile-traps"


_RESTS_ON = {
    Aid.SYSTEM_REGISTERS: {Aid.DOUBLEWORDS},
    Aid.TRAPS: {Aid.SYSTEM_REGISTERS},
    Aid.RINGS: {Aid.TRAPS},
    Aid.PREDICATES: {Aid.TILES},
    Aid.TILE_TRAPS: {Aid.TILES, Aid.TRAPS},
}
_UNSEEN = (
    "tile padding, descriptors and definedness",
    "fault codes that share a trap number",
    "queue entries and tiles that should be unavailable, unless a case names them",
    f"memory past the first {LOW_MEMORY_SIZE:,} bytes",
)
_UNSEEN_WITHOUT = {
    Aid.DOUBLEWORDS: "the upper half of each register, for which a failure shows the expected one",
    Aid.QUEUES: "the T and U queues",
    Aid.LOW_MEMORY: "memory that a case should not access",
    Aid.SYSTEM_REGISTERS: "core_state and x3",
}


class UnlowerableError(Exception):
    """Why a case cannot be made into a program."""


@dataclass(frozen=True)
class Target:
    load_address: int = 0x10000
    finisher: tuple[int, int] | None = FINISHER_ADDRESS, FINISHER_PASS
    """The address and the value of a store that stops the device."""
    lacks: frozenset[Aid] = frozenset()
    batch: str = ""
    """It goes into each completion mark, so that the results of one export cannot stand for another's."""

    @classmethod
    def from_settings(cls, settings: Settings) -> Self:
        settings.allow_options("load-address", "stop", "lacks")
        options, target = settings.options, cls()
        if "load-address" in options:
            target = replace(target, load_address=_load_address(options["load-address"]))
        if "stop" in options:
            target = replace(target, finisher=_finisher(options["stop"]))
        return target.without(*map(_aid, options.get("lacks", "").replace(",", " ").split()))

    def without(self, *aids: Aid) -> Self:
        lacks = {*self.lacks, *aids}
        for aid, foundations in _RESTS_ON.items():
            if lacks & foundations:
                lacks.add(aid)
        return replace(self, lacks=frozenset(lacks))

    def has(self, aid: Aid) -> bool:
        return aid not in self.lacks

    def require(self, aid: Aid) -> None:
        if aid in self.lacks:
            raise UnlowerableError(f"the device lacks {aid}")

    def describe(self, name: str, *notes: str) -> DeviceInfo:
        """A device on this route, with all that the route does not see."""
        lacking = ", ".join(aid for aid in Aid if aid in self.lacks)
        without = f", made without {lacking}" if lacking else ""
        return DeviceInfo(
            name,
            lacks=frozenset({Feature.DEFINEDNESS, Feature.FAULT_CODES, Feature.MEMORY_BOUND}),
            tile_naming=TileNaming.ABSOLUTE,
            tile_capacity=DEFAULT_TILE_CAPACITY,
            notes=(f"The cases ran as ELF programs{without}.", *notes),
            unseen=(*_UNSEEN, *(part for aid, part in _UNSEEN_WITHOUT.items() if aid in self.lacks)),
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
    if address % PAGE_SIZE or not LOW_MEMORY_SIZE <= address <= _LAST_LOAD_ADDRESS:
        raise DeviceUnavailableError(
            f"load-address: give a multiple of {PAGE_SIZE:#x} from {LOW_MEMORY_SIZE:#x} to {_LAST_LOAD_ADDRESS:#x}"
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
