id: PTO-AVS-SCALAR-ORIW-RESULT-001
summary: ORIW at the limits of its source and its immediate
instruction: ORIW
origin: avs fill, with the model's results
rule: The immediate is sign-extended. Only low words count, and the result is sign-extended
given: {a1: -91}
run: oriw a0, 1, ->a1
cases:
- name: 0 and 0
  given: {a0: 0xdd46565700000000}
  run: oriw a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: 0x53d105b3ffffffff}
  run: oriw a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  given: {a0: 0xacd2b2cb00000000}
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: 0x6a95184dffffffff}
  expect: {a1: -1}
- name: 0 and -1
  given: {a0: 0xdfa1c31900000000}
  run: oriw a0, -1, ->a1
  expect: {a1: -1}
- name: "-1 and -1"
  given: {a0: 0x7ac9da6fffffffff}
  run: oriw a0, -1, ->a1
  expect: {a1: -1}
- name: 0 and the largest
  given: {a0: 0xd953830f00000000}
  run: oriw a0, 0x7ff, ->a1
  expect: {a1: 0x7ff}
- name: "-1 and the largest"
  given: {a0: 0x552bb1e9ffffffff}
  run: oriw a0, 0x7ff, ->a1
  expect: {a1: -1}
- name: 0 and the smallest
  given: {a0: 0xebef5c4500000000}
  run: oriw a0, -0x800, ->a1
  expect: {a1: 0xfffffffffffff800}
- name: "-1 and the smallest"
  given: {a0: 0x25f0d083ffffffff}
  run: oriw a0, -0x800, ->a1
  expect: {a1: -1}
- name: the largest source and 1
  given: {a0: 0xad2181937fffffff}
  expect: {a1: 0x7fffffff}
- name: the smallest source and 1
  given: {a0: 0x486b7f7f80000000}
  expect: {a1: 0xffffffff80000001}
- name: a half of ones and 1
  given: {a0: 0xa43868370000ffff}
  expect: {a1: 0xffff}
- name: a positive source
  given: {a0: 0xc092e4ab4a41b1c5}
  run: oriw a0, 0x5aa, ->a1
  expect: {a1: 0x4a41b5ef}
- name: a negative source
  given: {a0: 0x5378be5bad0a8cd6}
  run: oriw a0, -0x4c8, ->a1
  expect: {a1: -2}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7fffffff}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: -1}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: oriw a0, -1, ->a1
  expect: {a1: -1}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 1}
