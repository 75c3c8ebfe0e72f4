id: PTO-AVS-AGU-LB-PCR-EXEC-001
summary: LB.PCR moves the right bytes
instruction: LB.PCR
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a0: -91}
cases:
- name: the smallest
  given: {memory: {0x93a: 5b1a80dde6}}
  run: lb.pcr [0x20f], ->a0
  expect: {a0: -128}
- name: the largest
  given: {memory: {0x73e: 71e77fb83c}}
  run: lb.pcr [0x190], ->a0
  expect: {a0: 127}
- name: mixed bytes
  given: {memory: {0x6ca: 9967aa477f}}
  run: lb.pcr [0x173], ->a0
  expect: {a0: -86}
- name: zero, from address 0
  run: lb.pcr [-64], ->a0
  expect: {a0: 0}
