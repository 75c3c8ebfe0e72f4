id: PTO-AVS-BRU-CMP-EQ-EXEC-001
summary: "CMP.EQ: relations"
instruction: CMP.EQ
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
given: {a2: -91}
run: cmp.eq a0, a1, ->a2
expect: {a2: 0}
cases:
- name: less
  given: {a0: 5, a1: 10}
- name: equal
  given: {a0: 10, a1: 10}
  expect: {a2: 1}
- name: greater
  given: {a0: 12, a1: 10}
- name: zeros
  expect: {a2: 1}
- name: negative
  given: {a0: -16, a1: 10}
- name: against a negative
  given: {a0: 6, a1: -8}
- name: both negative
  given: {a0: -9, a1: -8}
