id: PTO-AVS-AGU-HL-LHUIP-EXEC-001
summary: HL.LHUIP moves the right bytes
instruction: HL.LHUIP
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x918, memory: {0x8fc: 35390080ff7f0e8e}}
  run: hl.lhuip [a0, -13], ->a1, a2
  expect: {a1: 0x8000, a2: 0x7fff}
- name: the largest
  given: {a0: 0xa34, memory: {0xa3e: 17daff7f00807781}}
  run: hl.lhuip [a0, 6], ->a1, a2
  expect: {a1: 0x7fff, a2: 0x8000}
- name: mixed bytes
  given: {a0: 0x4b2, memory: {0x4a6: 0122539da2556c37}}
  run: hl.lhuip [a0, -5], ->a1, a2
  expect: {a1: 0x9d53, a2: 0x55a2}
- name: zero, from address 0
  given: {a0: 8}
  run: hl.lhuip [a0, -4], ->a1, a2
  expect: {a1: 0, a2: 0}
