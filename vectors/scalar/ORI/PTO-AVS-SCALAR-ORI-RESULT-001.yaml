id: PTO-AVS-SCALAR-ORI-RESULT-001
summary: ORI at the limits of its source and its immediate
instruction: ORI
origin: avs fill, with the model's results
rule: The immediate is sign-extended. The result wraps at 64 bits
given: {a1: -91}
run: ori a0, 1, ->a1
cases:
- name: 0 and 0
  run: ori a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: -1}
  run: ori a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: -1}
  expect: {a1: -1}
- name: 0 and -1
  run: ori a0, -1, ->a1
  expect: {a1: -1}
- name: "-1 and -1"
  given: {a0: -1}
  run: ori a0, -1, ->a1
  expect: {a1: -1}
- name: 0 and the largest
  run: ori a0, 0x7ff, ->a1
  expect: {a1: 0x7ff}
- name: "-1 and the largest"
  given: {a0: -1}
  run: ori a0, 0x7ff, ->a1
  expect: {a1: -1}
- name: 0 and the smallest
  run: ori a0, -0x800, ->a1
  expect: {a1: 0xfffffffffffff800}
- name: "-1 and the smallest"
  given: {a0: -1}
  run: ori a0, -0x800, ->a1
  expect: {a1: -1}
- name: the largest source and 1
  given: {a0: 0x7fffffffffffffff}
  expect: {a1: 0x7fffffffffffffff}
- name: the smallest source and 1
  given: {a0: 0x8000000000000000}
  expect: {a1: 0x8000000000000001}
- name: a half of ones and 1
  given: {a0: 0xffffffff}
  expect: {a1: 0xffffffff}
- name: a positive source
  given: {a0: 0x66ffabb222a043a2}
  run: ori a0, 0x7ac, ->a1
  expect: {a1: 0x66ffabb222a047ae}
- name: a negative source
  given: {a0: 0xb91c9a435b0bfa1b}
  run: ori a0, -0x5df, ->a1
  expect: {a1: 0xfffffffffffffa3b}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7fffffff}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 0xffffffff}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: ori a0, -1, ->a1
  expect: {a1: -1}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0x100000001}
