id: PTO-AVS-AGU-HL-LHUI-PO-EXEC-001
summary: HL.LHUI.PO moves the right bytes
instruction: HL.LHUI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
given: {a1: -91, a2: -91}
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
cases:
- name: the smallest
  given: {a0: 0x8d8, memory: {0x8d6: 63140080655b}}
  run: hl.lhui.po [a0, 2], ->a1, a2
  expect: {a1: 0x8000, a2: 0x8dc}
- name: the largest
  given: {a0: 0x488, memory: {0x486: db34ff7ffd5e}}
  run: hl.lhui.po [a0, -11], ->a1, a2
  expect: {a1: 0x7fff, a2: 0x472}
- name: mixed bytes
  given: {a0: 0x922, memory: {0x920: 8d05178d2e83}}
  run: hl.lhui.po [a0, 12], ->a1, a2
  expect: {a1: 0x8d17, a2: 0x93a}
