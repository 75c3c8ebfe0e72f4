id: PTO-AVS-AGU-HL-SDI-PO-EXEC-001
summary: HL.SDI.PO moves the right bytes
instruction: HL.SDI.PO
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
given: {a2: -91}
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x7f8, memory: {0x7f6: 945affffffffffff ff7f1632}}
  run: hl.sdi.po a0, [a1, -7], ->a2
  expect: {a2: 0x7c0, memory: {0x7f8: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x500, memory: {0x4fe: bf2c000000000000 00805925}}
  run: hl.sdi.po a0, [a1, 9], ->a2
  expect: {a2: 0x548, memory: {0x500: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0xb89cb3e753dca9e3, a1: 0x7a8, memory: {0x7a6: de911c5623ac184c 63471561}}
  run: hl.sdi.po a0, [a1, -14], ->a2
  expect: {a2: 0x738, memory: {0x7a8: e3a9dc53e7b39cb8}}
