id: PTO-AVS-AGU-HL-LDI-UPO-EXEC-001
summary: HL.LDI.UPO moves the right bytes
instruction: HL.LDI.UPO
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x978, memory: {0x976: 4db9000000000000 0080119a}}
  run: hl.ldi.upo [a0, 8], ->a1, a2
  expect: {a1: 0x8000000000000000, a2: 0x980}
- name: the largest
  given: {a0: 0x7c0, memory: {0x7be: 11b4ffffffffffff ff7f1497}}
  run: hl.ldi.upo [a0, 3], ->a1, a2
  expect: {a1: 0x7fffffffffffffff, a2: 0x7c3}
- name: mixed bytes
  given: {a0: 0x620, memory: {0x61e: efd990c078f53214 5291b274}}
  run: hl.ldi.upo [a0, -12], ->a1, a2
  expect: {a1: 0x91521432f578c090, a2: 0x614}
- name: zero, from address 0
  run: hl.ldi.upo [a0, -8], ->a1, a2
  expect: {a1: 0, a2: -8}
