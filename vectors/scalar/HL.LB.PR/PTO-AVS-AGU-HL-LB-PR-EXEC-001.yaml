id: PTO-AVS-AGU-HL-LB-PR-EXEC-001
summary: HL.LB.PR moves the right bytes
instruction: HL.LB.PR
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lb.pr [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x84a, a1: -11, memory: {0x83d: a1758085a9}}
  expect: {a2: -128, a3: 0x83f}
- name: the largest
  given: {a0: 0xabb, a1: 5, memory: {0xabe: b0b67f6482}}
  expect: {a2: 127, a3: 0xac0}
- name: mixed bytes
  given: {a0: 0x852, a1: -2, memory: {0x84e: 698eafa7fe}}
  expect: {a2: -81, a3: 0x850}
- name: zero, from address 0
  given: {a0: -14, a1: 14}
  expect: {a2: 0, a3: 0}
