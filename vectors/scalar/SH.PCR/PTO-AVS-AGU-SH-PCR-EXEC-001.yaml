id: PTO-AVS-AGU-SH-PCR-EXEC-001
summary: SH.PCR moves the right bytes
instruction: SH.PCR
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x512e257dfe8f8000, memory: {0x7ba: d66dff7f88af}}
  run: sh.pcr a0, [0x1af]
  expect: {memory: {0x7bc: 0080}}
- name: the largest
  given: {a0: 0xd725875202937fff, memory: {0x77e: e1460080fa73}}
  run: sh.pcr a0, [0x1a0]
  expect: {memory: {0x780: ff7f}}
- name: mixed bytes
  given: {a0: 0x6c3a312577d9a538, memory: {0x776: 659ec75a4d9f}}
  run: sh.pcr a0, [0x19e]
  expect: {memory: {0x778: 38a5}}
