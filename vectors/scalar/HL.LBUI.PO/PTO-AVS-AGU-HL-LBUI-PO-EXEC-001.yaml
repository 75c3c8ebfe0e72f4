id: PTO-AVS-AGU-HL-LBUI-PO-EXEC-001
summary: HL.LBUI.PO moves the right bytes
instruction: HL.LBUI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a1: -91, a2: -91}
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
cases:
- name: the smallest
  given: {a0: 0x522, memory: {0x520: 47f4803d16}}
  run: hl.lbui.po [a0, 5], ->a1, a2
  expect: {a1: 0x80, a2: 0x527}
- name: the largest
  given: {a0: 0xa32, memory: {0xa30: f06e7fca15}}
  run: hl.lbui.po [a0, 8], ->a1, a2
  expect: {a1: 127, a2: 0xa3a}
- name: mixed bytes
  given: {a0: 0x7cb, memory: {0x7c9: 90d29aea13}}
  run: hl.lbui.po [a0, 4], ->a1, a2
  expect: {a1: 0x9a, a2: 0x7cf}
