import struct

import pytest
from checkout import CHECKOUT, code_blocks
from elftools.elf.elffile import ELFFile

EXAMPLE = CHECKOUT / "examples" / "program" / "prefix_sums.s"


def result_of(avs, folder, source, *options):
    (folder / "a.s").write_bytes(source)
    assert avs("asm", "a.s", "-o", "a.elf", *options).exit_code == 0
    assert avs("simulate", "a.elf", "a.bin").exit_code == 0
    return (folder / "a.bin").read_bytes()


@pytest.mark.parametrize(
    ("saved", "options"),
    [
        (lambda text: text, ()),
        (lambda text: text, ("--origin", "0x80000000")),
        (lambda text: b"\xef\xbb\xbf# caf\xe9\r\n" + text.replace(b"\n", b"\r\n"), ()),
    ],
)
def test_the_example_gives_its_sums(avs, empty_folder, saved, options):
    result = result_of(avs, empty_folder, saved(EXAMPLE.read_bytes()), *options)
    assert struct.unpack("<8i", result) == (3, 4, 8, 9, 4, 13, 15, 21)


def test_the_manuals_program_stops_at_the_end_of_its_code(avs, empty_folder):
    assert result_of(avs, empty_folder, code_blocks("assembly.md", "asm")[0].encode()) == struct.pack("<q", 55)


def test_symbols_are_in_the_symbol_table_with_the_local_ones_first(avs, tmp_path):
    source = ".globl g; g: BSTOP; .Lx: 1: N = 0x10000; .data; d: .byte 1; end:"
    (tmp_path / "a.s").write_text(source)
    avs("asm", tmp_path / "a.s", "-o", tmp_path / "a.elf")
    with (tmp_path / "a.elf").open("rb") as file:
        table = ELFFile(file).get_section_by_name(".symtab")
        symbols = [(one.name, one["st_value"], one["st_shndx"], one["st_info"].bind) for one in table.iter_symbols()]
    assert symbols[1 : table["sh_info"]] == [
        ("N", 0x10000, "SHN_ABS", "STB_LOCAL"),
        ("d", 0x11000, 2, "STB_LOCAL"),
        ("end", 0x11001, 2, "STB_LOCAL"),
    ]
    assert symbols[table["sh_info"] :] == [
        ("_start", 0x10000, 1, "STB_GLOBAL"),
        ("cross_model_stop", 0x10004, 1, "STB_GLOBAL"),
        ("g", 0x10000, 1, "STB_GLOBAL"),
    ]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (b"j x\n  .byte 300", "a.s:1:3: 'x' is not defined\na.s:2:9: 300 does not fit in 8 bits\n"),
        ("c.movi 1, \u2192t".encode(), "a.s:1:"),
        ("c.movi \u22121, ->t".encode(), "in place of U+2212 MINUS SIGN, write -"),
        ("BSTOP\nadd a0\uff0ca1, ->t".encode(), "in place of U+FF0C FULLWIDTH COMMA"),
        (b"BSTOP ; the end", "a semicolon ends a statement"),
        ("BSTOP".encode("utf-16"), "not text in UTF-8"),
        (b"# nothing", "no instruction"),
        (b"BSTOP; .data; _start: .word 0", "_start is not at an instruction"),
        (b"BSTOP; .data; cross_model_result: .word 0", "cross_model_result_size = . - cross_model_result"),
    ],
)
def test_a_wrong_source_leaves_the_output_as_it_was(avs, empty_folder, source, message):
    (empty_folder / "a.s").write_bytes(source)
    (empty_folder / "a.elf").write_text("earlier")
    result = avs("asm", "a.s", "-o", "a.elf")
    assert (result.exit_code, (empty_folder / "a.elf").read_text()) == (2, "earlier")
    assert message in result.stderr


@pytest.mark.parametrize("out", ["a.s", "link"])
def test_the_source_is_never_overwritten(avs, empty_folder, out):
    (empty_folder / "a.s").write_text("BSTOP")
    (empty_folder / "link").symlink_to("a.s")
    assert avs("asm", "a.s", "-o", out).exit_code == 2
    assert (empty_folder / "a.s").read_text() == "BSTOP"
