id: PTO-AVS-AGU-HL-PRF-A-EXEC-001
summary: HL.PRF.A is only a hint
instruction: HL.PRF.A
origin: avs fill, with the model's results
rule: A prefetch gives its address, and changes nothing else
given: {a2: -91}
cases:
- name: level 1
  given: {a0: 0x4d0, a1: 8}
  run: hl.prf.a.l1 [a0, a1], ->a2
  expect: {a2: 0x4d8}
- name: level 2
  given: {a0: 0x5b8, a1: -4}
  run: hl.prf.a.l2 [a0, a1], ->a2
  expect: {a2: 0x5b4}
- name: level 3
  given: {a0: 0xaf0, a1: -16}
  run: hl.prf.a.l3 [a0, a1], ->a2
  expect: {a2: 0xae0}
