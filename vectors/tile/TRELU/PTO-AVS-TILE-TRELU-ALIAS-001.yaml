id: PTO-AVS-TILE-TRELU-ALIAS-001
summary: "TRELU: aliases"
instruction: TRELU
origin: avs fill, with the model's results
rule: "A result is a new tile: the sources are read as they were, and stay so"
run: BSTART.VEC TRELU, S16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
cases:
- name: every operand in one hand
  given: {tiles: {T#1: S16 | 13 -39 10 | -40 46 -47}}
  expect: {tiles: {T#2: S16 | 13 0 10 | 0 46 0}}
- name: its own result
  breaks: source-allocated
  expect: {fault: TileLegality}
