import pickle
import re
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.model import PTO, AssemblyError, Memory, State, Word, assemble, disassemble, run
from avs.model.assembly.program import MAX_PROBLEMS, Symbol, assemble_program
from avs.model.registers import GPR_NUMBERS
from avs.model.word import announced_size
from avs.stimulus.call import legal_code

ORIGIN = 0x10000


def code(source, **options):
    return assemble_program(source, **options).sections[".text"].data


def literal(source):
    return b"".join(word.bits.to_bytes(word.size, "little") for word in assemble(source))


def words_of(data):
    size = announced_size(data[0]) if data else 0
    return [Word(int.from_bytes(data[:size], "little"), size), *words_of(data[size:])] if data else []


def problems(source):
    with pytest.raises(AssemblyError) as caught:
        assemble_program(source)
    return caught.value.problems


@pytest.mark.parametrize(
    ("source", "same"),
    [
        ("top: BSTOP; j top", "BSTOP; j -2"),
        ("j .Lend; C.BSTOP\n.Lend:", "j 3; C.BSTOP"),
        ("1: j 1f; 1: j 1b; j 1b; j 1f; 1:", "j 2; j 0; j -2; j 2"),
        ("j . + 8; j 8; j N; N = 8", "j 4; j 8; j 8"),
        ("a: BSTOP; A: BSTART.CALL a, A + 8, ->ra", "BSTOP; BSTART.CALL -2, 3, ->ra"),
        ("COND: BSTOP; cond: BSTART COND, COND", "BSTOP; BSTART COND, -2"),
        ("a0: BSTOP; A0: hl.addi a0, A0 - a0, ->a0", "BSTOP; hl.addi a0, 4, ->a0"),
        ("BSTART.ICALL back, ->ra; back: c.setret back + 4", "BSTART.ICALL 1, ->ra; c.setret 2, ->ra"),
        ("C.BSTOP; lw.pcr [x], ->t; C.BSTOP; x:", "C.BSTOP; lw.pcr [2], ->t; C.BSTOP"),
        ("x: hl.liu x + 1, ->t; lui x, ->t; addtpc . + 8192, ->t", "hl.liu 0x10001, ->t; lui 16, ->t; addtpc 2, ->t"),
        ("x: hl.ldi [zero, x], ->t; hl.sdi.u a0, [zero, x]", "hl.ldi [zero, 0x2000], ->t; hl.sdi.u a0, [zero, 65536]"),
        ("x = 0x12ff8; lui %hi(x), ->t; ldi [t#1, %lo(x)], ->t", "lui 0x12, ->t; ldi [t#1, 0x1ff], ->t"),
        (".set N, 1; j N; .set N, N + 1; j N; .set N, 7", "j 1; j 2"),
        (".equ SIZE, end - start; start: c.movi SIZE, ->t; end:", "c.movi 2, ->t"),
        ("N = 3; add a0, a1.sw << N, ->t; B.DIM LB0=N*2", "add a0, a1.sw<<3, ->t; B.DIM LB0=6"),
        ("N = 3; setc.eqi a0, N<<20; setc.eqi a0, 1+N<<2", "setc.eqi a0, 3<<20; setc.eqi a0, 13"),
        ("N = 8; FENTRY [ra ~ s0], sp!, 2*N; bxu a0, 0, N, ->t", "FENTRY [ra ~ s0], sp!, 16; bxu a0, 0, 8, ->t"),
        ("ID = 1; ssrget ID, ->t; addi a0, ',', ->t # why", "ssrget 1, ->t; addi a0, 44, ->t"),
        ("C.BSTOP; .p2align 3; 0x0000", "C.BSTOP" + "; c.movr zero, ->zero" * 3 + "; 0x0000"),
        ("j x; .section .text.cold; x: BSTOP; .text; C.BSTOP", "j 3; C.BSTOP; BSTOP"),
        (".globl f; .type f,@function; f: .cfi_startproc; BSTOP; .size f, .-f", "BSTOP"),
        ('BSTOP; .section ".note.GNU-stack","",@progbits; .byte 1', "BSTOP"),
    ],
)
def test_a_program_gives_the_words_of_its_literal_twin(source, same):
    assert code(source) == literal(same)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("B.IOR [zero, sp, a1], ->x0", "B.IOR zero, sp, a1, ->x0"),
        ("B.IOR [], ->x0; B.IOR[a0]", "B.IOR ->x0; B.IOR a0"),
        ("C.BSTART; BSTART; BSTART.SYS", "C.BSTART.STD FALL; BSTART.STD FALL; BSTART.SYS FALL"),
        ("C.BSTART RET; C.BSTART.STD COND, 4", "C.BSTART.STD RET; C.BSTART COND, 4"),
        ("setret 4; c.break 1", "setret 4, ->ra; c.ebreak 1"),
        ("B.DATR ND2DN.normal, cmode2, rmode3; B.DATR normal", "B.DATR ND2DN, cmode=2, rmode=3; B.DATR NORM"),
        ("B.IOT mask=1111, last, ->t<2 KB>", "B.IOT mask=1111, <last>, ->T<2KB>"),
        ("swapw.aq [a0, 0], a1, ->t", "swapw.aq [a0], a1, ->t"),
        ("add t#1, u#2, ->t # 3; BSTOP\n#1 BSTOP", "add t#1, u#2, ->t"),
        ("add a0, /* a1;\n */ a2, ->t // it's #1", "add a0, a2, ->t"),
    ],
)
def test_other_spellings(theirs, ours):
    assert literal(theirs) == code(theirs) == literal(ours)


def test_byte_offsets_count_bytes_only_where_elements_are_counted():
    source = "ldi [a0, 16000], ->t; c.swi t#1, [sp, -8]; ldi.u [a0, 3], ->t; lw.pcr [4], ->t; j 4"
    same = "ldi [a0, 2000], ->t; c.swi t#1, [sp, -2]; ldi.u [a0, 3], ->t; lw.pcr [4], ->t; j 4"
    assert code(source, byte_offsets=True) == literal(same)
    with pytest.raises(AssemblyError, match="not a multiple of 8"):
        code("ldi [a0, 4], ->t", byte_offsets=True)


@pytest.mark.parametrize(
    ("source", "data"),
    [
        (".byte 1, -1, 255, 'a', '\\n', '#'", b"\1\xff\xffa\n#"),
        (".half 0x102; .short -2; .word 3; .long 4; .dword -1", struct.pack("<hhiiq", 0x102, -2, 3, 4, -1)),
        (".quad ., 0xffffffffffffffff", struct.pack("<qq", ORIGIN, -1)),
        (".byte 1 + 2 << 3, 1 + 2 & 2, -7 / 2, -7 % 2, (1 + 2) * 3, -1 >> 60", bytes([17, 3, 253, 255, 9, 15])),
        (".byte 1 < 2, 1 && 2, !5, ~1, - -1, 8 - 2 - 1, 0b11", bytes([255, 1, 0, 254, 1, 5, 3])),
        (".float 1.5, -inf, 0x1.8p1; .double 0.1", struct.pack("<fffd", 1.5, float("-inf"), 3, 0.1)),
        (".float 1.00000005960464477539062500000001", struct.pack("<I", 0x3F80_0001)),
        (r'.ascii "a;b # c // d", "\"\\\x41\101\0"; .asciz "é"', b'a;b # c // d"\\AA\0\xc3\xa9\0'),
        (".zero 2; .space 2, 7; .fill 2, 2, 0x102; .fill 1", b"\0\0\7\7\2\1\2\1\0"),
        (".byte 1; .align 4, 9; .byte 2; .balign 8, 9, 2; .p2align 1, 8", b"\1\x09\x09\x09\2\x08"),
        ("x: .byte 1; .org 3, 9; .org x + 4; . = . + 1; .zero 6 - (. - x)", b"\1\x09\x09\0\0\0"),
        (".byte 1; .pushsection .data; .byte 2; .popsection; .data; .previous; .byte 3", b"\1\3"),
    ],
)
def test_data(source, data):
    assert code(source) == data


def test_sections_symbols_and_entry():
    program = assemble_program(
        """
        .bss;  buffer: .zero 5; .comm shared, 4, 16
        .data; .globl pointer; pointer: .word buffer
        .section .rodata.str1.1,"aMS",@progbits,1; .Ltext: .asciz "x"
        .text; 1: BSTOP; _start: BSTOP; LESS = -1
        """,
        origin=0x102,
    )
    assert [tuple(section) for section in program.sections.values()] == [
        (".text", 0x102, literal("BSTOP; BSTOP"), 8),
        (".rodata", 0x1000, b"x\0", 2),
        (".data", 0x2000, struct.pack("<I", 0x3000), 4),
        (".bss", 0x3000, b"", 20),
    ]
    assert program.entry == 0x106
    assert program.symbols == {
        "buffer": Symbol(0x3000, ".bss", False),
        "shared": Symbol(0x3010, ".bss", False),
        "pointer": Symbol(0x2000, ".data", True),
        "_start": Symbol(0x106, ".text", False),
        "LESS": Symbol(2**64 - 1, None, False),
    }


@pytest.mark.parametrize("origin", [0x100, 0x102])
@pytest.mark.parametrize(
    ("source", "where"),
    [
        ("j x", "tpc"),
        *((f"{start} DIRECT, x; BSTOP", "tpc") for start in ("BSTART", "C.BSTART", "BSTART.STD", "BSTART.FP")),
        *((f"{start} COND, x; setc.eq a0, a0; BSTOP", "tpc") for start in ("BSTART", "C.BSTART", "BSTART.STD")),
        ("BSTART.CALL x, . + 4, ->ra; BSTOP", "tpc"),
        ("BSTART.CALL ., x, ->ra", "ra"),
        ("BSTART.STD FALL; BSTART.ICALL x, ->ra", "ra"),
        *((f"{prefix}setret x, ->ra", "ra") for prefix in ("", "c.", "hl.")),
        *((f"{load}.pcr [x], ->a0", "a0") for load in ("lw", "ld", "hl.lhu")),
        ("hl.liu x, ->t; sw.pcr t#1, [x + 8]; hl.lwi [zero, x + 8], ->a0", "a0"),
        ("hl.liu x, ->t; hl.sd.pcr t#1, [x + 8]; ldi [t#1, 1], ->a0", "a0"),
        ("addtpc %tpcrel_hi(x), ->t; addi t#1, %tpcrel_lo(x), ->a0", "a0"),
        ("y = . - 200; 1: hl.addtpc %tpcrel_hi(y), ->t; addi t#1, %tpcrel_lo(1b), ->t; addi t#1, x - y, ->a0", "a0"),
    ],
)
def test_on_the_model_a_label_leads_to_its_own_address(source, where, origin):
    program = assemble_program(f"{source}; end: .balign 8; x: .quad x", origin=origin)
    data = program.sections[".text"].data
    words = words_of(data[: program.symbols["end"].value - origin])
    outcome = run(State(tpc=origin, memory=Memory({origin: data})), words)
    reached = outcome.state.tpc if where == "tpc" else outcome.state.gpr[GPR_NUMBERS[where]]
    assert (outcome.fault, reached) == (None, program.symbols["x"].value)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("  ^addd a0, a1, ->a2", "unknown mnemonic 'ADDD'"),
        ("x: add a0,  ^A9, ->a2", "not a register"),
        ("bxu a0, 0, ^0, ->a1", "imml takes 1 to 64"),
        ("addi a0, N, ->^a9; N = 1", "not a register"),
        ("addi a1, ^a1, ->a1", "is a register"),
        ("B.IOT T#1, ^T#17, mask=1111", "T#1 to N#16"),
        ("B.DATR Max, ^Most", "not a value"),
        ("BSTOP\r\n\t/* a\n */ j 4 + ^nowhere", "'nowhere' is not defined"),
        ("loop: j ^Loop", "not defined"),
        ("j ^1b; 1:", "no label 1: above"),
        ("1: j ^1f", "no label 1: below"),
        ("x: ^x: BSTOP", "already defined"),
        ("x: .set ^x, 1", "already defined"),
        ("C.BSTART DIRECT, ^x; .zero 4094; x:", "4,096 bytes from 0x10000, which is out of range"),
        ("x: BSTOP; setret ^x", "-4 bytes from 0x10004, which is out of range"),
        ("j ^x; .byte 0; x:", "not a multiple of 2"),
        ("lw.pcr [^x], ->t; C.BSTOP; x:", "not a multiple of 4"),
        ("addtpc ^x, ->t; x:", "write addtpc %tpcrel_hi"),
        ("x: addi a0, ^x, ->t", "0x10000, which is out of range"),
        ("x: j ^x & ~3", "neither an offset nor an address"),
        ("x: addi a0, ^%tpcrel_lo(x), ->t", "follows no addtpc"),
        ("x: addtpc ^%hi(x), ->t", "does not belong"),
        ("x: lui ^%got(x), ->t", "not %got"),
        (".byte 1; ^BSTOP; BSTOP", "even address"),
        (".byte 1, ^256", "does not fit in 8 bits"),
        (".half ^x; x:", "does not fit in 16 bits"),
        (".word 1 ^2", "expected an operator or a comma"),
        (".word 1,^", "expected a number"),
        (".word (1^", r"expected \)"),
        (".word ^010", "leading zeros"),
        (".quad ^0x10000000000000000", "more than 64 bits"),
        (".word ^1 / 0", "division by zero"),
        (".word ^1 << (1 << 60)", "a shift is by 0 to 63"),
        (".float ^1e39", "too large"),
        ('.ascii ^"a', "double quotes"),
        (r'.ascii ^"\q"', "not the escape"),
        ("a = ^a + 1", "in terms of itself"),
        (".zero ^N; N = 1", "not defined above"),
        (".zero ^-1", "0 or more"),
        ("^.zero 1<<60", "the limit is 64 MiB"),
        (".zero 60<<20; .bss; ^.fill 1<<20, 8", "the limit is 64 MiB"),
        ("^.p2align 60", "at most 64 MiB"),
        (".align ^3", "not a power of two"),
        (".word 1; .org ^2", "cannot move back"),
        (".bss; ^.byte 1", "only zeros"),
        ("^.section .mine", "needs flags"),
        ("^.macro m", "not supported"),
        ("BSTOP ^/* a", r"no \*/"),
        ("BSTOP #if only\n^#if 0\nBSTOP\n#endif", "run cpp first"),
        ("^" + "BSTOP " * 1000, "at most 4,096 characters"),
    ],
)
def test_a_mistake_is_named_with_its_line_and_column(source, cause):
    before = source[: source.index("^")].split("\n")
    [problem] = problems(source.replace("^", ""))
    assert problem[:2] == (len(before), len(before[-1]) + 1)
    assert re.search(cause, problem.cause)


def test_several_mistakes_come_in_order_up_to_a_limit():
    assert [problem.line for problem in problems("j x\nBSTOP\nbad\n.byte 999")] == [1, 3, 4]
    assert len(problems("bad\n" * 1000)) == MAX_PROBLEMS


def test_a_mistake_among_bare_instructions_has_its_place():
    with pytest.raises(AssemblyError, match=r"^2:17: cannot assemble 'addi a0, 4096, ->t': uimm12") as caught:
        assemble("BSTOP // a\nBSTOP; addi a0, 4096, ->t")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column) == (2, 17)


def test_long_chains_and_deep_nesting_need_no_deep_stack():
    chain = "".join(f"n{n} = n{n + 1} + 1\n" for n in range(5000))
    assert code(f".half n0, {'(' * 2000}1{')' * 2000}\n{chain}n5000 = 0") == struct.pack("<hh", 5000, 1)


_RELATIVE = [form for form in PTO.forms if any(field.anchor for field in form.shape.fields)]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=True))
def test_disassembly_with_names_for_its_numbers_assembles_to_the_same_bytes(random):
    origin = address = 2 * random.randrange(2**40, 2**41)
    lines, definitions, expected = [], [], b""
    for n in range(20):
        form = random.choice(random.choice([PTO.forms, _RELATIVE]))
        word = form.encode({field.name: legal_code(random, field) for field in form.shape.fields})
        line = disassemble(word)
        numbers = form.shape.syntax.numbers(form.mnemonic, line) if hasattr(form.shape.syntax, "numbers") else {}
        for field, place in reversed(numbers.items()):
            name, value = f"Name{len(definitions)}", line[place]
            if field.anchor:
                value = f"at0 + {field.anchor.at(address) + field.meaning(field.extract(word.bits)) - origin}"
            if not line[place][0].isalpha():
                definitions.append(f"{name} = {value}")
                line = line[: place.start] + name + line[place.stop :]
        lines.append(f"at{n}: {line}")
        expected += word.bits.to_bytes(word.size, "little")
        address += word.size
    assert code("\n".join(lines + definitions), origin=origin) == expected


_GAPS = " ", "\t", "   ", "\xa0", " /* ; # */ "
_ENDS = "\n", "\r\n", "\r", ";", " ;\n\n", " # don't; BSTOP\n", '// "a\u2028BSTOP\fBSTOP\r\n', "/*\nBSTOP */\n"


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=True))
def test_spacing_comments_line_ends_and_letter_case_change_no_word(random):
    forms = random.choices(PTO.forms, k=10)
    words = [form.encode({field.name: legal_code(random, field) for field in form.shape.fields}) for form in forms]
    source = ""
    for word in words:
        line = random.choice([str.upper, str.lower])(" " + disassemble(word))
        source += re.sub(" ", lambda _: random.choice(_GAPS), line) + random.choice(_ENDS)
    assert assemble(source) == words
    assert code(source) == b"".join(word.bits.to_bytes(word.size, "little") for word in words)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.randoms(use_true_random=True))
def test_each_label_is_aligned_and_at_its_own_data_in_any_order_of_sections(random):
    lines, items = [], []
    for n in range(12):
        section = random.choice([".text", ".text.late", ".rodata", ".data", ".data.more"])
        alignment, other, data = 1 << random.randrange(14), random.randrange(12), random.randbytes(random.randrange(9))
        lines.append(f".section {section}; .balign {alignment}; d{n}: .quad d{other}; .byte {str(list(data))[1:-1]}")
        items.append((alignment, other, data))
    program = assemble_program("\n".join(lines), origin=2 * random.randrange(2**20))
    for n, (alignment, other, data) in enumerate(items):
        address, name, _ = program.symbols[f"d{n}"]
        section = program.sections[name]
        assert address % alignment == 0
        pointer = struct.pack("<Q", program.symbols[f"d{other}"].value)
        assert section.data.startswith(pointer + data, address - section.address)


_DIRECTIVES = ".byte .quad .float .ascii .zero .fill .align .p2align .org .set .comm .section .popsection .bss .data"
_TOKENS = "x x: 1: 1b 1f 0 7 -1 0x 0x0000 1e999 1<<60 /* */ %lo( %tpcrel_lo( ->t a0 t#1 j lui setret B.DIM B.IOR"
_PIECES = [
    *"\n\n\n;;,,:=()[]+-*/%~'\"\\#.<> \t\0\x85\udc80\u0663\xb2\u0130",
    *_DIRECTIVES.split(),
    *_TOKENS.split(),
    *("lwi [a0, x], ->t", "addtpc %tpcrel_hi(x), ->t", "setc.eqi a0,", "9" * 5000),
]


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(_PIECES) | st.text(max_size=2), max_size=8), st.sampled_from(["", " "]))
def test_any_text_is_assembled_or_refused_at_a_place_in_it(pieces, space):
    source = space.join(pieces)
    lines = re.split(r"\r\n?|\n", source)
    for assembler in assemble, assemble_program:
        found = ()
        try:
            assembler(source)
        except AssemblyError as error:
            found = error.problems
        assert all(1 <= column <= len(lines[line - 1]) + 1 for line, column, _ in found)
