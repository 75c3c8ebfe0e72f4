id: PTO-AVS-SCALAR-SRAIW-MAXIMUM-001
summary: SRAIW at the largest count, and at others
instruction: SRAIW
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a1: -91}
run: sraiw a0, 31, ->a1
cases:
- name: negative, by 31
  given: {a0: 0x5bc06ca186d65197}
  expect: {a1: -1}
- name: positive, by 31
  given: {a0: 0x83b6210b7929ae68}
  expect: {a1: 0}
- name: negative, by 30
  given: {a0: 0x378b3f5a649d18f}
  run: sraiw a0, 30, ->a1
  expect: {a1: -2}
- name: positive, by 30
  given: {a0: 0xa8e1097759b62e70}
  run: sraiw a0, 30, ->a1
  expect: {a1: 1}
- name: negative, by 16
  given: {a0: 0x68501e33b40737cd}
  run: sraiw a0, 16, ->a1
  expect: {a1: 0xffffffffffffb407}
- name: positive, by 16
  given: {a0: 0xdd3f208f4bf8c832}
  run: sraiw a0, 16, ->a1
  expect: {a1: 0x4bf8}
- name: negative, by 15
  given: {a0: 0x3624a75882039b1}
  run: sraiw a0, 15, ->a1
  expect: {a1: 0xffffffffffff1040}
- name: positive, by 15
  given: {a0: 0xda62a7af77dfc64e}
  run: sraiw a0, 15, ->a1
  expect: {a1: 0xefbf}
- name: negative, by 1
  given: {a0: 0x166d7219ba35d7bf}
  run: sraiw a0, 1, ->a1
  expect: {a1: 0xffffffffdd1aebdf}
- name: positive, by 1
  given: {a0: 0xbd81b45745ca2840}
  run: sraiw a0, 1, ->a1
  expect: {a1: 0x22e51420}
- name: all ones
  given: {a0: -1}
  expect: {a1: -1}
- name: the smallest
  given: {a0: 0xffffffff80000000}
  expect: {a1: -1}
- name: bit 31
  given: {a0: 0x80000000}
  run: sraiw a0, 1, ->a1
  expect: {a1: 0xffffffffc0000000}
- name: zero
  run: sraiw a0, 8, ->a1
  expect: {a1: 0}
