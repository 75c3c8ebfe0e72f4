id: PTO-AVS-AGU-HL-LWP-EXEC-001
summary: HL.LWP moves the right bytes
instruction: HL.LWP
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lwp [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0xa0a, a1: -14, memory: {0x9fa: 0de700000080ffff ff7fe340}}
  expect: {a2: 0xffffffff80000000, a3: 0x7fffffff}
- name: the largest
  given: {a0: 0x6c9, a1: -9, memory: {0x6be: 41daffffff7f0000 0080a3dc}}
  expect: {a2: 0x7fffffff, a3: 0xffffffff80000000}
- name: mixed bytes
  given: {a0: 0x6ef, a1: -7, memory: {0x6e6: 16574b2cc594da74 3c63762f}}
  expect: {a2: 0xffffffff94c52c4b, a3: 0x633c74da}
- name: zero, from address 0
  given: {a0: -6, a1: 6}
  expect: {a2: 0, a3: 0}
