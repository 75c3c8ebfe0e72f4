id: PTO-AVS-AGU-HL-SWP-EXEC-001
summary: HL.SWP moves the right bytes
instruction: HL.SWP
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
run: hl.swp a0, a1, [a2, a3<<2]
cases:
- name: the smallest
  given: {a0: 0x117f811b80000000, a1: 0x93d377fd7fffffff, a2: 0x71c, a3: -8, memory: {0x6fa: bc29ffffff7f0000 0080ba43}}
  expect: {memory: {0x6fc: 00000080ffffff7f}}
- name: the largest
  given: {a0: 0xe93fd6db7fffffff, a1: 0x500dc2f380000000, a2: 0x910, a3: -4, memory: {0x8fe: 913200000080ffff ff7f03ac}}
  expect: {memory: {0x900: ffffff7f00000080}}
- name: mixed bytes
  given: {a0: 0x5bbf025db40fb480, a1: 0x9beffc0b5f818392, a2: 0x5a0, a3: -4, memory: {0x58e: e43a7f4bf04b6d7c 7ea0971c}}
  expect: {memory: {0x590: 80b40fb49283815f}}
