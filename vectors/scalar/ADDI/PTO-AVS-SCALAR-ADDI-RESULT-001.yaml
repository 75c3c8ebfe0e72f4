id: PTO-AVS-SCALAR-ADDI-RESULT-001
summary: ADDI at the limits of its source and its immediate
instruction: ADDI
origin: avs fill, with the model's results
rule: The immediate is zero-extended. The result wraps at 64 bits
given: {a1: -91}
run: addi a0, 1, ->a1
cases:
- name: 0 and 0
  run: addi a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: -1}
  run: addi a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: -1}
  expect: {a1: 0}
- name: 0 and the top bit
  run: addi a0, 0x800, ->a1
  expect: {a1: 0x800}
- name: "-1 and the top bit"
  given: {a0: -1}
  run: addi a0, 0x800, ->a1
  expect: {a1: 0x7ff}
- name: 0 and the largest
  run: addi a0, 0xfff, ->a1
  expect: {a1: 0xfff}
- name: "-1 and the largest"
  given: {a0: -1}
  run: addi a0, 0xfff, ->a1
  expect: {a1: 0xffe}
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
  given: {a0: 0x7cd8f8f1086d5bd8}
  run: addi a0, 0x47f, ->a1
  expect: {a1: 0x7cd8f8f1086d6057}
- name: a negative source
  given: {a0: 0xb7a00fa235aef8f5}
  run: addi a0, 0x8c3, ->a1
  expect: {a1: 0xb7a00fa235af01b8}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x80000000}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 0x100000000}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: addi a0, 0xfff, ->a1
  expect: {a1: 0xffffffff80000fff}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 0x100000001}
