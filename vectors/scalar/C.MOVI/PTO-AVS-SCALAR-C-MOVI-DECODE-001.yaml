id: PTO-AVS-SCALAR-C-MOVI-DECODE-001
summary: "C.MOVI: encoding"
instruction: C.MOVI
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: the fields of c.movi 1, ->s3
  given: {s3: -91}
  run: c.movi 1, ->s3
  expect: {s3: 1}
- name: the fields of c.movi -14, ->a7
  given: {a7: -91}
  run: c.movi -14, ->a7
  expect: {a7: -14}
- name: the fields of c.movi -7, ->s5
  given: {s5: -91}
  run: c.movi -7, ->s5
  expect: {s5: -7}
- name: the fields of c.movi 14, ->a0
  given: {a0: -91}
  run: c.movi 14, ->a0
  expect: {a0: 14}
- name: the fields of c.movi 4, ->x1
  given: {x1: -91}
  run: c.movi 4, ->x1
  expect: {x1: 4}
