id: PTO-AVS-TILE-TNEG-ALIAS-001
summary: "TNEG: aliases"
instruction: TNEG
origin: avs fill, with the model's results
rule: "A result is a new tile: the sources are read as they were, and stay so"
run: BSTART.VEC TNEG, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
cases:
- name: every operand in one hand
  given: {tiles: {T#1: S16 | 14 10 13 | -50 15 -39}}
  expect: {tiles: {T#2: S16 | -14 -10 -13 | 50 -15 39}}
- name: its own result
  breaks: source-allocated
  expect: {fault: TileLegality}
