id: PTO-AVS-BRU-CMP-LTU-EXEC-001
summary: "CMP.LTU: relations"
instruction: CMP.LTU
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
given: {a2: -91}
run: cmp.ltu a0, a1, ->a2
expect: {a2: 0}
cases:
- name: less
  given: {a0: 5, a1: 10}
  expect: {a2: 1}
- name: equal
  given: {a0: 10, a1: 10}
- name: greater
  given: {a0: 12, a1: 10}
- name: zeros
- name: negative
  given: {a0: -16, a1: 10}
- name: against a negative
  given: {a0: 6, a1: -8}
  expect: {a2: 1}
- name: both negative
  given: {a0: -9, a1: -8}
  expect: {a2: 1}
