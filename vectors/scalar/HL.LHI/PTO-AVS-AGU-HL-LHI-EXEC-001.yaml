id: PTO-AVS-AGU-HL-LHI-EXEC-001
summary: HL.LHI moves the right bytes
instruction: HL.LHI
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x7d2, memory: {0x7bc: 384100802023}}
  run: hl.lhi [a0, -10], ->a1
  expect: {a1: 0xffffffffffff8000}
- name: the largest
  given: {a0: 0xad8, memory: {0xabe: e360ff7f31af}}
  run: hl.lhi [a0, -12], ->a1
  expect: {a1: 0x7fff}
- name: mixed bytes
  given: {a0: 0xa4c, memory: {0xa34: 076298b8773c}}
  run: hl.lhi [a0, -11], ->a1
  expect: {a1: 0xffffffffffffb898}
- name: zero, from address 0
  given: {a0: -28}
  run: hl.lhi [a0, 14], ->a1
  expect: {a1: 0}
