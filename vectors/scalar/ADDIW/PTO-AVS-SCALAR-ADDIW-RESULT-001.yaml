id: PTO-AVS-SCALAR-ADDIW-RESULT-001
summary: ADDIW at the limits of its source and its immediate
instruction: ADDIW
origin: avs fill, with the model's results
rule: The immediate is zero-extended. Only low words count, and the result is sign-extended
given: {a1: -91}
run: addiw a0, 1, ->a1
cases:
- name: 0 and 0
  given: {a0: 0xbf68ea8100000000}
  run: addiw a0, 0, ->a1
  expect: {a1: 0}
- name: "-1 and 0"
  given: {a0: 0x59fa960fffffffff}
  run: addiw a0, 0, ->a1
  expect: {a1: -1}
- name: 0 and 1
  given: {a0: 0xeb54b14b00000000}
  expect: {a1: 1}
- name: "-1 and 1"
  given: {a0: 0x7b7d4a05ffffffff}
  expect: {a1: 0}
- name: 0 and the top bit
  given: {a0: 0xdbd4edd500000000}
  run: addiw a0, 0x800, ->a1
  expect: {a1: 0x800}
- name: "-1 and the top bit"
  given: {a0: 0x74117d49ffffffff}
  run: addiw a0, 0x800, ->a1
  expect: {a1: 0x7ff}
- name: 0 and the largest
  given: {a0: 0xa77a88a700000000}
  run: addiw a0, 0xfff, ->a1
  expect: {a1: 0xfff}
- name: "-1 and the largest"
  given: {a0: 0x4d06e879ffffffff}
  run: addiw a0, 0xfff, ->a1
  expect: {a1: 0xffe}
- name: the largest source and 1
  given: {a0: 0xbe9beb7b7fffffff}
  expect: {a1: 0xffffffff80000000}
- name: the smallest source and 1
  given: {a0: 0x3230ee9780000000}
  expect: {a1: 0xffffffff80000001}
- name: a half of ones and 1
  given: {a0: 0x8b2409b90000ffff}
  expect: {a1: 0x10000}
- name: a positive source
  given: {a0: 0xb31c680d5fe3a217}
  run: addiw a0, 0x45f, ->a1
  expect: {a1: 0x5fe3a676}
- name: a negative source
  given: {a0: 0x30ed6171a9c624c9}
  run: addiw a0, 0xac7, ->a1
  expect: {a1: 0xffffffffa9c62f90}
- name: a carry into bit 31
  given: {a0: 0x7fffffff}
  expect: {a1: 0xffffffff80000000}
- name: a carry out of bit 31
  given: {a0: 0xffffffff}
  expect: {a1: 0}
- name: the smallest word and -1
  given: {a0: 0xffffffff80000000}
  run: addiw a0, 0xfff, ->a1
  expect: {a1: 0xffffffff80000fff}
- name: bit 32 and 1
  given: {a0: 0x100000000}
  expect: {a1: 1}
