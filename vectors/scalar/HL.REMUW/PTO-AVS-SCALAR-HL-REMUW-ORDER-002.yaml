id: PTO-AVS-SCALAR-HL-REMUW-ORDER-002
summary: HL.REMUW writes the quotient last
instruction: HL.REMUW
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
cases:
- name: both results to one register
  given: {a0: 0x947c7b74de086bbc, a1: 0x7f1f, x3: -91}
  run: hl.remuw a0, a1, ->x3, x3
  expect: {x3: 0x1bf22}
- name: both results to one queue
  given: {a0: 0xc0a9cf2f33455825, a1: 0x6f22}
  run: hl.remuw a0, a1, ->t, t
  expect: {t: [0x761a, 0x62b1]}
