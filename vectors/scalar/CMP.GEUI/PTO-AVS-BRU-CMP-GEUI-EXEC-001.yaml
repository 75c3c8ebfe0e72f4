id: PTO-AVS-BRU-CMP-GEUI-EXEC-001
summary: "CMP.GEUI: relations"
instruction: CMP.GEUI
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
given: {a1: -91}
run: cmp.geui a0, 10, ->a1
expect: {a1: 1}
cases:
- name: less
  given: {a0: 5}
  expect: {a1: 0}
- name: equal
  given: {a0: 10}
- name: greater
  given: {a0: 12}
- name: zeros
  run: cmp.geui a0, 0, ->a1
- name: negative
  given: {a0: -16}
