id: PTO-AVS-SCALAR-HL-XORI-RESULT-001
summary: HL.XORI at the limits of its source and its 24-bit immediate
instruction: HL.XORI
origin: avs fill, with the model's results
rule: The immediate is sign-extended. The result wraps at 64 bits
given: {a1: -91}
run: hl.xori a0, 1, ->a1
cases:
- name: 0 and 0
  run: hl.xori a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: -1}
  run: hl.xori a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: -1}
  expect: {a1: -2}
- name: 0 and -1
  run: hl.xori a0, -1, ->a1
  expect: {a1: -1}
- name: "-1 and -1"
  given: {a0: -1}
  run: hl.xori a0, -1, ->a1
  expect: {a1: 0}
- name: 0 and the largest
  run: hl.xori a0, 0x7fffff, ->a1
  expect: {a1: 0x7fffff}
- name: "-1 and the largest"
  given: {a0: -1}
  run: hl.xori a0, 0x7fffff, ->a1
  expect: {a1: 0xffffffffff800000}
- name: 0 and the smallest
  run: hl.xori a0, -0x800000, ->a1
  expect: {a1: 0xffffffffff800000}
- name: "-1 and the smallest"
  given: {a0: -1}
  run: hl.xori a0, -0x800000, ->a1
  expect: {a1: 0x7fffff}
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
  given: {a0: 0x7ed18a98bfc74132}
  run: hl.xori a0, 0x59a3b6, ->a1
  expect: {a1: 0x7ed18a98bf9ee284}
- name: a negative source
  given: {a0: 0xad91b3ed91d08b81}
  run: hl.xori a0, -0x614493, ->a1
  expect: {a1: 0x526e4c126e4e30ec}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7ffffffe}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 0xfffffffe}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: hl.xori a0, -1, ->a1
  expect: {a1: 0x7fffffff}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0x100000001}
