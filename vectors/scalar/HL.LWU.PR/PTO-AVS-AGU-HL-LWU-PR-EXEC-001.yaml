id: PTO-AVS-AGU-HL-LWU-PR-EXEC-001
summary: HL.LWU.PR moves the right bytes
instruction: HL.LWU.PR
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lwu.pr [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x8f7, a1: 5, memory: {0x8fa: f7ab00000080207b}}
  expect: {a2: 0x80000000, a3: 0x8fc}
- name: the largest
  given: {a0: 0xa05, a1: -5, memory: {0x9fe: 832dffffff7fab80}}
  expect: {a2: 0x7fffffff, a3: 0xa00}
- name: mixed bytes
  given: {a0: 0xa09, a1: -5, memory: {0xa02: 35c2ab156a8e1450}}
  expect: {a2: 0x8e6a15ab, a3: 0xa04}
- name: zero, from address 0
  given: {a0: 8, a1: -8}
  expect: {a2: 0, a3: 0}
