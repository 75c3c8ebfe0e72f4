id: PTO-AVS-AGU-HL-SD-UPO-EXEC-001
summary: HL.SD.UPO moves the right bytes
instruction: HL.SD.UPO
origin: avs fill, with the model's results
rule: The source's low 64 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sd.upo a0, [a1, a2], ->a3
cases:
- name: the smallest
  given: {a0: 0x8000000000000000, a1: 0x438, a2: -14, memory: {0x436: 7ba1ffffffffffff ff7fdb91}}
  expect: {a3: 0x42a, memory: {0x438: 0000000000000080}}
- name: the largest
  given: {a0: 0x7fffffffffffffff, a1: 0x7c0, a2: -13, memory: {0x7be: b584000000000000 0080231e}}
  expect: {a3: 0x7b3, memory: {0x7c0: ffffffffffffff7f}}
- name: mixed bytes
  given: {a0: 0x9b1cb19b5b261623, a1: 0x688, a2: 5, memory: {0x686: e315dce9d9a4644e e364378d}}
  expect: {a3: 0x68d, memory: {0x688: 2316265b9bb11c9b}}
