id: PTO-AVS-AGU-HL-SH-PCR-EXEC-001
summary: HL.SH.PCR moves the right bytes
instruction: HL.SH.PCR
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
cases:
- name: the smallest
  given: {a0: 0x60aa6d0a129f8000, memory: {0x9ba: 5cf7ff7f80c1}}
  run: hl.sh.pcr a0, [0x22f]
  expect: {memory: {0x9bc: 0080}}
- name: the largest
  given: {a0: 0xd69a967d23997fff, memory: {0x8be: f56a008074c1}}
  run: hl.sh.pcr a0, [0x1f0]
  expect: {memory: {0x8c0: ff7f}}
- name: mixed bytes
  given: {a0: 0x4d0d6a987f49afe0, memory: {0xaf2: e19f1f508312}}
  run: hl.sh.pcr a0, [0x27d]
  expect: {memory: {0xaf4: e0af}}
