id: PTO-AVS-AGU-HL-LWUI-PO-EXEC-001
summary: HL.LWUI.PO moves the right bytes
instruction: HL.LWUI.PO
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x5fc, memory: {0x5fa: a7940000008036a9}}
  run: hl.lwui.po [a0, 3], ->a1, a2
  expect: {a1: 0x80000000, a2: 0x608}
- name: the largest
  given: {a0: 0x680, memory: {0x67e: ee22ffffff7fed4d}}
  run: hl.lwui.po [a0, -14], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0x648}
- name: mixed bytes
  given: {a0: 0x804, memory: {0x802: 02f286f0f3bbf3a4}}
  run: hl.lwui.po [a0, 8], ->a1, a2
  expect: {a1: 0xbbf3f086, a2: 0x824}
- name: zero, from address 0
  run: hl.lwui.po [a0, 15], ->a1, a2
  expect: {a1: 0, a2: 60}
