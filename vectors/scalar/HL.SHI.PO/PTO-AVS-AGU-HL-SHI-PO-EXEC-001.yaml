id: PTO-AVS-AGU-HL-SHI-PO-EXEC-001
summary: HL.SHI.PO moves the right bytes
instruction: HL.SHI.PO
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x6c368e54e3b18000, a1: 0xa3e, memory: {0xa3c: ddc8ff7f8e4a}}
  run: hl.shi.po a0, [a1, -3], ->a2
  expect: {a2: 0xa38, memory: {0xa3e: 0080}}
- name: the largest
  given: {a0: 0x89f521fec3eb7fff, a1: 0x940, memory: {0x93e: 87b700807dbf}}
  run: hl.shi.po a0, [a1, -5], ->a2
  expect: {a2: 0x936, memory: {0x940: ff7f}}
- name: mixed bytes
  given: {a0: 0x44f401c7ef439560, a1: 0x4ee, memory: {0x4ec: 5c4c9f6a9e86}}
  run: hl.shi.po a0, [a1, -15], ->a2
  expect: {a2: 0x4d0, memory: {0x4ee: 6095}}
