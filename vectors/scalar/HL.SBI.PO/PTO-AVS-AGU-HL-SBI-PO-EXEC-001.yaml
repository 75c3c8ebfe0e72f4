id: PTO-AVS-AGU-HL-SBI-PO-EXEC-001
summary: HL.SBI.PO moves the right bytes
instruction: HL.SBI.PO
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x72617be201a2ef80, a1: 0x57f, memory: {0x57d: cf2e7f3bc6}}
  run: hl.sbi.po a0, [a1, -5], ->a2
  expect: {a2: 0x57a, memory: {0x57f: 80}}
- name: the largest
  given: {a0: 0xa933e07cd3197b7f, a1: 0x680, memory: {0x67e: 81dd806d21}}
  run: hl.sbi.po a0, [a1, -6], ->a2
  expect: {a2: 0x67a, memory: {0x680: 7f}}
- name: mixed bytes
  given: {a0: 0x1af90c8427796dbb, a1: 0x999, memory: {0x997: 85d64450d0}}
  run: hl.sbi.po a0, [a1, 3], ->a2
  expect: {a2: 0x99c, memory: {0x999: bb}}
