id: PTO-AVS-SCALAR-HL-ADDI-RESULT-001
summary: HL.ADDI at the limits of its source and its 24-bit immediate
instruction: HL.ADDI
origin: avs fill, with the model's results
rule: The immediate is zero-extended. The result wraps at 64 bits
given: {a1: -91}
run: hl.addi a0, 1, ->a1
cases:
- name: 0 and 0
  run: hl.addi a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: -1}
  run: hl.addi a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: -1}
  expect: {a1: 0}
- name: 0 and the top bit
  run: hl.addi a0, 0x800000, ->a1
  expect: {a1: 0x800000}
- name: "-1 and the top bit"
  given: {a0: -1}
  run: hl.addi a0, 0x800000, ->a1
  expect: {a1: 0x7fffff}
- name: 0 and the largest
  run: hl.addi a0, 0xffffff, ->a1
  expect: {a1: 0xffffff}
- name: "-1 and the largest"
  given: {a0: -1}
  run: hl.addi a0, 0xffffff, ->a1
  expect: {a1: 0xfffffe}
- name: the largest source and 1
  given: {a0: 0x7fffffffffffffff}
  expect: {a1: 0x8000000000000000}
- name: the smallest source and 1
  given: {a0: 0x8000000000000000}
  expect: {a1: 0x8000000000000001}
- name: a half of ones and 1
  given: {a0: 0xffffffff}
  expect: {a1: 0x100000000}
- name: a positive source
  given: {a0: 0x43b3f5b30f104a0e}
  run: hl.addi a0, 0x4bb69a, ->a1
  expect: {a1: 0x43b3f5b30f5c00a8}
- name: a negative source
  given: {a0: 0x9410486baac651da}
  run: hl.addi a0, 0x8cf711, ->a1
  expect: {a1: 0x9410486bab5348eb}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x80000000}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 0x100000000}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: hl.addi a0, 0xffffff, ->a1
  expect: {a1: 0xffffffff80ffffff}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0x100000001}
