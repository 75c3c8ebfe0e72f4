id: PTO-AVS-AGU-HL-SB-PCR-EXEC-001
summary: HL.SB.PCR moves the right bytes
instruction: HL.SB.PCR
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x40133e98d334bb80, memory: {0x57a: d9ac7f4bb1}}
  run: hl.sb.pcr a0, [0x11f]
  expect: {memory: {0x57c: 80}}
- name: the largest
  given: {a0: 0xc27833e3196f0d7f, memory: {0x97e: 805d800f30}}
  run: hl.sb.pcr a0, [0x220]
  expect: {memory: {0x980: 7f}}
- name: mixed bytes
  given: {a0: 0x4b317f212fa6792, memory: {0xa2e: 3cc26d6c4e}}
  run: hl.sb.pcr a0, [0x24c]
  expect: {memory: {0xa30: 92}}
