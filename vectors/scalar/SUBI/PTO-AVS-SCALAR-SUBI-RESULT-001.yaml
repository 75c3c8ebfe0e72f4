id: PTO-AVS-SCALAR-SUBI-RESULT-001
summary: SUBI at the limits of its source and its immediate
instruction: SUBI
origin: avs fill, with the model's results
rule: The immediate is zero-extended. The result wraps at 64 bits
given: {a1: -91}
run: subi a0, 1, ->a1
cases:
- name: 0 and 0
  run: subi a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: -1}
  run: subi a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  expect: {a1: -1}
- name: "-1 and 1"
  given: {a0: -1}
  expect: {a1: -2}
- name: 0 and the top bit
  run: subi a0, 0x800, ->a1
  expect: {a1: 0xfffffffffffff800}
- name: "-1 and the top bit"
  given: {a0: -1}
  run: subi a0, 0x800, ->a1
  expect: {a1: 0xfffffffffffff7ff}
- name: 0 and the largest
  run: subi a0, 0xfff, ->a1
  expect: {a1: 0xfffffffffffff001}
- name: "-1 and the largest"
  given: {a0: -1}
  run: subi a0, 0xfff, ->a1
  expect: {a1: 0xfffffffffffff000}
- name: the largest source and 1
  given: {a0: 0x7fffffffffffffff}
  expect: {a1: 0x7ffffffffffffffe}
- name: the smallest source and 1
  given: {a0: 0x8000000000000000}
  expect: {a1: 0x7fffffffffffffff}
- name: a half of ones and 1
  given: {a0: 0xffffffff}
  expect: {a1: 0xfffffffe}
- name: a positive source
  given: {a0: 0x79eee9aa9205e738}
  run: subi a0, 0x408, ->a1
  expect: {a1: 0x79eee9aa9205e330}
- name: a negative source
  given: {a0: 0x874d68aaa4da5df3}
  run: subi a0, 0xaff, ->a1
  expect: {a1: 0x874d68aaa4da52f4}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7ffffffe}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 0xfffffffe}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: subi a0, 0xfff, ->a1
  expect: {a1: 0xffffffff7ffff001}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0xffffffff}
