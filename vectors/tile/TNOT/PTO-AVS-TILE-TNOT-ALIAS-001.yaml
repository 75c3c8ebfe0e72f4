id: PTO-AVS-TILE-TNOT-ALIAS-001
summary: "TNOT: aliases"
instruction: TNOT
origin: avs fill, with the model's results
rule: "A result is a new tile: the sources are read as they were, and stay so"
run: BSTART.VEC TNOT, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
cases:
- name: every operand in one hand
  given: {tiles: {T#1: S16 | -29 -23 -32 | 8 -16 51}}
  expect: {tiles: {T#2: S16 | 28 22 31 | -9 15 -52}}
- name: its own result
  breaks: source-allocated
  expect: {fault: TileLegality}
