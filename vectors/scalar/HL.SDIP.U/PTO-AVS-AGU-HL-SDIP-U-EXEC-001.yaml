id: PTO-AVS-AGU-HL-SDIP-U-EXEC-001
summary: HL.SDIP.U moves the right bytes
instruction: HL.SDIP.U
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff, a2: 0x932, memory: {0x936: 4966ffffffffffff ff7f000000000000 00802629}}
  run: hl.sdip.u a0, a1, [a2, 6]
  expect: {memory: {0x938: 0000000000000080 ffffffffffffff7f}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000, a2: 0x70b, memory: {0x6fe: 34d9000000000000 0080ffffffffffff ff7f740f}}
  run: hl.sdip.u a0, a1, [a2, -11]
  expect: {memory: {0x700: ffffffffffffff7f 0000000000000080}}
- name: mixed bytes
  given: {a0: 0xa2dee7f969770d02, a1: 0x5784cbab5079f57e, a2: 0x48c, memory: {0x486: 8c9dfdf288960618 215d810a86af5434 7ba8f3f7}}
  run: hl.sdip.u a0, a1, [a2, -4]
  expect: {memory: {0x488: 020d7769f9e7dea2 7ef57950abcb8457}}
