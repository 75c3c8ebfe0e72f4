id: PTO-AVS-AGU-HL-LWIP-U-EXEC-001
summary: HL.LWIP.U moves the right bytes
instruction: HL.LWIP.U
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x4b4, memory: {0x4ba: 89fc00000080ffff ff7f345b}}
  run: hl.lwip.u [a0, 8], ->a1, a2
  expect: {a1: 0xffffffff80000000, a2: 0x7fffffff}
- name: the largest
  given: {a0: 0x6cb, memory: {0x6be: fa2cffffff7f0000 008035d6}}
  run: hl.lwip.u [a0, -11], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0xffffffff80000000}
- name: mixed bytes
  given: {a0: 0x4ef, memory: {0x4fa: f402cd3ecda6b907 c563e119}}
  run: hl.lwip.u [a0, 13], ->a1, a2
  expect: {a1: 0xffffffffa6cd3ecd, a2: 0x63c507b9}
- name: zero, from address 0
  given: {a0: 13}
  run: hl.lwip.u [a0, -13], ->a1, a2
  expect: {a1: 0, a2: 0}
