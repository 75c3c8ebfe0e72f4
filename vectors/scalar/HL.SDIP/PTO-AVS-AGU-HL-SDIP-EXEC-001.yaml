id: PTO-AVS-AGU-HL-SDIP-EXEC-001
summary: HL.SDIP moves the right bytes
instruction: HL.SDIP
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff, a2: 0x8e8, memory: {0x936: c04effffffffffff ff7f000000000000 00801b7f}}
  run: hl.sdip a0, a1, [a2, 10]
  expect: {memory: {0x938: 0000000000000080 ffffffffffffff7f}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000, a2: 0x5b0, memory: {0x57e: 5d8f000000000000 0080ffffffffffff ff7f3524}}
  run: hl.sdip a0, a1, [a2, -6]
  expect: {memory: {0x580: ffffffffffffff7f 0000000000000080}}
- name: mixed bytes
  given: {a0: 0xa5677c1028304e32, a1: 0x534d5c0cef65b095, a2: 0x8a8, memory: {0x8de: 07f9cdb1cfd7ef83 985a6a4f9a10f3a3 b2acf4b4}}
  run: hl.sdip a0, a1, [a2, 7]
  expect: {memory: {0x8e0: 324e3028107c67a5 95b065ef0c5c4d53}}
