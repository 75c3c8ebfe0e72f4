id: PTO-AVS-BRU-CMP-EQI-EXEC-001
summary: "CMP.EQI: relations"
instruction: CMP.EQI
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
given: {a1: -91}
run: cmp.eqi a0, 10, ->a1
expect: {a1: 0}
cases:
- name: less
  given: {a0: 5}
- name: equal
  given: {a0: 10}
  expect: {a1: 1}
- name: greater
  given: {a0: 12}
- name: zeros
  run: cmp.eqi a0, 0, ->a1
  expect: {a1: 1}
- name: negative
  given: {a0: -16}
- name: against a negative
  given: {a0: 6}
  run: cmp.eqi a0, -8, ->a1
- name: both negative
  given: {a0: -9}
  run: cmp.eqi a0, -8, ->a1
