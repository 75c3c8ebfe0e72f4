id: PTO-AVS-AGU-HL-LB-PO-EXEC-001
summary: HL.LB.PO moves the right bytes
instruction: HL.LB.PO
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lb.po [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x73f, a1: 11, memory: {0x73d: c14b806eb2}}
  expect: {a2: -128, a3: 0x74a}
- name: the largest
  given: {a0: 0x840, a1: -9, memory: {0x83e: 1afa7f42f3}}
  expect: {a2: 127, a3: 0x837}
- name: mixed bytes
  given: {a0: 0x4b2, a1: -11, memory: {0x4b0: c2ccb3df68}}
  expect: {a2: -77, a3: 0x4a7}
- name: zero, from address 0
  given: {a1: 11}
  expect: {a2: 0, a3: 11}
