id: PTO-AVS-AGU-HL-LBIP-EXEC-001
summary: HL.LBIP moves the right bytes
instruction: HL.LBIP
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x80c, memory: {0x7fd: f833807fa847}}
  run: hl.lbip [a0, -13], ->a1, a2
  expect: {a1: -128, a2: 127}
- name: the largest
  given: {a0: 0x9f5, memory: {0x9fe: 4ff37f80263b}}
  run: hl.lbip [a0, 11], ->a1, a2
  expect: {a1: 127, a2: -128}
- name: mixed bytes
  given: {a0: 0x534, memory: {0x52a: 8557836be09b}}
  run: hl.lbip [a0, -8], ->a1, a2
  expect: {a1: -125, a2: 107}
- name: zero, from address 0
  given: {a0: -4}
  run: hl.lbip [a0, 4], ->a1, a2
  expect: {a1: 0, a2: 0}
