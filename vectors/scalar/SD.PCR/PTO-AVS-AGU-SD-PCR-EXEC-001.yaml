id: PTO-AVS-AGU-SD-PCR-EXEC-001
summary: SD.PCR moves the right bytes
instruction: SD.PCR
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, memory: {0x476: ae49ffffffffffff ff7f6952}}
  run: sd.pcr a0, [222]
  expect: {memory: {0x478: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, memory: {0x97e: 0cfa000000000000 0080021b}}
  run: sd.pcr a0, [0x220]
  expect: {memory: {0x980: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0xa92fbef1f97ef582, memory: {0x7ce: 5e6b7d0a81060e41 d056e59e}}
  run: sd.pcr a0, [0x1b4]
  expect: {memory: {0x7d0: 82f57ef9f1be2fa9}}
