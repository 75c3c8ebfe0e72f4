id: PTO-AVS-AGU-HL-LBIP-EXEC-001
summary: HL.LBIP moves the right bytes
instruction: HL.LBIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a1: -91, a2: -91}
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
cases:
- name: the smallest
  given: {a0: 0x847, memory: {0x838: f833807fa847}}
  run: hl.lbip [a0, -13], ->a1, a2
  expect: {a1: -128, a2: 127}
- name: the largest
  given: {a0: 0xa1d, memory: {0xa26: 4ff37f80263b}}
  run: hl.lbip [a0, 11], ->a1, a2
  expect: {a1: 127, a2: -128}
- name: mixed bytes
  given: {a0: 0x534, memory: {0x52a: 8557836be09b}}
  run: hl.lbip [a0, -8], ->a1, a2
  expect: {a1: -125, a2: 107}
