id: PTO-AVS-SCALAR-SUBIW-RESULT-001
summary: SUBIW at the limits of its source and its immediate
instruction: SUBIW
origin: avs fill, with the model's results
rule: The immediate is zero-extended. Only low words count, and the result is sign-extended
given: {a1: -91}
run: subiw a0, 1, ->a1
cases:
- name: 0 and 0
  given: {a0: 0x900e089900000000}
  run: subiw a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: 0x5a00218bffffffff}
  run: subiw a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  given: {a0: 0x9b90144100000000}
  expect: {a1: -1}
- name: "-1 and 1"
  given: {a0: 0x62730989ffffffff}
  expect: {a1: -2}
- name: 0 and the top bit
  given: {a0: 0xed24d76900000000}
  run: subiw a0, 0x800, ->a1
  expect: {a1: 0xfffffffffffff800}
- name: "-1 and the top bit"
  given: {a0: 0x254d0e9bffffffff}
  run: subiw a0, 0x800, ->a1
  expect: {a1: 0xfffffffffffff7ff}
- name: 0 and the largest
  given: {a0: 0xee216acf00000000}
  run: subiw a0, 0xfff, ->a1
  expect: {a1: 0xfffffffffffff001}
- name: "-1 and the largest"
  given: {a0: 0x2271a56bffffffff}
  run: subiw a0, 0xfff, ->a1
  expect: {a1: 0xfffffffffffff000}
- name: the largest source and 1
  given: {a0: 0xf626426f7fffffff}
  expect: {a1: 0x7ffffffe}
- name: the smallest source and 1
  given: {a0: 0x7095e2bf80000000}
  expect: {a1: 0x7fffffff}
- name: a half of ones and 1
  given: {a0: 0xefa324cd0000ffff}
  expect: {a1: 0xfffe}
- name: a positive source
  given: {a0: 0x876c2ce346d3e5f5}
  run: subiw a0, 0x424, ->a1
  expect: {a1: 0x46d3e1d1}
- name: a negative source
  given: {a0: 0x182ed8bd8c9634cc}
  run: subiw a0, 0xa4e, ->a1
  expect: {a1: 0xffffffff8c962a7e}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0x7ffffffe}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: -2}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: subiw a0, 0xfff, ->a1
  expect: {a1: 0x7ffff001}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: -1}
