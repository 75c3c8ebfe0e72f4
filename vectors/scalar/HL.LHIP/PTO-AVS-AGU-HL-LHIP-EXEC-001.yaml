id: PTO-AVS-AGU-HL-LHIP-EXEC-001
summary: HL.LHIP moves the right bytes
instruction: HL.LHIP
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x4b8, memory: {0x4bc: 56d50080ff7f3d98}}
  run: hl.lhip [a0, 3], ->a1, a2
  expect: {a1: 0xffffffffffff8000, a2: 0x7fff}
- name: the largest
  given: {a0: 0x54a, memory: {0x53e: 8883ff7f00803b5d}}
  run: hl.lhip [a0, -5], ->a1, a2
  expect: {a1: 0x7fff, a2: 0xffffffffffff8000}
- name: mixed bytes
  given: {a0: 0xa02, memory: {0x9ee: 76d3d8a3406439b6}}
  run: hl.lhip [a0, -9], ->a1, a2
  expect: {a1: 0xffffffffffffa3d8, a2: 0x6440}
- name: zero, from address 0
  given: {a0: -28}
  run: hl.lhip [a0, 14], ->a1, a2
  expect: {a1: 0, a2: 0}
