id: PTO-AVS-BRU-HL-CMP-NEI-EXEC-001
summary: "HL.CMP.NEI: relations"
instruction: HL.CMP.NEI
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
given: {a1: -91}
run: hl.cmp.nei a0, 10, ->a1
expect: {a1: 1}
cases:
- name: less
  given: {a0: 5}
- name: equal
  given: {a0: 10}
  expect: {a1: 0}
- name: greater
  given: {a0: 12}
- name: zeros
  run: hl.cmp.nei a0, 0, ->a1
  expect: {a1: 0}
- name: negative
  given: {a0: -16}
- name: against a negative
  given: {a0: 6}
  run: hl.cmp.nei a0, -8, ->a1
- name: both negative
  given: {a0: -9}
  run: hl.cmp.nei a0, -8, ->a1
