id: PTO-AVS-SCALAR-ANDIW-RESULT-001
summary: ANDIW at the limits of its source and its immediate
instruction: ANDIW
origin: avs fill, with the model's results
rule: The immediate is sign-extended. Only low words count, and the result is sign-extended
given: {a1: -91}
run: andiw a0, 1, ->a1
cases:
- name: 0 and 0
  given: {a0: 0x85448f2d00000000}
  run: andiw a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: 0x7ef7acb3ffffffff}
  run: andiw a0, 0, ->a1
  expect: {a1: 0}
- name: 0 and 1
  given: {a0: 0xae5992a900000000}
  expect: {a1: 0}
- name: "-1 and 1"
  given: {a0: 0xac7fe8bffffffff}
  expect: {a1: 1}
- name: 0 and -1
  given: {a0: 0xce5b341700000000}
  run: andiw a0, -1, ->a1
  expect: {a1: 0}
- name: "-1 and -1"
  given: {a0: 0x50973073ffffffff}
  run: andiw a0, -1, ->a1
  expect: {a1: -1}
- name: 0 and the largest
  given: {a0: 0xd4d15ff900000000}
  run: andiw a0, 0x7ff, ->a1
  expect: {a1: 0}
- name: "-1 and the largest"
  given: {a0: 0x77126737ffffffff}
  run: andiw a0, 0x7ff, ->a1
  expect: {a1: 0x7ff}
- name: 0 and the smallest
  given: {a0: 0xca8742e100000000}
  run: andiw a0, -0x800, ->a1
  expect: {a1: 0}
- name: "-1 and the smallest"
  given: {a0: 0x6f5c0f53ffffffff}
  run: andiw a0, -0x800, ->a1
  expect: {a1: 0xfffffffffffff800}
- name: the largest source and 1
  given: {a0: 0xebce5ba17fffffff}
  expect: {a1: 1}
- name: the smallest source and 1
  given: {a0: 0x3452965b80000000}
  expect: {a1: 0}
- name: a half of ones and 1
  given: {a0: 0xd96e804b0000ffff}
  expect: {a1: 1}
- name: a positive source
  given: {a0: 0xdee1465166bf674b}
  run: andiw a0, 0x549, ->a1
  expect: {a1: 0x549}
- name: a negative source
  given: {a0: 0x68cd7665aaad9c5f}
  run: andiw a0, -0x5d9, ->a1
  expect: {a1: 0xffffffffaaad9807}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 1}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 1}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: andiw a0, -1, ->a1
  expect: {a1: 0xffffffff80000000}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0}
