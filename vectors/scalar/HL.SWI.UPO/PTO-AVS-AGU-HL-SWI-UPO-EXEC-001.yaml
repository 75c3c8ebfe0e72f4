id: PTO-AVS-AGU-HL-SWI-UPO-EXEC-001
summary: HL.SWI.UPO moves the right bytes
instruction: HL.SWI.UPO
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x466737f180000000, a1: 0x9fc, memory: {0x9fa: 48f4ffffff7ffe84}}
  run: hl.swi.upo a0, [a1, -5], ->a2
  expect: {a2: 0x9f7, memory: {0x9fc: 00000080}}
- name: the largest
  given: {a0: 0xd08916b57fffffff, a1: 0x600, memory: {0x5fe: 254a000000807808}}
  run: hl.swi.upo a0, [a1, 9], ->a2
  expect: {a2: 0x609, memory: {0x600: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x5f85059d85a1da5a, a1: 0x6c4, memory: {0x6c2: 3ae6a5255e7aaf1e}}
  run: hl.swi.upo a0, [a1, -11], ->a2
  expect: {a2: 0x6b9, memory: {0x6c4: 5adaa185}}
