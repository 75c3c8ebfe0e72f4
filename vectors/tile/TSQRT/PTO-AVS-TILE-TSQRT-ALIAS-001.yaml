id: PTO-AVS-TILE-TSQRT-ALIAS-001
summary: "TSQRT: aliases"
instruction: TSQRT
origin: avs fill, with the model's results
rule: "A result is a new tile: the sources are read as they were, and stay so"
run: BSTART.SFU TSQRT, FP16; C.B.DIMI 3, 2, 4; B.IOT T#1, mask=1111, <last>, ->T<128B>; BSTOP
cases:
- name: every operand in one hand
  tags: [numeric-profile]
  given: {tiles: {T#1: FP16 | 1.25 1.75 3.5 | 2.5 2 1.5}}
  expect: {flags: inexact, tiles: {T#2: FP16 | 1.118 1.323 1.871 | 1.581 1.414 1.225}}
- name: its own result
  breaks: source-allocated
  expect: {fault: TileLegality}
