id: PTO-AVS-AGU-HL-LWUI-UPR-EXEC-001
summary: HL.LWUI.UPR moves the right bytes
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x639, memory: {0x63a: dd4e0000008020a3}}
  run: hl.lwui.upr [a0, 3], ->a1, a2
  expect: {a1: 0x80000000, a2: 0x63c}
- name: the largest
  given: {a0: 0x9c8, memory: {0x9be: 40d4ffffff7f7639}}
  run: hl.lwui.upr [a0, -8], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0x9c0}
- name: mixed bytes
  given: {a0: 0x7ec, memory: {0x7ee: e9c00a7e0f983c84}}
  run: hl.lwui.upr [a0, 4], ->a1, a2
  expect: {a1: 0x980f7e0a, a2: 0x7f0}
- name: zero, from address 0
  given: {a0: -8}
  run: hl.lwui.upr [a0, 8], ->a1, a2
  expect: {a1: 0, a2: 0}
