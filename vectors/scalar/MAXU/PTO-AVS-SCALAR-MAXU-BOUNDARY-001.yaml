id: PTO-AVS-SCALAR-MAXU-BOUNDARY-001
summary: MAXU across the sign boundaries
instruction: MAXU
origin: avs fill, with the model's results
rule: All 64 bits are compared as unsigned numbers
given: {a2: -91}
run: maxu a0, a1, ->a2
cases:
- name: zeros
  expect: {a2: 0}
- name: all ones
  given: {a0: -1, a1: -1}
  expect: {a2: -1}
- name: 0 and -1
  given: {a1: -1}
  expect: {a2: -1}
- name: "-1 and 0"
  given: {a0: -1}
  expect: {a2: -1}
- name: "-1 and 1"
  given: {a0: -1, a1: 1}
  expect: {a2: -1}
- name: the largest and 1
  given: {a0: 0x7fffffffffffffff, a1: 1}
  expect: {a2: 0x7fffffffffffffff}
- name: the largest and the smallest
  given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
  expect: {a2: 0x8000000000000000}
- name: the smallest and the largest
  given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
  expect: {a2: 0x8000000000000000}
- name: equal upper halves
  given: {a0: 0x9004f4887fffffff, a1: 0x9004f48880000001}
  expect: {a2: 0x9004f48880000001}
- name: positive and negative
  given: {a0: 0x500570d51e938a58, a1: 0x86ad1f2d236a57c8}
  expect: {a2: 0x86ad1f2d236a57c8}
- name: negative and positive
  given: {a0: 0xbde307e40ba0d931, a1: 0x46796ef2cf667d99}
  expect: {a2: 0xbde307e40ba0d931}
- name: a carry into bit 31
  given: {a0: 0x7fffffff, a1: 1}
  expect: {a2: 0x7fffffff}
- name: a carry out of bit 31
  given: {a0: 0xffffffff, a1: 1}
  expect: {a2: 0xffffffff}
- name: bit 31 twice
  given: {a0: 0x80000000, a1: 0x80000000}
  expect: {a2: 0x80000000}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000, a1: -1}
  expect: {a2: -1}
- name: bit 32 and 1
  given: {a0: 0x100000000, a1: 1}
  expect: {a2: 0x100000000}
- name: 1 and bit 32
  given: {a0: 1, a1: 0x100000000}
  expect: {a2: 0x100000000}
- name: the smallest doubleword twice
  given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
  expect: {a2: 0x8000000000000000}
- name: 0 and the smallest doubleword
  given: {a1: 0x8000000000000000}
  expect: {a2: 0x8000000000000000}
- name: only bit 0 differs
  given: {a0: 0x45ea8e9588de130, a1: 0x45ea8e9588de131}
  expect: {a2: 0x45ea8e9588de131}
- name: only bit 31 differs
  given: {a0: 0x45ea8e9588de130, a1: 0x45ea8e9d88de130}
  expect: {a2: 0x45ea8e9d88de130}
- name: only bit 32 differs
  given: {a0: 0x45ea8e9588de130, a1: 0x45ea8e8588de130}
  expect: {a2: 0x45ea8e9588de130}
- name: only bit 62 differs
  given: {a0: 0x45ea8e9588de130, a1: 0x445ea8e9588de130}
  expect: {a2: 0x445ea8e9588de130}
- name: only bit 63 differs
  given: {a0: 0x45ea8e9588de130, a1: 0x845ea8e9588de130}
  expect: {a2: 0x845ea8e9588de130}
- name: the largest twice
  given: {a0: 0x7fffffffffffffff, a1: 0x7fffffffffffffff}
  expect: {a2: 0x7fffffffffffffff}
