id: PTO-AVS-AGU-HL-LWUI-PR-EXEC-001
summary: HL.LWUI.PR moves the right bytes
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0xab8, memory: {0xa7a: 251e00000080c312}}
  run: hl.lwui.pr [a0, -15], ->a1, a2
  expect: {a1: 0x80000000, a2: 0xa7c}
- name: the largest
  given: {a0: 0x66c, memory: {0x63e: 031bffffff7f6f88}}
  run: hl.lwui.pr [a0, -11], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0x640}
- name: mixed bytes
  given: {a0: 0x804, memory: {0x82a: 6db8ee90b084e4fe}}
  run: hl.lwui.pr [a0, 10], ->a1, a2
  expect: {a1: 0x84b090ee, a2: 0x82c}
- name: zero, from address 0
  given: {a0: -44}
  run: hl.lwui.pr [a0, 11], ->a1, a2
  expect: {a1: 0, a2: 0}
