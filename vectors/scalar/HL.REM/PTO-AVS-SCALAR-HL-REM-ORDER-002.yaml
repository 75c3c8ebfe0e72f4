id: PTO-AVS-SCALAR-HL-REM-ORDER-002
summary: HL.REM writes the quotient last
instruction: HL.REM
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
cases:
- name: both results to one register
  given: {a0: 0x6834f2d80badf971, a1: 0x5fe3, x3: -91}
  run: hl.rem a0, a1, ->x3, x3
  expect: {x3: 0x1163692bc72bd}
- name: both results to one queue
  given: {a0: 0x8c107bab61a2f6fd, a1: 0x6dbb}
  run: hl.rem a0, a1, ->t, t
  expect: {t: [0xfffef18601d5d214, 0xfffffffffffffe61]}
