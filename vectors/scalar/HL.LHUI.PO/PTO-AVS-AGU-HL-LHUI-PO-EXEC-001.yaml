id: PTO-AVS-AGU-HL-LHUI-PO-EXEC-001
summary: HL.LHUI.PO moves the right bytes
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x8be, memory: {0x8bc: 63140080655b}}
  run: hl.lhui.po [a0, 2], ->a1, a2
  expect: {a1: 0x8000, a2: 0x8c2}
- name: the largest
  given: {a0: 0x480, memory: {0x47e: db34ff7ffd5e}}
  run: hl.lhui.po [a0, -11], ->a1, a2
  expect: {a1: 0x7fff, a2: 0x46a}
- name: mixed bytes
  given: {a0: 0x922, memory: {0x920: 8d05178d2e83}}
  run: hl.lhui.po [a0, 12], ->a1, a2
  expect: {a1: 0x8d17, a2: 0x93a}
- name: zero, from address 0
  run: hl.lhui.po [a0, -1], ->a1, a2
  expect: {a1: 0, a2: -2}
