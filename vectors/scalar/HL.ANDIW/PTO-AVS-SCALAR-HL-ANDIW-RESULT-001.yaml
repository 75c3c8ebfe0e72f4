id: PTO-AVS-SCALAR-HL-ANDIW-RESULT-001
summary: HL.ANDIW at the limits of its source and its 24-bit immediate
instruction: HL.ANDIW
origin: avs fill, with the model's results
rule: The immediate is sign-extended. Only low words count, and the result is sign-extended
given: {a1: -91}
run: hl.andiw a0, 1, ->a1
cases:
- name: 0 and 0
  given: {a0: 0xbfd9018100000000}
  run: hl.andiw a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: 0x7f9966b1ffffffff}
  run: hl.andiw a0, 0, ->a1
  expect: {a1: 0}
- name: 0 and 1
  given: {a0: 0xd9f39a4d00000000}
  expect: {a1: 0}
- name: "-1 and 1"
  given: {a0: 0x58bebff5ffffffff}
  expect: {a1: 1}
- name: 0 and -1
  given: {a0: 0xc5bfae5300000000}
  run: hl.andiw a0, -1, ->a1
  expect: {a1: 0}
- name: "-1 and -1"
  given: {a0: 0x5cd6e3abffffffff}
  run: hl.andiw a0, -1, ->a1
  expect: {a1: -1}
- name: 0 and the largest
  given: {a0: 0xc6fed1c100000000}
  run: hl.andiw a0, 0x7fffff, ->a1
  expect: {a1: 0}
- name: "-1 and the largest"
  given: {a0: 0x1f6c46cdffffffff}
  run: hl.andiw a0, 0x7fffff, ->a1
  expect: {a1: 0x7fffff}
- name: 0 and the smallest
  given: {a0: 0xaee1eeab00000000}
  run: hl.andiw a0, -0x800000, ->a1
  expect: {a1: 0}
- name: "-1 and the smallest"
  given: {a0: 0x23344ab3ffffffff}
  run: hl.andiw a0, -0x800000, ->a1
  expect: {a1: 0xffffffffff800000}
- name: the largest source and 1
  given: {a0: 0xde8ff8fd7fffffff}
  expect: {a1: 1}
- name: the smallest source and 1
  given: {a0: 0x2660083380000000}
  expect: {a1: 0}
- name: a half of ones and 1
  given: {a0: 0xf7994f070000ffff}
  expect: {a1: 1}
- name: a positive source
  given: {a0: 0x8629649f54814cc6}
  run: hl.andiw a0, 0x418c04, ->a1
  expect: {a1: 0x10c04}
- name: a negative source
  given: {a0: 0x46fe7f498384c88f}
  run: hl.andiw a0, -0x571e76, ->a1
  expect: {a1: 0xffffffff8380c08a}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 1}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 1}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: hl.andiw a0, -1, ->a1
  expect: {a1: 0xffffffff80000000}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0}
