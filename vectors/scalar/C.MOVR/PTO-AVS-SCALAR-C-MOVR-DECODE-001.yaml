id: PTO-AVS-SCALAR-C-MOVR-DECODE-001
summary: "C.MOVR: encoding"
instruction: C.MOVR
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: the fields of c.movr x1, ->a6
  given: {a6: -91, x1: 0xbb9c6b5156b42e13}
  run: c.movr x1, ->a6
  expect: {a6: 0xbb9c6b5156b42e13}
- name: the fields of c.movr s1, ->s7
  given: {s1: 0x8dbb8e2a07097fd7, s7: -91}
  run: c.movr s1, ->s7
  expect: {s7: 0x8dbb8e2a07097fd7}
- name: the fields of c.movr a0, ->s0
  given: {a0: 0x39d7fe64224ac0c9, s0: -91}
  run: c.movr a0, ->s0
  expect: {s0: 0x39d7fe64224ac0c9}
- name: the fields of c.movr a7, ->a3
  given: {a3: -91, a7: 0x67ef5e1b77a1de2a}
  run: c.movr a7, ->a3
  expect: {a3: 0x67ef5e1b77a1de2a}
- name: the fields of c.movr s7, ->x0
  given: {s7: 0x4d88ef06be770bb6, x0: -91}
  run: c.movr s7, ->x0
  expect: {x0: 0x4d88ef06be770bb6}
