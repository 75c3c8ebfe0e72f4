id: PTO-AVS-SCALAR-HL-XORIW-RESULT-001
summary: HL.XORIW at the limits of its source and its 24-bit immediate
instruction: HL.XORIW
origin: avs fill, with the model's results
rule: The immediate is sign-extended. Only low words count, and the result is sign-extended
given: {a1: -91}
run: hl.xoriw a0, 1, ->a1
cases:
- name: 0 and 0
  given: {a0: 0xd014437100000000}
  run: hl.xoriw a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: 0x1987535fffffffff}
  run: hl.xoriw a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  given: {a0: 0xaab71ea300000000}
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: 0x9e67aafffffffff}
  expect: {a1: -2}
- name: 0 and -1
  given: {a0: 0xa0fd756700000000}
  run: hl.xoriw a0, -1, ->a1
  expect: {a1: -1}
- name: "-1 and -1"
  given: {a0: 0x6292ade5ffffffff}
  run: hl.xoriw a0, -1, ->a1
  expect: {a1: 0}
- name: 0 and the largest
  given: {a0: 0xe9f4a18d00000000}
  run: hl.xoriw a0, 0x7fffff, ->a1
  expect: {a1: 0x7fffff}
- name: "-1 and the largest"
  given: {a0: 0x1f0695e5ffffffff}
  run: hl.xoriw a0, 0x7fffff, ->a1
  expect: {a1: 0xffffffffff800000}
- name: 0 and the smallest
  given: {a0: 0xf681edff00000000}
  run: hl.xoriw a0, -0x800000, ->a1
  expect: {a1: 0xffffffffff800000}
- name: "-1 and the smallest"
  given: {a0: 0x4e4a539bffffffff}
  run: hl.xoriw a0, -0x800000, ->a1
  expect: {a1: 0x7fffff}
- name: the largest source and 1
  given: {a0: 0xfd4297597fffffff}
  expect: {a1: 0x7ffffffe}
- name: the smallest source and 1
  given: {a0: 0x7b447e8f80000000}
  expect: {a1: 0xffffffff80000001}
- name: a half of ones and 1
  given: {a0: 0x91b9c1370000ffff}
  expect: {a1: 0xfffe}
- name: a positive source
  given: {a0: 0x833371a1780080cd}
  run: hl.xoriw a0, 0x7ec844, ->a1
  expect: {a1: 0x787e4889}
- name: a negative source
  given: {a0: 0x30cef7599115bba7}
  run: hl.xoriw a0, -0x48d963, ->a1
  expect: {a1: 0x6ea29d3a}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7ffffffe}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: -2}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: hl.xoriw a0, -1, ->a1
  expect: {a1: 0x7fffffff}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 1}
