id: PTO-AVS-BRU-C-CMP-NEI-EXEC-001
summary: "C.CMP.NEI: relations"
instruction: C.CMP.NEI
origin: avs fill, with the model's results
rule: If the condition holds, CMP gives 1 and SETC takes the bundle to its target
run: c.cmp.nei t#1, 10, ->t
cases:
- name: less
  given: {t: [5]}
  expect: {t: [1, 5]}
- name: equal
  given: {t: [10]}
  expect: {t: [0, 10]}
- name: greater
  given: {t: [12]}
  expect: {t: [1, 12]}
- name: zeros
  given: {t: [0]}
  run: c.cmp.nei t#1, 0, ->t
  expect: {t: [0, 0]}
- name: negative
  given: {t: [-16]}
  expect: {t: [1, -16]}
- name: against a negative
  given: {t: [6]}
  run: c.cmp.nei t#1, -8, ->t
  expect: {t: [1, 6]}
- name: both negative
  given: {t: [-9]}
  run: c.cmp.nei t#1, -8, ->t
  expect: {t: [1, -9]}
