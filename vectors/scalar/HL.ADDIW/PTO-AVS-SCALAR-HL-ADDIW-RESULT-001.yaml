id: PTO-AVS-SCALAR-HL-ADDIW-RESULT-001
summary: HL.ADDIW at the limits of its source and its 24-bit immediate
instruction: HL.ADDIW
origin: avs fill, with the model's results
rule: The immediate is zero-extended. Only low words count, and the result is sign-extended
given: {a1: -91}
run: hl.addiw a0, 1, ->a1
cases:
- name: 0 and 0
  given: {a0: 0x8da4ca6d00000000}
  run: hl.addiw a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: 0x23aa4761ffffffff}
  run: hl.addiw a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  given: {a0: 0xb30ba69900000000}
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: 0x78bc7febffffffff}
  expect: {a1: 0}
- name: 0 and the top bit
  given: {a0: 0xc9f61adf00000000}
  run: hl.addiw a0, 0x800000, ->a1
  expect: {a1: 0x800000}
- name: "-1 and the top bit"
  given: {a0: 0x9f3cf0bffffffff}
  run: hl.addiw a0, 0x800000, ->a1
  expect: {a1: 0x7fffff}
- name: 0 and the largest
  given: {a0: 0x8390053d00000000}
  run: hl.addiw a0, 0xffffff, ->a1
  expect: {a1: 0xffffff}
- name: "-1 and the largest"
  given: {a0: 0x691d06f5ffffffff}
  run: hl.addiw a0, 0xffffff, ->a1
  expect: {a1: 0xfffffe}
- name: the largest source and 1
  given: {a0: 0xb11ced157fffffff}
  expect: {a1: 0xffffffff80000000}
- name: the smallest source and 1
  given: {a0: 0x500c4a5980000000}
  expect: {a1: 0xffffffff80000001}
- name: a half of ones and 1
  given: {a0: 0xd1e6b0d30000ffff}
  expect: {a1: 0x10000}
- name: a positive source
  given: {a0: 0xfae0d9e141d0ee4a}
  run: hl.addiw a0, 0x4e1b35, ->a1
  expect: {a1: 0x421f097f}
- name: a negative source
  given: {a0: 0x4d05c6eba3802e4f}
  run: hl.addiw a0, 0xb26f7b, ->a1
  expect: {a1: 0xffffffffa4329dca}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0xffffffff80000000}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 0}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: hl.addiw a0, 0xffffff, ->a1
  expect: {a1: 0xffffffff80ffffff}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 1}
