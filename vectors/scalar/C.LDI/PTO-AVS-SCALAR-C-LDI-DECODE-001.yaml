id: PTO-AVS-SCALAR-C-LDI-DECODE-001
summary: "C.LDI: encoding"
instruction: C.LDI
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: the fields of c.ldi [u#3, 0], ->t
  given: {u: [28, 29, 0xa60], memory: {0xa60: ab4ac25eadf0fbed}}
  run: c.ldi [u#3, 0], ->t
  expect: {t: [0xedfbf0ad5ec24aab]}
- name: the fields of c.ldi [a0, -13], ->t
  given: {a0: 0x918, memory: {0x8b0: c578adbaa3a52e5a}}
  run: c.ldi [a0, -13], ->t
  expect: {t: [0x5a2ea5a3baad78c5]}
- name: the fields of c.ldi [s6, 5], ->t
  given: {s6: 0x950, memory: {0x978: 534adce8edf83f7a}}
  run: c.ldi [s6, 5], ->t
  expect: {t: [0x7a3ff8ede8dc4a53]}
- name: the fields of c.ldi [a3, -8], ->t
  given: {a3: 0x9b8, memory: {0x978: 839b1a05fcabd9b4}}
  run: c.ldi [a3, -8], ->t
  expect: {t: [0xb4d9abfc051a9b83]}
- name: the fields of c.ldi [a6, 14], ->t
  given: {a6: 0x5a8, memory: {0x618: af7c47db51cf4388}}
  run: c.ldi [a6, 14], ->t
  expect: {t: [0x8843cf51db477caf]}
