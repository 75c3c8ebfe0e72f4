id: PTO-AVS-AGU-HL-LW-PO-EXEC-001
summary: HL.LW.PO moves the right bytes
instruction: HL.LW.PO
origin: avs fill, with the model's results
rule: 32 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lw.po [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x5bc, a1: 11, memory: {0x5ba: ece60000008074bf}}
  expect: {a2: 0xffffffff80000000, a3: 0x5c7}
- name: the largest
  given: {a0: 0x940, a1: 2, memory: {0x93e: 0d88ffffff7f0df7}}
  expect: {a2: 0x7fffffff, a3: 0x942}
- name: mixed bytes
  given: {a0: 0x8d8, a1: -1, memory: {0x8d6: 2930648d45a80c35}}
  expect: {a2: 0xffffffffa8458d64, a3: 0x8d7}
- name: zero, from address 0
  given: {a1: 7}
  expect: {a2: 0, a3: 7}
