id: PTO-AVS-SCALAR-HL-ANDI-RESULT-001
summary: HL.ANDI at the limits of its source and its 24-bit immediate
instruction: HL.ANDI
origin: avs fill, with the model's results
rule: The immediate is sign-extended. The result wraps at 64 bits
given: {a1: -91}
run: hl.andi a0, 1, ->a1
cases:
- name: 0 and 0
  run: hl.andi a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: -1}
  run: hl.andi a0, 0, ->a1
  expect: {a1: 0}
- name: 0 and 1
  expect: {a1: 0}
- name: "-1 and 1"
  given: {a0: -1}
  expect: {a1: 1}
- name: 0 and -1
  run: hl.andi a0, -1, ->a1
  expect: {a1: 0}
- name: "-1 and -1"
  given: {a0: -1}
  run: hl.andi a0, -1, ->a1
  expect: {a1: -1}
- name: 0 and the largest
  run: hl.andi a0, 0x7fffff, ->a1
  expect: {a1: 0}
- name: "-1 and the largest"
  given: {a0: -1}
  run: hl.andi a0, 0x7fffff, ->a1
  expect: {a1: 0x7fffff}
- name: 0 and the smallest
  run: hl.andi a0, -0x800000, ->a1
  expect: {a1: 0}
- name: "-1 and the smallest"
  given: {a0: -1}
  run: hl.andi a0, -0x800000, ->a1
  expect: {a1: 0xffffffffff800000}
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
  given: {a0: 0x747a50991a30f6af}
  run: hl.andi a0, 0x5ac0ea, ->a1
  expect: {a1: 0x10c0aa}
- name: a negative source
  given: {a0: 0xbb373e7200c59fb4}
  run: hl.andi a0, -0x40da07, ->a1
  expect: {a1: 0xbb373e72008505b0}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 1}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 1}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: hl.andi a0, -1, ->a1
  expect: {a1: 0xffffffff80000000}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0}
