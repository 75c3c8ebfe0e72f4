id: PTO-AVS-FSU-FSQRT-FLAGS-001
summary: FSQRT and the sticky flags
instruction: FSQRT
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fsqrt.fd a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, core_state: 0x1e00000000}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x7fc00000], core_state: 0x1f00000000}
- name: invalid, already set
  given: {a0: 0x7f800001, core_state: 0x100000000}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 0x3ff0000000000001, core_state: 0xf00000000}
  expect: {t: [0x3ff0000000000000], core_state: 0x1f00000000}
- name: inexact, already set
  given: {a0: 0x3ff0000000000001, core_state: 0x1000000000}
  expect: {t: [0x3ff0000000000000]}
- name: no exception, from 00000
  given: {a0: 1}
  expect: {t: [0x1e60000000000000]}
- name: no exception, from 01010
  given: {a0: 1, core_state: 0xa00000000}
  expect: {t: [0x1e60000000000000]}
- name: no exception, from 10101
  given: {a0: 1, core_state: 0x1500000000}
  expect: {t: [0x1e60000000000000]}
- name: one instruction after another
  given: {a0: 0x7f800001, a1: 0x3ff0000000000001, a2: 1}
  run: fsqrt.fs a0, ->t; fsqrt.fd a1, ->t; fsqrt.fd a2, ->t
  expect: {t: [0x1e60000000000000, 0x3ff0000000000000, 0x7fc00000], core_state: 0x1100000000}
