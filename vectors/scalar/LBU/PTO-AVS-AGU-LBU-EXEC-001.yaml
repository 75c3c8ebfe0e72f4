id: PTO-AVS-AGU-LBU-EXEC-001
summary: LBU moves the right bytes
instruction: LBU
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91}
run: lbu [a0, a1], ->a2
cases:
- name: the smallest
  given: {a0: 0x8cc, a1: -13, memory: {0x8bd: 775a8096b2}}
  expect: {a2: 0x80}
- name: the largest
  given: {a0: 0x7f3, a1: 13, memory: {0x7fe: d47f7fb423}}
  expect: {a2: 127}
- name: mixed bytes
  given: {a0: 0x5d4, a1: 2, memory: {0x5d4: c7ed90cdcf}}
  expect: {a2: 0x90}
- name: zero, from address 0
  given: {a0: 11, a1: -11}
  expect: {a2: 0}
