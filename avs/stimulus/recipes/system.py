"""Calls of the system instructions. A field that names nothing is given a code that does."""

from functools import cache
from random import Random

from avs.model import Rule
from avs.model.forms import Form
from avs.model.registers import GPR_NAMES
from avs.model.scalar.system import ASID_BITS, LATER_FORMS, VIRTUAL_ADDRESS_BITS
from avs.model.system.registers import SystemRegister, system_registers
from avs.stimulus.call import Call, Codes, forms_named, hold, sources, staged
from avs.stimulus.control import SYSTEM, code_address
from avs.stimulus.legal import recipe
from avs.stimulus.recipes.integer import with_constants
from avs.stimulus.words import positive

TRACELESS = forms_named(
    "BSE BWE BWI BWT BC.IVA BC.IALL IC.IVA IC.IALL DC.IVA DC.IALL DC.CVA DC.CIVA DC.ISW DC.CSW DC.CISW DC.ZVA"
)
TLB = forms_named("TLB.IA TLB.IV TLB.IAV TLB.IALL")
FENCES, BREAKPOINTS = forms_named("FENCE.D FENCE.I"), forms_named("EBREAK C.EBREAK")
ACCESSES = forms_named("SSRGET HL.SSRGET SSRSET HL.SSRSET SSRSWAP")
INERT = "DB", "DC", "DW", "TT", "TCR", "MAIR", "IO", "XB", "ACR_PARAM"
"""How the names of the debug and translation registers begin. 0.58.3 stores them and does not act on them."""

_TRAPS = dict.fromkeys(["EBREAK", "C.EBREAK"], Rule.NO_BREAKPOINT) | {"ACRE": Rule.CONTEXT_SAVED}
_OPERAND_BITS = {"TLB.IA": ASID_BITS, "TLB.IV": VIRTUAL_ADDRESS_BITS, "TLB.IAV": VIRTUAL_ADDRESS_BITS, "ASSERT": 64}


def keeps_a_word(register: SystemRegister) -> bool:
    return register.stored and not register.name.startswith("TRAPNO")


@cache
def _plain_addresses(width: int) -> list[int]:
    """Of the registers that give back any word on any device."""
    plain = (each for each in system_registers().values() if keeps_a_word(each) and not each.name.startswith(INERT))
    return [each.address for each in plain if each.address < 1 << width]


def operand_for(rng: Random, form: Form) -> int:
    """A value of its source that an instruction accepts."""
    bits = 64 if form in ACCESSES else _OPERAND_BITS.get(form.mnemonic)
    return positive(rng, bits) if bits else code_address(rng)


def _after(start: str, rng: Random, form: Form, codes: Codes) -> Call:
    values = {field.name: operand_for(rng, form) for field in sources(form)}
    return staged(form, with_constants(rng, form, codes), values).but(before=[start])


@recipe([*TRACELESS, *TLB, *BREAKPOINTS, *forms_named("ASSERT ACRE")])
def in_a_system_bundle(rng: Random, form: Form, codes: Codes) -> Call | None:
    if form.mnemonic == "ASSERT" and codes.get("SrcL") == 0:
        return None
    return _after(SYSTEM, rng, form, codes).but(breaks=_TRAPS.get(form.mnemonic))


@recipe(forms_named("ACRC"))
def request(rng: Random, form: Form, codes: Codes) -> Call:
    call = _after(SYSTEM, rng, form, {"RST_Type": codes.get("RST_Type", rng.randrange(3)) % 3})
    return call.on(core_state=2).but(breaks=Rule.NO_SERVICE_REQUEST)


@recipe(LATER_FORMS)
def alone_in_its_bundle(rng: Random, form: Form, codes: Codes) -> Call:
    return _after(SYSTEM, rng, form, codes).but(after=["BSTOP"])


@recipe(FENCES)
def within_a_reservation(rng: Random, form: Form, codes: Codes) -> Call:
    return _after(f"{SYSTEM}; lr.d [zero], ->zero", rng, form, codes).but(after=["sc.d zero, [zero], ->a0"])


@recipe([*ACCESSES, *forms_named("C.SSRGET")])
def seeded_register(rng: Random, form: Form, codes: Codes) -> Call:
    """The register is set beforehand, and read back if the form writes it."""
    field = form.inputs[-1]
    addresses = _plain_addresses(field.width)
    address = codes[field.name] if codes.get(field.name) in addresses else rng.choice(addresses)
    call = _after(SYSTEM, rng, form, {**codes, field.name: address})
    hold(call.given, spare := next(call.spare_gprs()), positive(rng))
    before = [SYSTEM, *[f"hl.ssrset {GPR_NAMES[spare]}, {address:#x}"] * len(form.outputs)]
    return call.but(before=before, after=[f"hl.ssrget {address:#x}, ->{GPR_NAMES[spare]}"] * len(sources(form)))


@recipe(forms_named("LSRGET"))
def bundle_register(rng: Random, form: Form, codes: Codes) -> Call:
    return _after("BSTART.FP COND, 0x480", rng, form, {**codes, "LSR_ID": codes.get("LSR_ID", rng.randrange(3)) % 3})


@recipe(forms_named("SETC.TGT"))
def redirection(rng: Random, form: Form, codes: Codes) -> Call:
    return _after("BSTART DIRECT, 8", rng, form, codes).but(after=["BSTOP"])
