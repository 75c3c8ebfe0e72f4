id: PTO-AVS-FSU-FCVT-FLAGS-001
summary: FCVT and the sticky flags
instruction: FCVT
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fcvt.fd2fs a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, flags: divide-by-zero overflow underflow inexact}
  run: fcvt.fs2fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7f800001, flags: invalid}
  run: fcvt.fs2fs a0, ->t
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 0x380ffffff0000000, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x380ffffff0000000, flags: inexact}
  expect: {t: [0x800000]}
- name: overflow and inexact, with the others set
  given: {a0: 0x47effffff0000000, flags: invalid divide-by-zero underflow}
  expect: {t: [0x7f800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x47effffff0000000, flags: overflow inexact}
  expect: {t: [0x7f800000]}
- name: underflow and inexact, with the others set
  given: {a0: 1, flags: invalid divide-by-zero overflow}
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: underflow and inexact, already set
  given: {a0: 1, flags: underflow inexact}
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0xfff8000000000001}
  expect: {t: [0x7fc00000]}
- name: no exception, from 01010
  given: {a0: 0xfff8000000000001, flags: divide-by-zero underflow}
  expect: {t: [0x7fc00000]}
- name: no exception, from 10101
  given: {a0: 0xfff8000000000001, flags: invalid overflow inexact}
  expect: {t: [0x7fc00000]}
- name: one instruction after another
  given: {a0: 0x7f800001, a1: 0x380ffffff0000000, a2: 0x47effffff0000000, a3: 0xfff8000000000001}
  run: fcvt.fs2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t
  expect: {t: [0x7fc00000, 0x7f800000, 0x800000, 0x7fc00000], flags: invalid overflow inexact}
