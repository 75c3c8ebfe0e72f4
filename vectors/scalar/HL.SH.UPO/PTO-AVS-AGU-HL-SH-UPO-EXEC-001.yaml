id: PTO-AVS-AGU-HL-SH-UPO-EXEC-001
summary: HL.SH.UPO moves the right bytes
instruction: HL.SH.UPO
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sh.upo a0, [a1, a2], ->a3
cases:
- name: the smallest
  given: {a0: 0x4e447e562f338000, a1: 0x4fe, a2: -9, memory: {0x4fc: 93dbff7f6b53}}
  expect: {a3: 0x4f5, memory: {0x4fe: 0080}}
- name: the largest
  given: {a0: 0x89ce09180e7d7fff, a1: 0x940, a2: -6, memory: {0x93e: 0dd600800226}}
  expect: {a3: 0x93a, memory: {0x940: ff7f}}
- name: mixed bytes
  given: {a0: 0x36cd318b29019993, a1: 0x830, a2: -6, memory: {0x82e: a46f6c66c903}}
  expect: {a3: 0x82a, memory: {0x830: 9399}}
