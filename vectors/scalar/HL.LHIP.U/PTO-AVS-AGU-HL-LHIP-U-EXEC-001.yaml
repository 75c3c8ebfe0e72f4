id: PTO-AVS-AGU-HL-LHIP-U-EXEC-001
summary: HL.LHIP.U moves the right bytes
instruction: HL.LHIP.U
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x8f2, memory: {0x8fc: 376a0080ff7fd475}}
  run: hl.lhip.u [a0, 12], ->a1, a2
  expect: {a1: 0xffffffffffff8000, a2: 0x7fff}
- name: the largest
  given: {a0: 0x587, memory: {0x57e: fbafff7f00808ad8}}
  run: hl.lhip.u [a0, -7], ->a1, a2
  expect: {a1: 0x7fff, a2: 0xffffffffffff8000}
- name: mixed bytes
  given: {a0: 0x931, memory: {0x926: 4ecd9cbbb47be53b}}
  run: hl.lhip.u [a0, -9], ->a1, a2
  expect: {a1: 0xffffffffffffbb9c, a2: 0x7bb4}
- name: zero, from address 0
  given: {a0: 5}
  run: hl.lhip.u [a0, -5], ->a1, a2
  expect: {a1: 0, a2: 0}
