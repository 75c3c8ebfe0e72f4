id: PTO-AVS-SCALAR-HL-SUBIW-RESULT-001
summary: HL.SUBIW at the limits of its source and its 24-bit immediate
instruction: HL.SUBIW
origin: avs fill, with the model's results
rule: The immediate is zero-extended. Only low words count, and the result is sign-extended
given: {a1: -91}
run: hl.subiw a0, 1, ->a1
cases:
- name: 0 and 0
  given: {a0: 0xb35a2e5b00000000}
  run: hl.subiw a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: 0x1e8281b1ffffffff}
  run: hl.subiw a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  given: {a0: 0x8ecb31d500000000}
  expect: {a1: -1}
- name: "-1 and 1"
  given: {a0: 0x348adce1ffffffff}
  expect: {a1: -2}
- name: 0 and the top bit
  given: {a0: 0xc1cb3e1d00000000}
  run: hl.subiw a0, 0x800000, ->a1
  expect: {a1: 0xffffffffff800000}
- name: "-1 and the top bit"
  given: {a0: 0x6bbecad5ffffffff}
  run: hl.subiw a0, 0x800000, ->a1
  expect: {a1: 0xffffffffff7fffff}
- name: 0 and the largest
  given: {a0: 0x83bc442900000000}
  run: hl.subiw a0, 0xffffff, ->a1
  expect: {a1: 0xffffffffff000001}
- name: "-1 and the largest"
  given: {a0: 0x6a86cb7dffffffff}
  run: hl.subiw a0, 0xffffff, ->a1
  expect: {a1: 0xffffffffff000000}
- name: the largest source and 1
  given: {a0: 0xbcb5dd617fffffff}
  expect: {a1: 0x7ffffffe}
- name: the smallest source and 1
  given: {a0: 0x7cd09aa580000000}
  expect: {a1: 0x7fffffff}
- name: a half of ones and 1
  given: {a0: 0xefccff7d0000ffff}
  expect: {a1: 0xfffe}
- name: a positive source
  given: {a0: 0x9e0b47214d674f3f}
  run: hl.subiw a0, 0x42a7e7, ->a1
  expect: {a1: 0x4d24a758}
- name: a negative source
  given: {a0: 0x19378585981ea7c4}
  run: hl.subiw a0, 0x86aefa, ->a1
  expect: {a1: 0xffffffff9797f8ca}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7ffffffe}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: -2}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: hl.subiw a0, 0xffffff, ->a1
  expect: {a1: 0x7f000001}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: -1}
