id: PTO-AVS-SCALAR-XORIW-RESULT-001
summary: XORIW at the limits of its source and its immediate
instruction: XORIW
origin: avs fill, with the model's results
rule: The immediate is sign-extended. Only low words count, and the result is sign-extended
given: {a1: -91}
run: xoriw a0, 1, ->a1
cases:
- name: 0 and 0
  given: {a0: 0xe944552500000000}
  run: xoriw a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: 0x6980b61fffffffff}
  run: xoriw a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  given: {a0: 0xa4e0dac300000000}
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: 0x375b397bffffffff}
  expect: {a1: -2}
- name: 0 and -1
  given: {a0: 0xc660d43500000000}
  run: xoriw a0, -1, ->a1
  expect: {a1: -1}
- name: "-1 and -1"
  given: {a0: 0x72e8e40fffffffff}
  run: xoriw a0, -1, ->a1
  expect: {a1: 0}
- name: 0 and the largest
  given: {a0: 0x9525218b00000000}
  run: xoriw a0, 0x7ff, ->a1
  expect: {a1: 0x7ff}
- name: "-1 and the largest"
  given: {a0: 0x2e813b13ffffffff}
  run: xoriw a0, 0x7ff, ->a1
  expect: {a1: 0xfffffffffffff800}
- name: 0 and the smallest
  given: {a0: 0x8bc450c900000000}
  run: xoriw a0, -0x800, ->a1
  expect: {a1: 0xfffffffffffff800}
- name: "-1 and the smallest"
  given: {a0: 0x5df59983ffffffff}
  run: xoriw a0, -0x800, ->a1
  expect: {a1: 0x7ff}
- name: the largest source and 1
  given: {a0: 0x90eb85cd7fffffff}
  expect: {a1: 0x7ffffffe}
- name: the smallest source and 1
  given: {a0: 0x7e1e5c6180000000}
  expect: {a1: 0xffffffff80000001}
- name: a half of ones and 1
  given: {a0: 0xb861fad90000ffff}
  expect: {a1: 0xfffe}
- name: a positive source
  given: {a0: 0x918f92274697c2e5}
  run: xoriw a0, 0x6ec, ->a1
  expect: {a1: 0x4697c409}
- name: a negative source
  given: {a0: 0x6462d5998ec3345f}
  run: xoriw a0, -0x747, ->a1
  expect: {a1: 0x713ccce6}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7ffffffe}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: -2}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: xoriw a0, -1, ->a1
  expect: {a1: 0x7fffffff}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 1}
