id: PTO-AVS-AGU-HL-LBUP-EXEC-001
summary: HL.LBUP moves the right bytes
instruction: HL.LBUP
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.lbup [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x4c3, a1: -4, memory: {0x4bd: b256807f36b6}}
  expect: {a2: 0x80, a3: 127}
- name: the largest
  given: {a0: 0x505, a1: -5, memory: {0x4fe: 08047f806105}}
  expect: {a2: 127, a3: 0x80}
- name: mixed bytes
  given: {a0: 0x564, a1: -1, memory: {0x561: 5a9eae7df6e0}}
  expect: {a2: 0xae, a3: 125}
- name: zero, from address 0
  given: {a0: 12, a1: -12}
  expect: {a2: 0, a3: 0}
