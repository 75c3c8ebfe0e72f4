id: PTO-AVS-BRU-C-CMP-NEI-EXEC-001
summary: C.CMP.NEI with operands in each order
instruction: C.CMP.NEI
origin: avs fill, with the model's results
rule: The result is 1, and not 0, if the operands differ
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
