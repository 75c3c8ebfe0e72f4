id: PTO-AVS-SCALAR-ANDI-RESULT-001
summary: ANDI at the limits of its source and its immediate
instruction: ANDI
origin: avs fill, with the model's results
rule: The immediate is sign-extended. The result wraps at 64 bits
given: {a1: -91}
run: andi a0, 1, ->a1
cases:
- name: 0 and 0
  run: andi a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: -1}
  run: andi a0, 0, ->a1
  expect: {a1: 0}
- name: 0 and 1
  expect: {a1: 0}
- name: "-1 and 1"
  given: {a0: -1}
  expect: {a1: 1}
- name: 0 and -1
  run: andi a0, -1, ->a1
  expect: {a1: 0}
- name: "-1 and -1"
  given: {a0: -1}
  run: andi a0, -1, ->a1
  expect: {a1: -1}
- name: 0 and the largest
  run: andi a0, 0x7ff, ->a1
  expect: {a1: 0}
- name: "-1 and the largest"
  given: {a0: -1}
  run: andi a0, 0x7ff, ->a1
  expect: {a1: 0x7ff}
- name: 0 and the smallest
  run: andi a0, -0x800, ->a1
  expect: {a1: 0}
- name: "-1 and the smallest"
  given: {a0: -1}
  run: andi a0, -0x800, ->a1
  expect: {a1: 0xfffffffffffff800}
- name: the largest source and 1
  given: {a0: 0x7fffffffffffffff}
  expect: {a1: 1}
- name: the smallest source and 1
  given: {a0: 0x8000000000000000}
  expect: {a1: 0}
- name: a half of ones and 1
  given: {a0: 0xffffffff}
  expect: {a1: 1}
- name: a positive source
  given: {a0: 0x45b61f1a52094c14}
  run: andi a0, 0x7f1, ->a1
  expect: {a1: 0x410}
- name: a negative source
  given: {a0: 0xb3d0654728f3231a}
  run: andi a0, -0x764, ->a1
  expect: {a1: 0xb3d0654728f32018}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 1}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 1}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: andi a0, -1, ->a1
  expect: {a1: 0xffffffff80000000}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0}
