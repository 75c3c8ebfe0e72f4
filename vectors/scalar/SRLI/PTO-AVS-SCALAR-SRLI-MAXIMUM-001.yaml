id: PTO-AVS-SCALAR-SRLI-MAXIMUM-001
summary: SRLI at the largest count, and at others
instruction: SRLI
origin: avs fill, with the model's results
rule: Bits that leave are lost; only an arithmetic shift brings in the sign
given: {a1: -91}
run: srli a0, 63, ->a1
cases:
- name: negative, by 63
  given: {a0: 0xa39512ba2b3e3ccf}
  expect: {a1: 1}
- name: positive, by 63
  given: {a0: 0x5c6aed45d4c1c330}
  expect: {a1: 0}
- name: negative, by 62
  given: {a0: 0xbf164e0644a2a709}
  run: srli a0, 62, ->a1
  expect: {a1: 2}
- name: positive, by 62
  given: {a0: 0x40e9b1f9bb5d58f6}
  run: srli a0, 62, ->a1
  expect: {a1: 1}
- name: negative, by 32
  given: {a0: 0xbbf5b73bd407c1c9}
  run: srli a0, 32, ->a1
  expect: {a1: 0xbbf5b73b}
- name: positive, by 32
  given: {a0: 0x440a48c42bf83e36}
  run: srli a0, 32, ->a1
  expect: {a1: 0x440a48c4}
- name: negative, by 31
  given: {a0: 0x8b1e297934a07e21}
  run: srli a0, 31, ->a1
  expect: {a1: 0x1163c52f2}
- name: positive, by 31
  given: {a0: 0x74e1d686cb5f81de}
  run: srli a0, 31, ->a1
  expect: {a1: 0xe9c3ad0d}
- name: negative, by 1
  given: {a0: 0x85d68d5f198ba1bd}
  run: srli a0, 1, ->a1
  expect: {a1: 0x42eb46af8cc5d0de}
- name: positive, by 1
  given: {a0: 0x7a2972a0e6745e42}
  run: srli a0, 1, ->a1
  expect: {a1: 0x3d14b950733a2f21}
- name: all ones
  given: {a0: -1}
  expect: {a1: 1}
- name: the smallest
  given: {a0: 0x8000000000000000}
  expect: {a1: 1}
- name: bit 31
  given: {a0: 0x80000000}
  run: srli a0, 1, ->a1
  expect: {a1: 0x40000000}
- name: zero
  run: srli a0, 8, ->a1
  expect: {a1: 0}
