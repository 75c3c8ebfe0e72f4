id: PTO-AVS-AGU-HL-SH-PO-EXEC-001
summary: HL.SH.PO moves the right bytes
instruction: HL.SH.PO
origin: avs fill, with the model's results
rule: The source's low 16 bits are stored, lowest byte first, and no others
given: {a3: -91}
run: hl.sh.po a0, [a1, a2<<1], ->a3
cases:
- name: the smallest
  given: {a0: 0x3c5deb478fc98000, a1: 0x93e, a2: -3, memory: {0x93c: be7eff7f4b53}}
  expect: {a3: 0x938, memory: {0x93e: 0080}}
- name: the largest
  given: {a0: 0xfb6a2424d26f7fff, a1: 0x500, a2: 5, memory: {0x4fe: 683300805a75}}
  expect: {a3: 0x50a, memory: {0x500: ff7f}}
- name: mixed bytes
  given: {a0: 0x7c0b9dc14ba1879c, a1: 0x73a, a2: -15, memory: {0x738: 2b7c63786193}}
  expect: {a3: 0x71c, memory: {0x73a: 9c87}}
