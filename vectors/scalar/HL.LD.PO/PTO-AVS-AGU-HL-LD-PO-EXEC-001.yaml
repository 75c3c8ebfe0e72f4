id: PTO-AVS-AGU-HL-LD-PO-EXEC-001
summary: HL.LD.PO moves the right bytes
instruction: HL.LD.PO
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a2: -91, a3: -91}
run: hl.ld.po [a0, a1], ->a2, a3
cases:
- name: the smallest
  given: {a0: 0x438, a1: 11, memory: {0x436: ef56000000000000 00806fee}}
  expect: {a2: 0x8000000000000000, a3: 0x443}
- name: the largest
  given: {a0: 0x780, a1: 7, memory: {0x77e: 26e3ffffffffffff ff7f3705}}
  expect: {a2: 0x7fffffffffffffff, a3: 0x787}
- name: mixed bytes
  given: {a0: 0x610, a1: 6, memory: {0x60e: 597a5e2ff471e572 bd8784bf}}
  expect: {a2: 0x87bd72e571f42f5e, a3: 0x616}
- name: zero, from address 0
  given: {a1: 8}
  expect: {a2: 0, a3: 8}
