id: PTO-AVS-AGU-HL-SW-PO-EXEC-001
summary: HL.SW.PO moves the right bytes
instruction: HL.SW.PO
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sw.po a0, [a1, a2<<2], ->a3
cases:
- name: the smallest
  given: {a0: 0x390813cd80000000, a1: 0x67c, a2: 9, memory: {0x67a: 3921ffffff7f226b}}
  expect: {a3: 0x6a0, memory: {0x67c: 00000080}}
- name: the largest
  given: {a0: 0xab186e1b7fffffff, a1: 0x940, a2: -1, memory: {0x93e: 5ce6000000800c1d}}
  expect: {a3: 0x93c, memory: {0x940: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x554e168db00e1ce8, a1: 0x5f4, a2: 1, memory: {0x5f2: 6bf417e3f14fc6f1}}
  expect: {a3: 0x5f8, memory: {0x5f4: e81c0eb0}}
