id: PTO-AVS-AGU-HL-LHUP-EXEC-001
summary: HL.LHUP moves the right bytes
instruction: HL.LHUP
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lhup [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x4ca, a1: -12, memory: {0x4bc: c3eb0080ff7faa56}}
  expect: {a2: 0x8000, a3: 0x7fff}
- name: the largest
  given: {a0: 0x88f, a1: -15, memory: {0x87e: edc2ff7f00801518}}
  expect: {a2: 0x7fff, a3: 0x8000}
- name: mixed bytes
  given: {a0: 0x594, a1: 14, memory: {0x5a0: 8c27b1b06d495f9c}}
  expect: {a2: 0xb0b1, a3: 0x496d}
- name: zero, from address 0
  given: {a0: -1, a1: 1}
  expect: {a2: 0, a3: 0}
