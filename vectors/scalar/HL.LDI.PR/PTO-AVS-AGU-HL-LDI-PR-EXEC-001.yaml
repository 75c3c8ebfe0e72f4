id: PTO-AVS-AGU-HL-LDI-PR-EXEC-001
summary: HL.LDI.PR moves the right bytes
instruction: HL.LDI.PR
origin: avs fill, with the model's results
rule: 64 bits are loaded, lowest byte first, and extended as the mnemonic says
given: {a1: -91, a2: -91}
cases:
- name: the smallest
  given: {a0: 0x7a0, memory: {0x776: 53f8000000000000 00809dcb}}
  run: hl.ldi.pr [a0, -5], ->a1, a2
  expect: {a1: 0x8000000000000000, a2: 0x778}
- name: the largest
  given: {a0: 0x6c8, memory: {0x6fe: d923ffffffffffff ff7f7f7a}}
  run: hl.ldi.pr [a0, 7], ->a1, a2
  expect: {a1: 0x7fffffffffffffff, a2: 0x700}
- name: mixed bytes
  given: {a0: 0x660, memory: {0x64e: 4abec62cf1341400 c1a368b9}}
  run: hl.ldi.pr [a0, -2], ->a1, a2
  expect: {a1: 0xa3c1001434f12cc6, a2: 0x650}
- name: zero, from address 0
  given: {a0: -80}
  run: hl.ldi.pr [a0, 10], ->a1, a2
  expect: {a1: 0, a2: 0}
