id: PTO-AVS-AGU-HL-LBI-PO-EXEC-001
summary: HL.LBI.PO moves the right bytes
instruction: HL.LBI.PO
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x57f, memory: {0x57d: e0e580b378}}
  run: hl.lbi.po [a0, 10], ->a1, a2
  expect: {a1: -128, a2: 0x589}
- name: the largest
  given: {a0: 0x880, memory: {0x87e: 97907f9b21}}
  run: hl.lbi.po [a0, -6], ->a1, a2
  expect: {a1: 127, a2: 0x87a}
- name: mixed bytes
  given: {a0: 0x450, memory: {0x44e: 82319dfc97}}
  run: hl.lbi.po [a0, 4], ->a1, a2
  expect: {a1: -99, a2: 0x454}
- name: zero, from address 0
  run: hl.lbi.po [a0, 3], ->a1, a2
  expect: {a1: 0, a2: 3}
