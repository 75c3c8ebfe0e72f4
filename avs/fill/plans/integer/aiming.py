"""Aims a load or a store at an address, whatever its way of forming one."""

from collections.abc import Sequence
from random import Random

from avs.fill.plans.integer.addresses import FIRST_DATA, LAST_DATA, data_address, put
from avs.fill.scene import Codes, Scene, hold, sources, staged
from avs.model import PTO, Core
from avs.model.bits import XLEN, signed, unsigned
from avs.model.fields import Field, Source
from avs.model.forms import Form
from avs.model.scalar.addressing import Mode, Transfer
from avs.vector_file.schema import DEFAULT_TPC

_NO_CODES: Codes = {}
_CODE_SPACE = 0x100
"""How far data stays from an instruction that has been moved to reach it."""


class Access:
    """A load or a store, and how to aim it at an address."""

    def __init__(self, rng: Random, form: Form) -> None:
        assert isinstance(form.execute, Transfer)
        self.rng: Random = rng
        self.form: Form = form
        self.transfer: Transfer = form.execute
        self.size: int = self.transfer.size
        self.count: int = self.transfer.count
        fields = self.transfer.addressing.fields
        self.base: Field | None = fields[0] if isinstance(fields[0], Source) else None
        self.offset: Field = fields[1] if self.base else fields[0]
        """The index or the displacement."""
        self.data: list[str] = [field.name for field in sources(form) if field not in fields]
        self.step: int = self.size if self.base else max(self.size, 4)

    def at(
        self, address: int, offset: int | None = None, codes: Codes = _NO_CODES, data: Sequence[int] = ()
    ) -> Scene | None:
        """The form with its base, or else TPC, set so as to access the address. Memory is left empty."""
        if offset is None:
            offset = self.rng.choice([-1, 1]) * self.rng.randrange(1, 16) if self.base else self._from_code(address)
        values = dict(zip(self.data, data or [self.rng.getrandbits(XLEN) for _ in self.data], strict=False))
        if isinstance(self.offset, Source):
            values[self.offset.name] = offset
        else:
            codes = {self.offset.name: offset, **codes}
        scene = staged(self.form, codes, values | ({self.base.name: 0} if self.base else {}))
        missing = address - self.address(scene)
        if self.base:
            hold(scene.given, self.base.extract(scene.word.bits), missing)
        else:
            scene.given.tpc = unsigned(scene.given.tpc + missing & ~3)
        clear_of_code = self.base or abs(signed(address - scene.given.tpc)) >= _CODE_SPACE
        return scene if clear_of_code and self.address(scene) == unsigned(address) else None

    def running(self, address: int, offset: int | None = None, codes: Codes = _NO_CODES) -> Scene | None:
        """With random data at the address, for a load to find or a store to replace."""
        if scene := self.at(address, offset, codes):
            put(self.rng, scene.given, address, self.size, *(self.rng.getrandbits(XLEN) | 1 for _ in range(self.count)))
        return scene

    def address(self, scene: Scene) -> int:
        core, bits = Core(PTO, scene.given), scene.word.bits
        fields = self.transfer.addressing.fields
        operands = [(core.read if isinstance(each, Source) else each.meaning)(each.extract(bits)) for each in fields]
        return unsigned(self.transfer.aim(core, operands)[0])

    def anywhere(self) -> int:
        return data_address(self.rng, self.step)

    def _from_code(self, address: int) -> int:
        """The displacement that leaves the code where it usually is, or else one that is clear of the data."""
        return (address - DEFAULT_TPC) // 4 if 0 <= address < 1 << 16 else _CODE_SPACE


def reaching(rng: Random, form: Form, codes: Codes) -> Scene | None:
    """The `Stage` of a load or a store."""
    access = Access(rng, form)
    base = codes.get(access.base.name) if access.base else None
    if base is None or base != codes.get(access.offset.name) or not isinstance(access.offset, Source):
        address = access.anywhere()
        return access.running(address, address // access.transfer.scale if base == 0 else None, codes)
    # The base is also the index, so the address cannot be chosen freely.
    value = rng.randrange(FIRST_DATA, LAST_DATA, 8)
    if access.transfer.mode is not Mode.POST_INDEX:
        value = value // (1 + access.transfer.scale) // 8 * 8
    scene = staged(form, codes, {field.name: value for field in sources(form)})
    if not FIRST_DATA <= (address := access.address(scene)) < LAST_DATA or address % access.size:
        return None
    put(rng, scene.given, address, access.size, *(rng.getrandbits(XLEN) for _ in range(access.count)))
    return scene
