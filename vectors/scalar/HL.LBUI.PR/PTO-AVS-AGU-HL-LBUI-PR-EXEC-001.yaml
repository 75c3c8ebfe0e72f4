id: PTO-AVS-AGU-HL-LBUI-PR-EXEC-001
summary: HL.LBUI.PR moves the right bytes
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x6fc, memory: {0x6fd: b23c80226a}}
  run: hl.lbui.pr [a0, 3], ->a1, a2
  expect: {a1: 0x80, a2: 0x6ff}
- name: the largest
  given: {a0: 0x735, memory: {0x73e: 3b087f622c}}
  run: hl.lbui.pr [a0, 11], ->a1, a2
  expect: {a1: 127, a2: 0x740}
- name: mixed bytes
  given: {a0: 0x9e5, memory: {0x9e0: 5222a6dd01}}
  run: hl.lbui.pr [a0, -3], ->a1, a2
  expect: {a1: 0xa6, a2: 0x9e2}
- name: zero, from address 0
  given: {a0: 9}
  run: hl.lbui.pr [a0, -9], ->a1, a2
  expect: {a1: 0, a2: 0}
