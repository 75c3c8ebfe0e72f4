id: PTO-AVS-AGU-HL-LBUI-EXEC-001
summary: HL.LBUI moves the right bytes
instruction: HL.LBUI
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x5bd, memory: {0x5bd: eaca80e5c4}}
  run: hl.lbui [a0, 2], ->a1
  expect: {a1: 0x80}
- name: the largest
  given: {a0: 0x8cc, memory: {0x8be: 27457f2636}}
  run: hl.lbui [a0, -12], ->a1
  expect: {a1: 127}
- name: mixed bytes
  given: {a0: 0x84f, memory: {0x851: 38f39069f5}}
  run: hl.lbui [a0, 4], ->a1
  expect: {a1: 0x90}
- name: zero, from address 0
  given: {a0: -7}
  run: hl.lbui [a0, 7], ->a1
  expect: {a1: 0}
