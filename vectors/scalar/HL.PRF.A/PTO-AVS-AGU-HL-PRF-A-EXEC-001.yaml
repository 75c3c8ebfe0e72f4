id: PTO-AVS-AGU-HL-PRF-A-EXEC-001
summary: "HL.PRF.A: hints"
instruction: HL.PRF.A
origin: avs fill, with the model's results
rule: A prefetch gives its address, if it has a destination, and changes nothing else
given: {a2: -91}
cases:
- name: level 1
  given: {a0: 0xa60, a1: 8}
  run: hl.prf.a.l1 [a0, a1], ->a2
  expect: {a2: 0xa68}
- name: level 2
  given: {a0: 0xa58, a1: -4}
  run: hl.prf.a.l2 [a0, a1], ->a2
  expect: {a2: 0xa54}
- name: level 3
  given: {a0: 0xad0, a1: -16}
  run: hl.prf.a.l3 [a0, a1], ->a2
  expect: {a2: 0xac0}
