id: PTO-AVS-AGU-HL-LDIP-EXEC-001
summary: HL.LDIP moves the right bytes
instruction: HL.LDIP
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x720, memory: {0x736: fb13000000000000 0080ffffffffffff ff7fd18a}}
  run: hl.ldip [a0, 3], ->a1, a2
  expect: {a1: 0x8000000000000000, a2: 0x7fffffffffffffff}
- name: the largest
  given: {a0: 0x6d0, memory: {0x6fe: 3fb0ffffffffffff ff7f000000000000 008095ba}}
  run: hl.ldip [a0, 6], ->a1, a2
  expect: {a1: 0x7fffffffffffffff, a2: 0x8000000000000000}
- name: mixed bytes
  given: {a0: 0x9d8, memory: {0xa1e: b22c583c9734b9df 3d96ccdbcdeb0e55 194c44f9}}
  run: hl.ldip [a0, 9], ->a1, a2
  expect: {a1: 0x963ddfb934973c58, a2: 0x4c19550eebcddbcc}
- name: zero, from address 0
  given: {a0: -112}
  run: hl.ldip [a0, 14], ->a1, a2
  expect: {a1: 0, a2: 0}
