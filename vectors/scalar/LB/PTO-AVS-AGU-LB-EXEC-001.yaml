id: PTO-AVS-AGU-LB-EXEC-001
summary: LB moves the right bytes
instruction: LB
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91}
run: lb [a0, a1], ->a2
cases:
- name: the smallest
  given: {a0: 0x881, a1: -2, memory: {0x87d: f77180f747}}
  expect: {a2: -128}
- name: the largest
  given: {a0: 0x732, a1: 14, memory: {0x73e: 3a157f91f2}}
  expect: {a2: 127}
- name: mixed bytes
  given: {a0: 0x9f6, a1: 2, memory: {0x9f6: 6635a6ca7a}}
  expect: {a2: -90}
- name: zero, from address 0
  given: {a0: 14, a1: -14}
  expect: {a2: 0}
