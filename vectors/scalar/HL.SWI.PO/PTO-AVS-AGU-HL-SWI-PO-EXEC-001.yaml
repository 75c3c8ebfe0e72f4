id: PTO-AVS-AGU-HL-SWI-PO-EXEC-001
summary: HL.SWI.PO moves the right bytes
instruction: HL.SWI.PO
origin: avs fill, with the model's results
rule: The source's low 32 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x295a40980000000, a1: 0xabc, memory: {0xaba: 6ae8ffffff7fd7b9}}
  run: hl.swi.po a0, [a1, -13], ->a2
  expect: {a2: 0xa88, memory: {0xabc: 00000080}}
- name: the largest
  given: {a0: 0xeddbb69d7fffffff, a1: 0x580, memory: {0x57e: 1daf00000080cfca}}
  run: hl.swi.po a0, [a1, 7], ->a2
  expect: {a2: 0x59c, memory: {0x580: ffffff7f}}
- name: mixed bytes
  given: {a0: 0x6a093db39e99ffda, a1: 0x8fc, memory: {0x8fa: 47e0250066619907}}
  run: hl.swi.po a0, [a1, 6], ->a2
  expect: {a2: 0x914, memory: {0x8fc: daff999e}}
