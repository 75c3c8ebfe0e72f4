id: PTO-AVS-AGU-HL-LWU-PO-EXEC-001
summary: HL.LWU.PO moves the right bytes
instruction: HL.LWU.PO
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lwu.po [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x53c, a1: -3, memory: {0x53a: 8007000000800f76}}
  expect: {a2: 0x80000000, a3: 0x539}
- name: the largest
  given: {a0: 0x940, a1: -7, memory: {0x93e: ca24ffffff7fe71d}}
  expect: {a2: 0x7fffffff, a3: 0x939}
- name: mixed bytes
  given: {a0: 0x624, a1: 15, memory: {0x622: ddb58e1eada42ca5}}
  expect: {a2: 0xa4ad1e8e, a3: 0x633}
- name: zero, from address 0
  given: {a1: -6}
  expect: {a2: 0, a3: -6}
