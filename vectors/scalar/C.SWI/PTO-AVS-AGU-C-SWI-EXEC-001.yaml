id: PTO-AVS-AGU-C-SWI-EXEC-001
summary: C.SWI moves the right bytes
instruction: C.SWI
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x6e4, t: [0x4834f22d80000000], memory: {0x6ba: f6b9ffffff7fee03}}
  run: c.swi t#1, [a0, -10]
  expect: {memory: {0x6bc: 00000080}}
- name: the largest
  given: {a0: 0x718, t: [0x8748eb5d7fffffff], memory: {0x6fe: 20a200000080e526}}
  run: c.swi t#1, [a0, -6]
  expect: {memory: {0x700: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x834, t: [0x27a3162b87645a03], memory: {0x84a: 442bfca59b7874eb}}
  run: c.swi t#1, [a0, 6]
  expect: {memory: {0x84c: 035a6487}}
