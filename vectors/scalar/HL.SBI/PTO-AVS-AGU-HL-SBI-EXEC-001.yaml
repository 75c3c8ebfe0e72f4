id: PTO-AVS-AGU-HL-SBI-EXEC-001
summary: HL.SBI moves the right bytes
instruction: HL.SBI
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x2cecba8d5c52eb80, a1: 0x84e, memory: {0x83d: 9c347ff0e7}}
  run: hl.sbi a0, [a1, -15]
  expect: {memory: {0x83f: 80}}
- name: the largest
  given: {a0: 0xeea2f21c86d1537f, a1: 0x47f, memory: {0x47e: b4b68038ba}}
  run: hl.sbi a0, [a1, 1]
  expect: {memory: {0x480: 7f}}
- name: mixed bytes
  given: {a0: 0x2a38c5355d3a1784, a1: 0x456, memory: {0x45f: fa1c7b5519}}
  run: hl.sbi a0, [a1, 11]
  expect: {memory: {0x461: 84}}
