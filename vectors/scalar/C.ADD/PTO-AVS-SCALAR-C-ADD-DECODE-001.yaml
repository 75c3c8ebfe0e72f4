id: PTO-AVS-SCALAR-C-ADD-DECODE-001
summary: The fixed bits and the fields of C.ADD
instruction: C.ADD
origin: avs fill, with the model's results
rule: Each bit of each field is read from its own place
cases:
- name: pattern 1
  given: {a3: 0xd70cba72831d0835, s1: 0x5b5397b1cf1ca848}
  run: c.add s1, a3, ->t
  expect: {t: [0x326052245239b07d]}
- name: pattern 2
  given: {sp: 0x67c542dc2effa74c, t: [24, 0x5ff5c1cb452b06b8]}
  run: c.add sp, t#2, ->t
  expect: {t: [0xc7bb04a7742aae04, 24, 0x5ff5c1cb452b06b8]}
- name: pattern 3
  given: {a0: 0xee73454321faa851, a5: 0xc9a9ea6ec256b9ab}
  run: c.add a5, a0, ->t
  expect: {t: [0xb81d2fb1e45161fc]}
- name: pattern 4
  given: {s1: 0xccbf50797e3d5737, s7: 0x8d647989a285a1db}
  run: c.add s7, s1, ->t
  expect: {t: [0x5a23ca0320c2f912]}
- name: pattern 5
  given: {s7: 0xc119123f670affbc, t: [0xac031d050a88ab45]}
  run: c.add t#1, s7, ->t
  expect: {t: [0x6d1c2f447193ab01, 0xac031d050a88ab45]}
