"""`avs check` on a long trace whose rows are as wide as those of a real core."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import AVS, Lab, Row, compared, goal

_PASSES = 30_000
_MOST_MICROSECONDS = 6.67
"""For a row: 150,000 a second."""
_PROGRAM = """
_start: C.BSTART.STD FALL
        hl.liu  {passes}, ->a2
        hl.liu  0x20000, ->a1
        C.BSTOP
loop:   C.BSTART COND, loop
        ldi     [a1, 0], ->t
        add     t#1, a2, ->t
        xor     t#1, a3, ->a3
        slli    a3, 3, ->u
        sdi     u#1, [a1, 0]
        mul     a3, a2, ->a4
        subi    a2, 1, ->a2
        setc.ne a2, zero
        C.BSTOP
cross_model_stop:
        C.BSTOP
"""
_OTHER_NAMES = (
    "seq slot core_id uop_uid parent_uid block_uid block_bid load_store_id is_bstart is_bstop op template_kind "
    "src0_valid src0_reg src0_data src1_valid src1_reg src1_data dst_valid dst_reg dst_data"
)
_OTHER_FIELDS = dict.fromkeys(_OTHER_NAMES.split(), 123456) | {"op_name": "OP_C_BSTART_STD", "template_kind": 0}
"""Those that LinxCore adds."""
_PARSE = "import json, sys\nfor line in open(sys.argv[1], 'rb'): json.loads(line)"


def check(lab: Lab) -> Iterator[Row]:
    (short, _), (long, count) = _traced(lab, passes=1), _traced(lab, passes=_PASSES)
    jobs = [lab.command(*AVS, "check", trace.with_suffix(".elf"), trace) for trace in (short, long)]
    parsers = [lab.command(AVS[0], "-c", _PARSE, trace) for trace in (short, long)]
    start, whole, parser_start, parsed = lab.best(*jobs, *parsers)
    ours, floor = whole.less(start).per(count), parsed.less(parser_start).per(count)
    row = compared("`avs check`, for each row of 39 fields", ours, "`json.loads` alone", floor)
    yield row._replace(goal=goal(ours.cpu * 1e6, _MOST_MICROSECONDS, " µs of CPU"))


def _traced(lab: Lab, passes: int) -> tuple[Path, int]:
    """A trace, which lies beside its program, and how many rows it has."""
    source, elf, narrow, trace = (lab.folder / f"{passes}.{kind}" for kind in ("s", "elf", "narrow", "jsonl"))
    source.write_text(_PROGRAM.format(passes=passes))
    lab.command(*AVS, "asm", source, "-o", elf)()
    lab.command(*AVS, "simulate", elf, "--commits", narrow)()
    lines = narrow.read_bytes().splitlines()
    with trace.open("w") as file:
        file.writelines(json.dumps(_OTHER_FIELDS | json.loads(line), separators=(",", ":")) + "\n" for line in lines)
    return trace, len(lines)
