id: PTO-AVS-SCALAR-HL-ORIW-RESULT-001
summary: HL.ORIW at the limits of its source and its 24-bit immediate
instruction: HL.ORIW
origin: avs fill, with the model's results
rule: The immediate is sign-extended. Only low words count, and the result is sign-extended
given: {a1: -91}
run: hl.oriw a0, 1, ->a1
cases:
- name: 0 and 0
  given: {a0: 0xeddeec4d00000000}
  run: hl.oriw a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: 0x17f268f7ffffffff}
  run: hl.oriw a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  given: {a0: 0xa7ef9d0100000000}
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: 0x539c2901ffffffff}
  expect: {a1: -1}
- name: 0 and -1
  given: {a0: 0xe78d121b00000000}
  run: hl.oriw a0, -1, ->a1
  expect: {a1: -1}
- name: "-1 and -1"
  given: {a0: 0x1cb4253dffffffff}
  run: hl.oriw a0, -1, ->a1
  expect: {a1: -1}
- name: 0 and the largest
  given: {a0: 0xc747aa7500000000}
  run: hl.oriw a0, 0x7fffff, ->a1
  expect: {a1: 0x7fffff}
- name: "-1 and the largest"
  given: {a0: 0x729e43ffffffffff}
  run: hl.oriw a0, 0x7fffff, ->a1
  expect: {a1: -1}
- name: 0 and the smallest
  given: {a0: 0x9c108e3900000000}
  run: hl.oriw a0, -0x800000, ->a1
  expect: {a1: 0xffffffffff800000}
- name: "-1 and the smallest"
  given: {a0: 0x1acaa2e1ffffffff}
  run: hl.oriw a0, -0x800000, ->a1
  expect: {a1: -1}
- name: the largest source and 1
  given: {a0: 0x9fedde837fffffff}
  expect: {a1: 0x7fffffff}
- name: the smallest source and 1
  given: {a0: 0x6492c1bd80000000}
  expect: {a1: 0xffffffff80000001}
- name: a half of ones and 1
  given: {a0: 0xba8046eb0000ffff}
  expect: {a1: 0xffff}
- name: a positive source
  given: {a0: 0xcc053bed74867719}
  run: hl.oriw a0, 0x40f87f, ->a1
  expect: {a1: 0x74c6ff7f}
- name: a negative source
  given: {a0: 0x2d0f9bff8965e3dc}
  run: hl.oriw a0, -0x627cb4, ->a1
  expect: {a1: 0xfffffffffffde3dc}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7fffffff}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: -1}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: hl.oriw a0, -1, ->a1
  expect: {a1: -1}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 1}
