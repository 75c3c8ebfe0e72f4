id: PTO-AVS-AGU-HL-LWUI-UPO-EXEC-001
summary: HL.LWUI.UPO moves the right bytes
instruction: HL.LWUI.UPO
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x53c, memory: {0x53a: 220200000080120a}}
  run: hl.lwui.upo [a0, -9], ->a1, a2
  expect: {a1: 0x80000000, a2: 0x533}
- name: the largest
  given: {a0: 0xa00, memory: {0x9fe: d84dffffff7fd662}}
  run: hl.lwui.upo [a0, 11], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0xa0b}
- name: mixed bytes
  given: {a0: 0xa40, memory: {0xa3e: d658932bf3883031}}
  run: hl.lwui.upo [a0, -1], ->a1, a2
  expect: {a1: 0x88f32b93, a2: 0xa3f}
- name: zero, from address 0
  run: hl.lwui.upo [a0, -7], ->a1, a2
  expect: {a1: 0, a2: -7}
