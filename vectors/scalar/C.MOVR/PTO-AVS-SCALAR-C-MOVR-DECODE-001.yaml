id: PTO-AVS-SCALAR-C-MOVR-DECODE-001
summary: The fixed bits and the fields of C.MOVR
instruction: C.MOVR
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: pattern 1
  given: {sp: 0x4683cd9146630cc9, x2: -91}
  run: c.movr sp, ->x2
  expect: {x2: 0x4683cd9146630cc9}
- name: pattern 2
  given: {sp: -91, x1: 0xef84025d999445a6}
  run: c.movr x1, ->sp
  expect: {sp: 0xef84025d999445a6}
- name: pattern 3
  given: {s5: -91, t: [24, 25, 0x4bab88858f639360]}
  run: c.movr t#3, ->s5
  expect: {s5: 0x4bab88858f639360}
- name: pattern 4
  given: {a6: 0xf5d5cb12cd180e4, s0: -91}
  run: c.movr a6, ->s0
  expect: {s0: 0xf5d5cb12cd180e4}
- name: pattern 5
  given: {a4: 0x74eaf673ba6d8df2, s1: -91}
  run: c.movr a4, ->s1
  expect: {s1: 0x74eaf673ba6d8df2}
