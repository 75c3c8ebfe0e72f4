id: PTO-AVS-AGU-HL-LBP-EXEC-001
summary: HL.LBP moves the right bytes
instruction: HL.LBP
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lbp [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0xa7c, a1: 3, memory: {0xa7d: bf6f807f97f3}}
  expect: {a2: -128, a3: 127}
- name: the largest
  given: {a0: 0xa38, a1: 8, memory: {0xa3e: 668a7f807de9}}
  expect: {a2: 127, a3: -128}
- name: mixed bytes
  given: {a0: 0x56d, a1: -11, memory: {0x560: f1388b598e9b}}
  expect: {a2: -117, a3: 89}
- name: zero, from address 0
  given: {a0: -14, a1: 14}
  expect: {a2: 0, a3: 0}
