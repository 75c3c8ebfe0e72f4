id: PTO-AVS-FSU-FCVT-FLAGS-001
summary: FCVT and the sticky flags
instruction: FCVT
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fcvt.fd2fs a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, core_state: 0x1e00000000}
  run: fcvt.fs2fs a0, ->t
  expect: {t: [0x7fc00000], core_state: 0x1f00000000}
- name: invalid, already set
  given: {a0: 0x7f800001, core_state: 0x100000000}
  run: fcvt.fs2fs a0, ->t
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 0x380ffffff0000000, core_state: 0xf00000000}
  expect: {t: [0x800000], core_state: 0x1f00000000}
- name: inexact, already set
  given: {a0: 0x380ffffff0000000, core_state: 0x1000000000}
  expect: {t: [0x800000]}
- name: overflow and inexact, with the others set
  given: {a0: 0x47effffff0000000, core_state: 0xb00000000}
  expect: {t: [0x7f800000], core_state: 0x1f00000000}
- name: overflow and inexact, already set
  given: {a0: 0x47effffff0000000, core_state: 0x1400000000}
  expect: {t: [0x7f800000]}
- name: underflow and inexact, with the others set
  given: {a0: 1, core_state: 0x700000000}
  expect: {t: [0], core_state: 0x1f00000000}
- name: underflow and inexact, already set
  given: {a0: 1, core_state: 0x1800000000}
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0xfff8000000000001}
  expect: {t: [0x7fc00000]}
- name: no exception, from 01010
  given: {a0: 0xfff8000000000001, core_state: 0xa00000000}
  expect: {t: [0x7fc00000]}
- name: no exception, from 10101
  given: {a0: 0xfff8000000000001, core_state: 0x1500000000}
  expect: {t: [0x7fc00000]}
- name: one instruction after another
  given: {a0: 0x7f800001, a1: 0x380ffffff0000000, a2: 0x47effffff0000000, a3: 0xfff8000000000001}
  run: fcvt.fs2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t
  expect: {t: [0x7fc00000, 0x7f800000, 0x800000, 0x7fc00000], core_state: 0x1500000000}
