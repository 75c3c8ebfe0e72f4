id: PTO-AVS-AGU-HL-LBUI-PO-EXEC-001
summary: HL.LBUI.PO moves the right bytes
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x4ff, memory: {0x4fd: 47f4803d16}}
  run: hl.lbui.po [a0, 5], ->a1, a2
  expect: {a1: 0x80, a2: 0x504}
- name: the largest
  given: {a0: 0xa00, memory: {0x9fe: f06e7fca15}}
  run: hl.lbui.po [a0, 8], ->a1, a2
  expect: {a1: 127, a2: 0xa08}
- name: mixed bytes
  given: {a0: 0x7cb, memory: {0x7c9: 90d29aea13}}
  run: hl.lbui.po [a0, 4], ->a1, a2
  expect: {a1: 0x9a, a2: 0x7cf}
- name: zero, from address 0
  run: hl.lbui.po [a0, -10], ->a1, a2
  expect: {a1: 0, a2: -10}
