id: PTO-AVS-SCALAR-C-MOVI-DECODE-001
summary: The fixed bits and the fields of C.MOVI
instruction: C.MOVI
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: pattern 1
  given: {s8: -91}
  run: c.movi 1, ->s8
  expect: {s8: 1}
- name: pattern 2
  given: {s7: -91}
  run: c.movi -14, ->s7
  expect: {s7: -14}
- name: pattern 3
  given: {s5: -91}
  run: c.movi 14, ->s5
  expect: {s5: 14}
- name: pattern 4
  given: {s1: -91}
  run: c.movi 9, ->s1
  expect: {s1: 9}
- name: pattern 5
  given: {a3: -91}
  run: c.movi -12, ->a3
  expect: {a3: -12}
