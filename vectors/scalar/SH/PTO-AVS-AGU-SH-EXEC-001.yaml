id: PTO-AVS-AGU-SH-EXEC-001
summary: SH moves the right bytes
instruction: SH
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
run: sh a0, [a1, a2<<1]
cases:
- name: the smallest
  given: {a0: 0x217f470277718000, a1: 0x4e2, a2: 14, memory: {0x4fc: 65a1ff7fc146}}
  expect: {memory: {0x4fe: 0080}}
- name: the largest
  given: {a0: 0xdcc4fba0bb4d7fff, a1: 0x870, a2: 8, memory: {0x87e: 85310080e75f}}
  expect: {memory: {0x880: ff7f}}
- name: mixed bytes
  given: {a0: 0x3f9d5dfa0a2d84b6, a1: 0x64c, a2: -3, memory: {0x644: 50f4497ba8b8}}
  expect: {memory: {0x646: b684}}
