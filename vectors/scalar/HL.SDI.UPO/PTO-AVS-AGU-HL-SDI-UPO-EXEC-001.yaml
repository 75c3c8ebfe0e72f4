id: PTO-AVS-AGU-HL-SDI-UPO-EXEC-001
summary: HL.SDI.UPO moves the right bytes
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x7b8, memory: {0x7b6: d263ffffffffffff ff7f1730}}
  run: hl.sdi.upo a0, [a1, 15], ->a2
  expect: {a2: 0x7c7, memory: {0x7b8: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x500, memory: {0x4fe: 254a000000000000 008095e4}}
  run: hl.sdi.upo a0, [a1, -7], ->a2
  expect: {a2: 0x4f9, memory: {0x500: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0x82d259304289c702, a1: 0x7d0, memory: {0x7ce: 6550fd3876bdcfa6 2d7d5d06}}
  run: hl.sdi.upo a0, [a1, -13], ->a2
  expect: {a2: 0x7c3, memory: {0x7d0: 02c789423059d282}}
