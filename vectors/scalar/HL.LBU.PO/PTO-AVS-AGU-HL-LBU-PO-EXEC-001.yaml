id: PTO-AVS-AGU-HL-LBU-PO-EXEC-001
summary: HL.LBU.PO moves the right bytes
instruction: HL.LBU.PO
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lbu.po [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x9ff, a1: 5, memory: {0x9fd: 5ed980f9e2}}
  expect: {a2: 0x80, a3: 0xa04}
- name: the largest
  given: {a0: 0x940, a1: 11, memory: {0x93e: d9537f9c61}}
  expect: {a2: 127, a3: 0x94b}
- name: mixed bytes
  given: {a0: 0x4d9, a1: -15, memory: {0x4d7: f719ad28b1}}
  expect: {a2: 0xad, a3: 0x4ca}
- name: zero, from address 0
  given: {a1: 13}
  expect: {a2: 0, a3: 13}
