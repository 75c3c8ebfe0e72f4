id: PTO-AVS-AGU-HL-LBUIP-EXEC-001
summary: HL.LBUIP moves the right bytes
instruction: HL.LBUIP
origin: avs fill, with the model's results
rule: 8 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x588, memory: {0x57d: a33f807f7614}}
  run: hl.lbuip [a0, -9], ->a1, a2
  expect: {a1: 0x80, a2: 127}
- name: the largest
  given: {a0: 0x538, memory: {0x53e: 3f807f801931}}
  run: hl.lbuip [a0, 8], ->a1, a2
  expect: {a1: 127, a2: 0x80}
- name: mixed bytes
  given: {a0: 0x5da, memory: {0x5e3: bb8c85592251}}
  run: hl.lbuip [a0, 11], ->a1, a2
  expect: {a1: 0x85, a2: 89}
- name: zero, from address 0
  given: {a0: 13}
  run: hl.lbuip [a0, -13], ->a1, a2
  expect: {a1: 0, a2: 0}
