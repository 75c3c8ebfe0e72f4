id: PTO-AVS-AGU-HL-SB-PO-EXEC-001
summary: HL.SB.PO moves the right bytes
instruction: HL.SB.PO
origin: avs fill, with the model's results
rule: The source's low 8 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sb.po a0, [a1, a2], ->a3
cases:
- name: the smallest
  given: {a0: 0x26dbe7b7db90580, a1: 0x8bf, a2: -6, memory: {0x8bd: d2797f3b6d}}
  expect: {a3: 0x8b9, memory: {0x8bf: 80}}
- name: the largest
  given: {a0: 0x973c1c71ab3fed7f, a1: 0x480, a2: -13, memory: {0x47e: d19980b5a9}}
  expect: {a3: 0x473, memory: {0x480: 7f}}
- name: mixed bytes
  given: {a0: 0x37086715a554ef86, a1: 0x81c, a2: -11, memory: {0x81a: ee8579670a}}
  expect: {a3: 0x811, memory: {0x81c: 86}}
