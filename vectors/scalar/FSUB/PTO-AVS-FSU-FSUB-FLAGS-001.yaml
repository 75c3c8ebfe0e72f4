id: PTO-AVS-FSU-FSUB-FLAGS-001
summary: FSUB and the sticky flags
instruction: FSUB
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fsub.fd a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800000, core_state: 0x1e00000000}
  run: fsub.fs a0, a0, ->t
  expect: {t: [0x7fc00000], core_state: 0x1f00000000}
- name: invalid, already set
  given: {a0: 0x7f800000, core_state: 0x100000000}
  run: fsub.fs a0, a0, ->t
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 0x3ff0000000000001, a1: 0xbc9fffffffffffff, core_state: 0xf00000000}
  expect: {t: [0x3ff0000000000001], core_state: 0x1f00000000}
- name: inexact, already set
  given: {a0: 0x3ff0000000000001, a1: 0xbc9fffffffffffff, core_state: 0x1000000000}
  expect: {t: [0x3ff0000000000001]}
- name: overflow and inexact, with the others set
  given: {a0: 0x7f7fffff, a1: 0xff7fffff, core_state: 0xb00000000}
  run: fsub.fs a0, a1, ->t
  expect: {t: [0x7f800000], core_state: 0x1f00000000}
- name: overflow and inexact, already set
  given: {a0: 0x7f7fffff, a1: 0xff7fffff, core_state: 0x1400000000}
  run: fsub.fs a0, a1, ->t
  expect: {t: [0x7f800000]}
- name: no exception, from 00000
  given: {a0: 0xfff8000000000001, a1: 0xbff0000000000000}
  expect: {t: [0x7ff8000000000000]}
- name: no exception, from 01010
  given: {a0: 0xfff8000000000001, a1: 0xbff0000000000000, core_state: 0xa00000000}
  expect: {t: [0x7ff8000000000000]}
- name: no exception, from 10101
  given: {a0: 0xfff8000000000001, a1: 0xbff0000000000000, core_state: 0x1500000000}
  expect: {t: [0x7ff8000000000000]}
- name: one instruction after another
  given: {a0: 0x7f800000, a1: 0x3ff0000000000001, a2: 0xbc9fffffffffffff, a3: 0x7f7fffff, a4: 0xff7fffff, a5: 0xfff8000000000001, a6: 0xbff0000000000000}
  run: fsub.fs a0, a0, ->t; fsub.fd a1, a2, ->t; fsub.fs a3, a4, ->t; fsub.fd a5, a6, ->t
  expect: {t: [0x7ff8000000000000, 0x7f800000, 0x3ff0000000000001, 0x7fc00000], core_state: 0x1500000000}
