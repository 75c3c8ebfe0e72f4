id: PTO-AVS-FSU-UCVTF-BOUND-001
summary: UCVTF at the edges of each format
instruction: UCVTF
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: ucvtf.ud2fd a0, ->t
cases:
- name: ud2fd of 2^64-1
  given: {a0: -1}
  expect: {t: [0x43f0000000000000], flags: inexact}
- name: ud2fd of 2^63+2^10+1
  given: {a0: 0x8000000000000401}
  expect: {t: [0x43e0000000000001], flags: inexact}
- name: ud2fd of 2^53+1
  given: {a0: 0x20000000000001}
  expect: {t: [0x4340000000000000], flags: inexact}
- name: ud2fs of 2^63+2^39+1
  given: {a0: 0x8000008000000001}
  run: ucvtf.ud2fs a0, ->t
  expect: {t: [0x5f000001], flags: inexact}
- name: ud2fs of 2^63+2^40+2^39-1
  given: {a0: 0x8000017fffffffff}
  run: ucvtf.ud2fs a0, ->t
  expect: {t: [0x5f000001], flags: inexact}
- name: ud2fs of 2^64-1
  given: {a0: -1}
  run: ucvtf.ud2fs a0, ->t
  expect: {t: [0x5f800000], flags: inexact}
- name: uw2fs of 2^32-1
  given: {a0: 0xffffffff}
  run: ucvtf.uw2fs a0, ->t
  expect: {t: [0x4f800000], flags: inexact}
- name: uw2fs of 2^31+2^7+1
  given: {a0: 0x80000081}
  run: ucvtf.uw2fs a0, ->t
  expect: {t: [0x4f000001], flags: inexact}
- name: ud2fd of 0, 1, 2^63
  given: {a1: 1, a2: 0x8000000000000000}
  run: ucvtf.ud2fd a0, ->t; ucvtf.ud2fd a1, ->t; ucvtf.ud2fd a2, ->t
  expect: {t: [0x43e0000000000000, 0x3ff0000000000000, 0]}
- name: ud2fs of 0, 2^32
  given: {a1: 0x100000000}
  run: ucvtf.ud2fs a0, ->t; ucvtf.ud2fs a1, ->t
  expect: {t: [0x4f800000, 0]}
- name: uw2fd of 0, 2^31, 2^32-1
  given: {a1: 0x80000000, a2: 0xffffffff}
  run: ucvtf.uw2fd a0, ->t; ucvtf.uw2fd a1, ->t; ucvtf.uw2fd a2, ->t
  expect: {t: [0x41efffffffe00000, 0x41e0000000000000, 0]}
- name: uw2fs of 0, 2^31, 2^24
  given: {a1: 0x80000000, a2: 0x1000000}
  run: ucvtf.uw2fs a0, ->t; ucvtf.uw2fs a1, ->t; ucvtf.uw2fs a2, ->t
  expect: {t: [0x4b800000, 0x4f000000, 0]}
