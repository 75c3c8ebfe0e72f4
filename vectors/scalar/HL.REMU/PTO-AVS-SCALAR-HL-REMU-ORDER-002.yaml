id: PTO-AVS-SCALAR-HL-REMU-ORDER-002
summary: HL.REMU writes the quotient last
instruction: HL.REMU
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
cases:
- name: both results to one register
  given: {a0: 0x4fe4a432c0ceec51, a1: 0x4693, x3: -91}
  run: hl.remu a0, a1, ->x3, x3
  expect: {x3: 0x121cda4fc65f2}
- name: both results to one queue
  given: {a0: 0xf29be5aa26a596c1, a1: 0x74d9}
  run: hl.remu a0, a1, ->t, t
  expect: {t: [0x2138760e7be40, 0x5281]}
