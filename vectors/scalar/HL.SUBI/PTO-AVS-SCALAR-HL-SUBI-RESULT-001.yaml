id: PTO-AVS-SCALAR-HL-SUBI-RESULT-001
summary: HL.SUBI at the limits of its source and its 24-bit immediate
instruction: HL.SUBI
origin: avs fill, with the model's results
rule: The immediate is zero-extended. The result wraps at 64 bits
given: {a1: -91}
run: hl.subi a0, 1, ->a1
cases:
- name: 0 and 0
  run: hl.subi a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: -1}
  run: hl.subi a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  expect: {a1: -1}
- name: "-1 and 1"
  given: {a0: -1}
  expect: {a1: -2}
- name: 0 and the top bit
  run: hl.subi a0, 0x800000, ->a1
  expect: {a1: 0xffffffffff800000}
- name: "-1 and the top bit"
  given: {a0: -1}
  run: hl.subi a0, 0x800000, ->a1
  expect: {a1: 0xffffffffff7fffff}
- name: 0 and the largest
  run: hl.subi a0, 0xffffff, ->a1
  expect: {a1: 0xffffffffff000001}
- name: "-1 and the largest"
  given: {a0: -1}
  run: hl.subi a0, 0xffffff, ->a1
  expect: {a1: 0xffffffffff000000}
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
  given: {a0: 0x50d46139c83447d2}
  run: hl.subi a0, 0x79e806, ->a1
  expect: {a1: 0x50d46139c7ba5fcc}
- name: a negative source
  given: {a0: 0xaf739efe0e8fa948}
  run: hl.subi a0, 0xbb99de, ->a1
  expect: {a1: 0xaf739efe0dd40f6a}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7ffffffe}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 0xfffffffe}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: hl.subi a0, 0xffffff, ->a1
  expect: {a1: 0xffffffff7f000001}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0xffffffff}
