id: PTO-AVS-AGU-HL-SHI-UPR-EXEC-001
summary: HL.SHI.UPR moves the right bytes
instruction: HL.SHI.UPR
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x2b8e073e644d8000, a1: 0xa33, memory: {0xa3c: 1ce1ff7f2acc}}
  run: hl.shi.upr a0, [a1, 11], ->a2
  expect: {a2: 0xa3e, memory: {0xa3e: 0080}}
- name: the largest
  given: {a0: 0xba9cde92c50f7fff, a1: 0x6cf, memory: {0x6be: 41e10080baf5}}
  run: hl.shi.upr a0, [a1, -15], ->a2
  expect: {a2: 0x6c0, memory: {0x6c0: ff7f}}
- name: mixed bytes
  given: {a0: 0x3c4612c5103d8a19, a1: 0x7ed, memory: {0x7fa: a1a6e6757367}}
  run: hl.shi.upr a0, [a1, 15], ->a2
  expect: {a2: 0x7fc, memory: {0x7fc: 198a}}
