id: PTO-AVS-AGU-HL-LWUIP-EXEC-001
summary: HL.LWUIP moves the right bytes
instruction: HL.LWUIP
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x970, memory: {0x93a: b6ca00000080ffff ff7f4e14}}
  run: hl.lwuip [a0, -13], ->a1, a2
  expect: {a1: 0x80000000, a2: 0x7fffffff}
- name: the largest
  given: {a0: 0x594, memory: {0x5be: a76dffffff7f0000 00808a93}}
  run: hl.lwuip [a0, 11], ->a1, a2
  expect: {a1: 0x7fffffff, a2: 0x80000000}
- name: mixed bytes
  given: {a0: 0x7a0, memory: {0x78e: bc03fbd67c82570e de7a31b3}}
  run: hl.lwuip [a0, -4], ->a1, a2
  expect: {a1: 0x827cd6fb, a2: 0x7ade0e57}
- name: zero, from address 0
  given: {a0: 40}
  run: hl.lwuip [a0, -10], ->a1, a2
  expect: {a1: 0, a2: 0}
