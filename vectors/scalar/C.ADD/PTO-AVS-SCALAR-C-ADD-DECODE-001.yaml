id: PTO-AVS-SCALAR-C-ADD-DECODE-001
summary: "C.ADD: encoding"
instruction: C.ADD
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: the fields of c.add s7, ra, ->t
  given: {ra: 0xd687ddd2e52bf039, s7: 0xcc8a3e537945dfcf}
  run: c.add s7, ra, ->t
  expect: {t: [0xa3121c265e71d008]}
- name: the fields of c.add a2, a5, ->t
  given: {a2: 0xb195379c0bdc73ac, a5: 0x58704844d8ce3fb0}
  run: c.add a2, a5, ->t
  expect: {t: [0xa057fe0e4aab35c]}
- name: the fields of c.add t#2, a2, ->t
  given: {a2: 0x8d780a2dafb7e281, t: [24, 0xd3f031bbb9d8c5a6]}
  run: c.add t#2, a2, ->t
  expect: {t: [0x61683be96990a827, 24, 0xd3f031bbb9d8c5a6]}
- name: the fields of c.add a5, s5, ->t
  given: {a5: 0xcbc85071ba427bda, s5: 0x3ab6e043e73dce5e}
  run: c.add a5, s5, ->t
  expect: {t: [0x67f30b5a1804a38]}
- name: the fields of c.add a6, t#2, ->t
  given: {a6: 0x7f5263d2e1158602, t: [24, 0x3e9394cc56202cce]}
  run: c.add a6, t#2, ->t
  expect: {t: [0xbde5f89f3735b2d0, 24, 0x3e9394cc56202cce]}
