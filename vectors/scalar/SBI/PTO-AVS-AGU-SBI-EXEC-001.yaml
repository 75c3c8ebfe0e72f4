id: PTO-AVS-AGU-SBI-EXEC-001
summary: SBI moves the right bytes
instruction: SBI
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x32bcaefece184380, a1: 0x780, memory: {0x77d: 0a2d7f1ae1}}
  run: sbi a0, [a1, -1]
  expect: {memory: {0x77f: 80}}
- name: the largest
  given: {a0: 0xf25984120857a57f, a1: 0x5cd, memory: {0x5be: 941080aced}}
  run: sbi a0, [a1, -13]
  expect: {memory: {0x5c0: 7f}}
- name: mixed bytes
  given: {a0: 0x7d4ee63b9df2bda0, a1: 0x7b6, memory: {0x7ba: da175fc8c8}}
  run: sbi a0, [a1, 6]
  expect: {memory: {0x7bc: a0}}
