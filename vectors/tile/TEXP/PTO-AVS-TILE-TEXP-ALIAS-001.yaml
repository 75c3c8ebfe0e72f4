id: PTO-AVS-TILE-TEXP-ALIAS-001
summary: "TEXP: aliases"
instruction: TEXP
origin: avs fill, with the model's results
rule: "A result is a new tile: the sources are read as they were, and stay so"
run: BSTART.SFU TEXP, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
cases:
- name: every operand in one hand
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.25 0.75 3 | -2.5 2 3.5}}
  expect: {flags: inexact, tiles: {T#2: FP16 ulps=1 | 3.49 2.117 20.08 | 0.0821 0x4764 33.125}}
- name: its own result
  breaks: source-allocated
  expect: {fault: TileLegality}
