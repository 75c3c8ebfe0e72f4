"""ELF files as other tools and the model read them."""

import json
import shutil
import subprocess

import pytest
from checkout import UPSTREAM
from elftools.elf.elffile import ELFFile
from hypothesis import given, settings
from hypothesis import strategies as st

from avs.dut_adapters.elf.canary import canary_programs
from avs.dut_adapters.elf.code import word_bytes
from avs.dut_adapters.elf.image import Access, Image, Segment
from avs.dut_adapters.elf.platform import Platform
from avs.dut_adapters.elf.reader import ElfError, read_elf
from avs.dut_adapters.elf.writer import write_elf
from avs.model import assemble

IDENTITY = UPSTREAM / "pto-isa-0583-abi-vectors.json"
FINISH = "lui 0x10009, ->a0; lui 5, ->a1; addi a1, 0x555, ->a1; swi a1, [a0, 0]"


def executable(source):
    text = b"".join(map(word_bytes, assemble(source)))
    return write_elf(Image(0x1000, [Segment(".text", 0x1000, text, len(text), Access.READ | Access.EXECUTE)], {}))


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("canaries")
    for name, program in canary_programs(Platform()):
        (folder / name).write_bytes(write_elf(program.image))
    return sorted(folder.iterdir())


@pytest.mark.skipif(not shutil.which("readelf"), reason="needs binutils")
def test_readelf_has_no_warning(files):
    report = subprocess.run(["readelf", "--all", "--enable-checks", *files], capture_output=True, text=True, check=True)
    assert report.stderr == ""
    assert report.stdout.count("cross_model_stop") == len(files)


def test_a_file_keeps_the_conventions(files):
    with files[0].open("rb") as stream:
        file = ELFFile(stream)
        assert (file.elfclass, file.little_endian, file["e_type"], file["e_machine"]) == (64, True, "ET_EXEC", 0xE9)
        symbols = {symbol.name: symbol for symbol in file.get_section_by_name(".symtab").iter_symbols()}
        size, section = symbols["cross_model_result_size"], file.get_section_by_name(".note.pto.isa")
        assert (size["st_shndx"], size["st_value"]) == ("SHN_ABS", symbols["cross_model_result"]["st_size"])
        assert (section["sh_flags"], section["sh_addralign"], section.data()[8:16]) == (2, 4, b"\1\0\0\0PTO\0")
        (note,) = section.iter_notes()
    if not IDENTITY.exists():
        pytest.skip("the published identity is not here")
    published = json.loads(IDENTITY.read_text())
    fields = {key: published[key] for key in published["elf_identity"]["descriptor_fields"]}
    assert note["n_descdata"].decode() == json.dumps(fields, sort_keys=True, separators=(",", ":"))


SMALL = executable(FINISH)
DAMAGE = st.lists(st.tuples(st.integers(0, len(SMALL) - 1), st.sampled_from([b"\0", b"\1", b"\x7f", b"\xff" * 8])))


@settings(derandomize=True, deadline=None, max_examples=400)
@given(DAMAGE, st.none() | st.integers(0, len(SMALL)))
def test_a_damaged_file_is_read_or_refused_with_a_message(damage, length):
    data = bytearray(SMALL)
    for offset, patch in damage:
        data[offset : offset + len(patch)] = patch
    try:
        outcome = read_elf(bytes(data[:length])).segments
    except ElfError as error:
        outcome = str(error)
    assert outcome


@pytest.mark.parametrize(
    ("contents", "status", "message"),
    [
        (b"", 2, "not a well-formed ELF file"),
        (SMALL[:18] + b"\x3e" + SMALL[19:], 2, "EM_X86_64"),
        (SMALL.replace(b'"0.58.3"', b'"0.58.0"'), 2, "0.58.0"),
        (executable("0xfff0"), 1, "IllegalInstruction at 0x1000"),
        (executable("j 0"), 1, "not stopped after 100 instructions"),
        (executable(FINISH.replace("0x555", "0x333")), 1, "wrote 0x5333"),
    ],
    ids=["empty", "machine", "version", "fault", "loop", "finisher"],
)
def test_the_simulator_says_what_is_wrong(avs, tmp_path, contents, status, message):
    (tmp_path / "a.elf").write_bytes(contents)
    result = avs("simulate", tmp_path / "a.elf", "--max-steps", 100)
    assert result.exit_code == status
    assert message in result.output


def test_the_trace_shows_a_taken_bundle_ending_at_the_next_start(avs, tmp_path):
    (tmp_path / "a.elf").write_bytes(executable(f"C.BSTART DIRECT, 3; C.BSTART.STD FALL; 0xfff0; {FINISH}"))
    result = avs("simulate", tmp_path / "a.elf", "--trace", "-")
    assert result.exit_code == 0
    steps = [(line.split()[0], line.split()[2]) for line in result.output.splitlines()]
    assert steps[:3] == [("00001000", "C.BSTART"), ("00001002", "C.BSTART.STD"), ("00001006", "lui")]
