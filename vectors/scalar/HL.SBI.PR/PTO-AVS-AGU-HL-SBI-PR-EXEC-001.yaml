id: PTO-AVS-AGU-HL-SBI-PR-EXEC-001
summary: HL.SBI.PR moves the right bytes
instruction: HL.SBI.PR
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x60c0aa9313f8d780, a1: 0x48d, memory: {0x47d: 12bb7fee84}}
  run: hl.sbi.pr a0, [a1, -14], ->a2
  expect: {a2: 0x47f, memory: {0x47f: 80}}
- name: the largest
  given: {a0: 0xd027d831d271197f, a1: 0x9cf, memory: {0x9be: 6602805839}}
  run: hl.sbi.pr a0, [a1, -15], ->a2
  expect: {a2: 0x9c0, memory: {0x9c0: 7f}}
- name: mixed bytes
  given: {a0: 0x57994bd1a6b3ba9, a1: 0xa6a, memory: {0xa5f: f76756495f}}
  run: hl.sbi.pr a0, [a1, -9], ->a2
  expect: {a2: 0xa61, memory: {0xa61: a9}}
