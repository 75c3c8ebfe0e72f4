id: PTO-AVS-SCALAR-C-SETRET-DECODE-001
summary: The fixed bits and the fields of C.SETRET
instruction: C.SETRET
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
given: {ra: -91}
cases:
- name: pattern 1
  run: c.setret 20, ->ra
  expect: {ra: 0x128}
- name: pattern 2
  run: c.setret 10, ->ra
  expect: {ra: 0x114}
- name: pattern 3
  run: c.setret 13, ->ra
  expect: {ra: 0x11a}
- name: pattern 4
  run: c.setret 19, ->ra
  expect: {ra: 0x126}
