id: PTO-AVS-SCALAR-HL-REMW-ORDER-002
summary: HL.REMW writes the quotient last
instruction: HL.REMW
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
cases:
- name: both results to one register
  given: {a0: 0xaf77c202e54a5823, a1: 0x59fa, x3: -91}
  run: hl.remw a0, a1, ->x3, x3
  expect: {x3: 0xffffffffffffb402}
- name: both results to one queue
  given: {a0: 0x6c2edeca4a97a7d, a1: 0x569e}
  run: hl.remw a0, a1, ->t, t
  expect: {t: [0xfffffffffffef20d, 0xffffffffffffb877]}
