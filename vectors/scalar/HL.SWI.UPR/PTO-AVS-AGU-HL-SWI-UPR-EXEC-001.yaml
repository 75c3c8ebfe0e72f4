id: PTO-AVS-AGU-HL-SWI-UPR-EXEC-001
summary: HL.SWI.UPR moves the right bytes
instruction: HL.SWI.UPR
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x74febbcd80000000, a1: 0x44a, memory: {0x43a: 6215ffffff7fb601}}
  run: hl.swi.upr a0, [a1, -14], ->a2
  expect: {a2: 0x43c, memory: {0x43c: 00000080}}
- name: the largest
  given: {a0: 0x8f41ff857fffffff, a1: 0xab2, memory: {0xabe: 0a9a000000806f77}}
  run: hl.swi.upr a0, [a1, 14], ->a2
  expect: {a2: 0xac0, memory: {0xac0: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x14fe50c7b304a93e, a1: 0x6ec, memory: {0x6e6: 87c3c156fb4cd977}}
  run: hl.swi.upr a0, [a1, -4], ->a2
  expect: {a2: 0x6e8, memory: {0x6e8: 3ea904b3}}
