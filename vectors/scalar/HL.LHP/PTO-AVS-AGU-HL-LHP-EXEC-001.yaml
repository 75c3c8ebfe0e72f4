id: PTO-AVS-AGU-HL-LHP-EXEC-001
summary: HL.LHP moves the right bytes
instruction: HL.LHP
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lhp [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x989, a1: -11, memory: {0x97c: b1f30080ff7fe2d5}}
  expect: {a2: 0xffffffffffff8000, a3: 0x7fff}
- name: the largest
  given: {a0: 0x6be, a1: 2, memory: {0x6be: a982ff7f00801e47}}
  expect: {a2: 0x7fff, a3: 0xffffffffffff8000}
- name: mixed bytes
  given: {a0: 0x70f, a1: -7, memory: {0x706: a69141a6a960fe7d}}
  expect: {a2: 0xffffffffffffa641, a3: 0x60a9}
- name: zero, from address 0
  given: {a0: -5, a1: 5}
  expect: {a2: 0, a3: 0}
