id: PTO-AVS-AGU-LBI-EXEC-001
summary: LBI moves the right bytes
instruction: LBI
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91}
cases:
- name: the smallest
  given: {a0: 0x9cb, memory: {0x9bd: 6eb7804330}}
  run: lbi [a0, -12], ->a1
  expect: {a1: -128}
- name: the largest
  given: {a0: 0x8f3, memory: {0x8fe: 98e17f4541}}
  run: lbi [a0, 13], ->a1
  expect: {a1: 127}
- name: mixed bytes
  given: {a0: 0x76f, memory: {0x75f: f80d9b81b7}}
  run: lbi [a0, -14], ->a1
  expect: {a1: -101}
- name: zero, from address 0
  given: {a0: -11}
  run: lbi [a0, 11], ->a1
  expect: {a1: 0}
