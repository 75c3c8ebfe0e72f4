id: PTO-AVS-FSU-FRECIP-FLAGS-001
summary: FRECIP and the sticky flags
instruction: FRECIP
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: frecip.fd a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7ff0000000000001, core_state: 0x1e00000000}
  expect: {t: [0x7ff8000000000000], core_state: 0x1f00000000}
- name: invalid, already set
  given: {a0: 0x7ff0000000000001, core_state: 0x100000000}
  expect: {t: [0x7ff8000000000000]}
- name: divide by zero, with the others set
  given: {a0: 0x8000000000000000, core_state: 0x1d00000000}
  expect: {t: [0xfff0000000000000], core_state: 0x1f00000000}
- name: divide by zero, already set
  given: {a0: 0x8000000000000000, core_state: 0x200000000}
  expect: {t: [0xfff0000000000000]}
- name: inexact, with the others set
  given: {a0: 0x3f7fffff, core_state: 0xf00000000}
  run: frecip.fs a0, ->t
  expect: {t: [0x3f800001], core_state: 0x1f00000000}
- name: inexact, already set
  given: {a0: 0x3f7fffff, core_state: 0x1000000000}
  run: frecip.fs a0, ->t
  expect: {t: [0x3f800001]}
- name: overflow and inexact, with the others set
  given: {a0: 0x80000001, core_state: 0xb00000000}
  run: frecip.fs a0, ->t
  expect: {t: [0xff800000], core_state: 0x1f00000000}
- name: overflow and inexact, already set
  given: {a0: 0x80000001, core_state: 0x1400000000}
  run: frecip.fs a0, ->t
  expect: {t: [0xff800000]}
- name: underflow and inexact, with the others set
  given: {a0: 0x7fefffffffffffff, core_state: 0x700000000}
  expect: {t: [0x4000000000000], core_state: 0x1f00000000}
- name: underflow and inexact, already set
  given: {a0: 0x7fefffffffffffff, core_state: 0x1800000000}
  expect: {t: [0x4000000000000]}
- name: no exception, from 00000
  given: {a0: 0x10000000000000}
  expect: {t: [0x7fd0000000000000]}
- name: no exception, from 01010
  given: {a0: 0x10000000000000, core_state: 0xa00000000}
  expect: {t: [0x7fd0000000000000]}
- name: no exception, from 10101
  given: {a0: 0x10000000000000, core_state: 0x1500000000}
  expect: {t: [0x7fd0000000000000]}
- name: one instruction after another
  given: {a0: 0x7ff0000000000001, a1: 0x8000000000000000, a2: 0x3f7fffff, a3: 0x10000000000000}
  run: frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fs a2, ->t; frecip.fd a3, ->t
  expect: {t: [0x7fd0000000000000, 0x3f800001, 0xfff0000000000000, 0x7ff8000000000000], core_state: 0x1300000000}
