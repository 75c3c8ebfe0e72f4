id: PTO-AVS-AGU-HL-SH-UPR-EXEC-001
summary: HL.SH.UPR moves the right bytes
instruction: HL.SH.UPR
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sh.upr a0, [a1, a2], ->a3
cases:
- name: the smallest
  given: {a0: 0x60c72a27d3c98000, a1: 0x8f2, a2: 12, memory: {0x8fc: 8148ff7fe66e}}
  expect: {a3: 0x8fe, memory: {0x8fe: 0080}}
- name: the largest
  given: {a0: 0xc5ccd6bda9af7fff, a1: 0x4f1, a2: 15, memory: {0x4fe: aba300805114}}
  expect: {a3: 0x500, memory: {0x500: ff7f}}
- name: mixed bytes
  given: {a0: 0x44778beaabdab50, a1: 0x619, a2: 9, memory: {0x620: c2b4af5444cc}}
  expect: {a3: 0x622, memory: {0x622: 50ab}}
