id: PTO-AVS-SCALAR-C-LWI-DECODE-001
summary: "C.LWI: encoding"
instruction: C.LWI
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: the fields of c.lwi [x1, -16], ->t
  given: {x1: 0xa84, memory: {0xa44: 376adbc0}}
  run: c.lwi [x1, -16], ->t
  expect: {t: [0xffffffffc0db6a37]}
- name: the fields of c.lwi [s1, 9], ->t
  given: {s1: 0x918, memory: {0x93c: f99bb2c3}}
  run: c.lwi [s1, 9], ->t
  expect: {t: [0xffffffffc3b29bf9]}
- name: the fields of c.lwi [s5, 7], ->t
  given: {s5: 0x4d0, memory: {0x4ec: 71ef30ba}}
  run: c.lwi [s5, 7], ->t
  expect: {t: [0xffffffffba30ef71]}
- name: the fields of c.lwi [ra, -14], ->t
  given: {ra: 0x5c0, memory: {0x588: f9297b90}}
  run: c.lwi [ra, -14], ->t
  expect: {t: [0xffffffff907b29f9]}
- name: the fields of c.lwi [a1, 12], ->t
  given: {a1: 0x86c, memory: {0x89c: 7fdda0a6}}
  run: c.lwi [a1, 12], ->t
  expect: {t: [0xffffffffa6a0dd7f]}
