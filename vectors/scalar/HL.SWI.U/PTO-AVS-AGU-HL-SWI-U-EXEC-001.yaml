id: PTO-AVS-AGU-HL-SWI-U-EXEC-001
summary: HL.SWI.U moves the right bytes
instruction: HL.SWI.U
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x144b321180000000, a1: 0x580, memory: {0x57a: b7c9ffffff7fc9c8}}
  run: hl.swi.u a0, [a1, -4]
  expect: {memory: {0x57c: 00000080}}
- name: the largest
  given: {a0: 0xa5192dd37fffffff, a1: 0x7fb, memory: {0x7fe: edb6000000802db2}}
  run: hl.swi.u a0, [a1, 5]
  expect: {memory: {0x800: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x75befdb3b565a80d, a1: 0x7cc, memory: {0x7be: 81d5f2579a4a8e15}}
  run: hl.swi.u a0, [a1, -12]
  expect: {memory: {0x7c0: 0da865b5}}
