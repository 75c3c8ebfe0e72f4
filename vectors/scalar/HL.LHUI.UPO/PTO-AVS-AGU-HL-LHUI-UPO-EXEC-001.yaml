id: PTO-AVS-AGU-HL-LHUI-UPO-EXEC-001
summary: HL.LHUI.UPO moves the right bytes
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x93e, memory: {0x93c: b4f80080bbde}}
  run: hl.lhui.upo [a0, 4], ->a1, a2
  expect: {a1: 0x8000, a2: 0x942}
- name: the largest
  given: {a0: 0x9c0, memory: {0x9be: aa81ff7f71f1}}
  run: hl.lhui.upo [a0, 3], ->a1, a2
  expect: {a1: 0x7fff, a2: 0x9c3}
- name: mixed bytes
  given: {a0: 0x98a, memory: {0x988: 4a1d71bc28af}}
  run: hl.lhui.upo [a0, -4], ->a1, a2
  expect: {a1: 0xbc71, a2: 0x986}
- name: zero, from address 0
  run: hl.lhui.upo [a0, 2], ->a1, a2
  expect: {a1: 0, a2: 2}
