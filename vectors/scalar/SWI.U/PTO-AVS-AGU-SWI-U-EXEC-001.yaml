id: PTO-AVS-AGU-SWI-U-EXEC-001
summary: SWI.U moves the right bytes
instruction: SWI.U
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x6d045d5580000000, a1: 0x5b9, memory: {0x5ba: 585fffffff7f8aac}}
  run: swi.u a0, [a1, 3]
  expect: {memory: {0x5bc: 00000080}}
- name: the largest
  given: {a0: 0xefa644277fffffff, a1: 0x602, memory: {0x5fe: ea2800000080a2c1}}
  run: swi.u a0, [a1, -2]
  expect: {memory: {0x600: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x272cd7b5aba16126, a1: 0x7d3, memory: {0x7d2: b11cd99e5e5425ba}}
  run: swi.u a0, [a1, 1]
  expect: {memory: {0x7d4: 2661a1ab}}
