id: PTO-AVS-AGU-HL-LDI-PO-EXEC-001
summary: HL.LDI.PO moves the right bytes
instruction: HL.LDI.PO
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x7f8, memory: {0x7f6: 8bb4000000000000 0080b7d1}}
  run: hl.ldi.po [a0, -7], ->a1, a2
  expect: {a1: 0x8000000000000000, a2: 0x7c0}
- name: the largest
  given: {a0: 0x9c0, memory: {0x9be: 3cc1ffffffffffff ff7f370d}}
  run: hl.ldi.po [a0, -13], ->a1, a2
  expect: {a1: 0x7fffffffffffffff, a2: 0x958}
- name: mixed bytes
  given: {a0: 0x730, memory: {0x72e: 5b63689891b10fcc 3fae9b74}}
  run: hl.ldi.po [a0, -15], ->a1, a2
  expect: {a1: 0xae3fcc0fb1919868, a2: 0x6b8}
- name: zero, from address 0
  run: hl.ldi.po [a0, -4], ->a1, a2
  expect: {a1: 0, a2: -32}
