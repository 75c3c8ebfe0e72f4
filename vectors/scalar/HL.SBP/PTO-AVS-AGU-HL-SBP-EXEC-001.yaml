id: PTO-AVS-AGU-HL-SBP-EXEC-001
summary: HL.SBP moves the right bytes
instruction: HL.SBP
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
run: hl.sbp a0, a1, [a2, a3]
cases:
- name: the smallest
  given: {a0: 0x2c3f843ab7659980, a1: 0xe0d49a872b5dc57f, a2: 0x87b, a3: 4, memory: {0x87d: 70427f80f3f2}}
  expect: {memory: {0x87f: 807f}}
- name: the largest
  given: {a0: 0xc6bfe0b84d96137f, a1: 0x20d0ab82cfd4c980, a2: 0x9c3, a3: -3, memory: {0x9be: f06f807fe8b0}}
  expect: {memory: {0x9c0: 7f80}}
- name: mixed bytes
  given: {a0: 0x345aed50b339379b, a1: 0xb73017e26a74216f, a2: 0x583, a3: -15, memory: {0x572: 365464904e1c}}
  expect: {memory: {0x574: 9b6f}}
