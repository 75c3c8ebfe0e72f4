id: PTO-AVS-AGU-HL-LHU-PO-EXEC-001
summary: HL.LHU.PO moves the right bytes
instruction: HL.LHU.PO
origin: avs fill, with the model's results
rule: 16 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lhu.po [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x77e, a1: -3, memory: {0x77c: 2de000803a84}}
  expect: {a2: 0x8000, a3: 0x77b}
- name: the largest
  given: {a0: 0x4c0, a1: 12, memory: {0x4be: fbdfff7fb332}}
  expect: {a2: 0x7fff, a3: 0x4cc}
- name: mixed bytes
  given: {a0: 0x480, a1: 13, memory: {0x47e: 926a91980af2}}
  expect: {a2: 0x9891, a3: 0x48d}
- name: zero, from address 0
  given: {a1: -3}
  expect: {a2: 0, a3: -3}
