id: PTO-AVS-AGU-HL-LWI-UPO-EXEC-001
summary: HL.LWI.UPO moves the right bytes
instruction: HL.LWI.UPO
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x5bc, memory: {0x5ba: 1563000000800bb1}}
  run: hl.lwi.upo [a0, -3], ->a1, a2
  expect: {a1: 0xffffffff80000000, a2: 0x5b9}
- name: the largest
  given: {a0: 0x640, memory: {0x63e: f8e7ffffff7f8520}}
  run: hl.lwi.upo [a0, -6], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0x63a}
- name: mixed bytes
  given: {a0: 0x4a0, memory: {0x49e: ec8c2f3ae4911152}}
  run: hl.lwi.upo [a0, -2], ->a1, a2
  expect: {a1: 0xffffffff91e43a2f, a2: 0x49e}
- name: zero, from address 0
  run: hl.lwi.upo [a0, 2], ->a1, a2
  expect: {a1: 0, a2: 2}
