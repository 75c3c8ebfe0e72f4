id: PTO-AVS-AGU-HL-LH-PO-EXEC-001
summary: HL.LH.PO moves the right bytes
instruction: HL.LH.PO
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lh.po [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x8fe, a1: -2, memory: {0x8fc: 9e9b0080dd3e}}
  expect: {a2: 0xffffffffffff8000, a3: 0x8fc}
- name: the largest
  given: {a0: 0x6c0, a1: -5, memory: {0x6be: 5191ff7f9dc1}}
  expect: {a2: 0x7fff, a3: 0x6bb}
- name: mixed bytes
  given: {a0: 0x6b4, a1: -10, memory: {0x6b2: b9dcc4b9a318}}
  expect: {a2: 0xffffffffffffb9c4, a3: 0x6aa}
- name: zero, from address 0
  given: {a1: 7}
  expect: {a2: 0, a3: 7}
