id: PTO-AVS-SCALAR-C-SETRET-DECODE-001
summary: "C.SETRET: encoding"
instruction: C.SETRET
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
given: {ra: -91}
cases:
- name: the fields of c.setret 22, ->ra
  run: c.setret 22, ->ra
  expect: {ra: 0x12c}
- name: the fields of c.setret 25, ->ra
  run: c.setret 25, ->ra
  expect: {ra: 0x132}
- name: the fields of c.setret 12, ->ra
  run: c.setret 12, ->ra
  expect: {ra: 0x118}
- name: the fields of c.setret 3, ->ra
  run: c.setret 3, ->ra
  expect: {ra: 0x106}
