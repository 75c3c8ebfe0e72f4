id: PTO-AVS-AGU-HL-LWUP-EXEC-001
summary: HL.LWUP moves the right bytes
instruction: HL.LWUP
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lwup [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x586, a1: -10, memory: {0x57a: 519f00000080ffff ff7f38a5}}
  expect: {a2: 0x80000000, a3: 0x7fffffff}
- name: the largest
  given: {a0: 0x506, a1: -6, memory: {0x4fe: 1234ffffff7f0000 00803256}}
  expect: {a2: 0x7fffffff, a3: 0x80000000}
- name: mixed bytes
  given: {a0: 0x5c1, a1: -9, memory: {0x5b6: 13ea9069de9e53d6 287a010c}}
  expect: {a2: 0x9ede6990, a3: 0x7a28d653}
- name: zero, from address 0
  given: {a0: 4, a1: -4}
  expect: {a2: 0, a3: 0}
