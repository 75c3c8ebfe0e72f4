id: PTO-AVS-AGU-HL-LWUIP-U-EXEC-001
summary: HL.LWUIP.U moves the right bytes
instruction: HL.LWUIP.U
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x6b9, memory: {0x6ba: 08e100000080ffff ff7f0990}}
  run: hl.lwuip.u [a0, 3], ->a1, a2
  expect: {a1: 0x80000000, a2: 0x7fffffff}
- name: the largest
  given: {a0: 0x481, memory: {0x47e: 5574ffffff7f0000 0080f942}}
  run: hl.lwuip.u [a0, -1], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0x80000000}
- name: mixed bytes
  given: {a0: 0x9dc, memory: {0x9e6: 189595b5a5a86edf d65024a2}}
  run: hl.lwuip.u [a0, 12], ->a1, a2
  expect: {a1: 0xa8a5b595, a2: 0x50d6df6e}
- name: zero, from address 0
  given: {a0: 10}
  run: hl.lwuip.u [a0, -10], ->a1, a2
  expect: {a1: 0, a2: 0}
