id: PTO-AVS-AGU-HL-SHI-UPO-EXEC-001
summary: HL.SHI.UPO moves the right bytes
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x793f0f953db8000, a1: 0x97e, memory: {0x97c: c93aff7f6fab}}
  run: hl.shi.upo a0, [a1, 4], ->a2
  expect: {a2: 0x982, memory: {0x97e: 0080}}
- name: the largest
  given: {a0: 0xcf9420eaa9657fff, a1: 0x780, memory: {0x77e: 88330080650d}}
  run: hl.shi.upo a0, [a1, -5], ->a2
  expect: {a2: 0x77b, memory: {0x780: ff7f}}
- name: mixed bytes
  given: {a0: 0x645811c75f27bdcc, a1: 0x8be, memory: {0x8bc: 04ac3342c6c3}}
  run: hl.shi.upo a0, [a1, 9], ->a2
  expect: {a2: 0x8c7, memory: {0x8be: ccbd}}
