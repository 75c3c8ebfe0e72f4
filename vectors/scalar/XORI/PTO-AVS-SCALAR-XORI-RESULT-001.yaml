id: PTO-AVS-SCALAR-XORI-RESULT-001
summary: XORI at the limits of its source and its immediate
instruction: XORI
origin: avs fill, with the model's results
rule: The immediate is sign-extended. The result wraps at 64 bits
given: {a1: -91}
run: xori a0, 1, ->a1
cases:
- name: 0 and 0
  run: xori a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: -1}
  run: xori a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: -1}
  expect: {a1: -2}
- name: 0 and -1
  run: xori a0, -1, ->a1
  expect: {a1: -1}
- name: "-1 and -1"
  given: {a0: -1}
  run: xori a0, -1, ->a1
  expect: {a1: 0}
- name: 0 and the largest
  run: xori a0, 0x7ff, ->a1
  expect: {a1: 0x7ff}
- name: "-1 and the largest"
  given: {a0: -1}
  run: xori a0, 0x7ff, ->a1
  expect: {a1: 0xfffffffffffff800}
- name: 0 and the smallest
  run: xori a0, -0x800, ->a1
  expect: {a1: 0xfffffffffffff800}
- name: "-1 and the smallest"
  given: {a0: -1}
  run: xori a0, -0x800, ->a1
  expect: {a1: 0x7ff}
- name: the largest source and 1
  given: {a0: 0x7fffffffffffffff}
  expect: {a1: 0x7ffffffffffffffe}
- name: the smallest source and 1
  given: {a0: 0x8000000000000000}
  expect: {a1: 0x8000000000000001}
- name: a half of ones and 1
  given: {a0: 0xffffffff}
  expect: {a1: 0xfffffffe}
- name: a positive source
  given: {a0: 0x7a3ab63eaba7b545}
  run: xori a0, 0x68f, ->a1
  expect: {a1: 0x7a3ab63eaba7b3ca}
- name: a negative source
  given: {a0: 0xa3e788e8dcda3762}
  run: xori a0, -0x45b, ->a1
  expect: {a1: 0x5c1877172325ccc7}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7ffffffe}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 0xfffffffe}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: xori a0, -1, ->a1
  expect: {a1: 0x7fffffff}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0x100000001}
