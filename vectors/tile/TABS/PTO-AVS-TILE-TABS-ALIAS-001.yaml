id: PTO-AVS-TILE-TABS-ALIAS-001
summary: "TABS: aliases"
instruction: TABS
origin: avs fill, with the model's results
rule: "A result is a new tile: the sources are read as they were, and stay so"
run: BSTART.VEC TABS, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
cases:
- name: every operand in one hand
  given: {tiles: {T#1: S16 | 14 29 -23 | -38 -52 28}}
  expect: {tiles: {T#2: S16 | 14 29 23 | 38 52 28}}
- name: its own result
  breaks: source-allocated
  expect: {fault: TileLegality}
