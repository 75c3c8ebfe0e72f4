id: PTO-AVS-FSU-FRECIP-FLAGS-001
summary: FRECIP and the sticky flags
instruction: FRECIP
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: frecip.fd a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7ff0000000000001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7ff0000000000001, flags: invalid}
  expect: {t: [0x7ff8000000000000]}
- name: divide by zero, with the others set
  given: {a0: 0x8000000000000000, flags: invalid overflow underflow inexact}
  expect: {t: [0xfff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: divide by zero, already set
  given: {a0: 0x8000000000000000, flags: divide-by-zero}
  expect: {t: [0xfff0000000000000]}
- name: inexact, with the others set
  given: {a0: 0x3f7fffff, flags: invalid divide-by-zero overflow underflow}
  run: frecip.fs a0, ->t
  expect: {t: [0x3f800001], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x3f7fffff, flags: inexact}
  run: frecip.fs a0, ->t
  expect: {t: [0x3f800001]}
- name: overflow and inexact, with the others set
  given: {a0: 0x80000001, flags: invalid divide-by-zero underflow}
  run: frecip.fs a0, ->t
  expect: {t: [0xff800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x80000001, flags: overflow inexact}
  run: frecip.fs a0, ->t
  expect: {t: [0xff800000]}
- name: underflow and inexact, with the others set
  given: {a0: 0x7fefffffffffffff, flags: invalid divide-by-zero overflow}
  expect: {t: [0x4000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: underflow and inexact, already set
  given: {a0: 0x7fefffffffffffff, flags: underflow inexact}
  expect: {t: [0x4000000000000]}
- name: no exception, from 00000
  given: {a0: 0x10000000000000}
  expect: {t: [0x7fd0000000000000]}
- name: no exception, from 01010
  given: {a0: 0x10000000000000, flags: divide-by-zero underflow}
  expect: {t: [0x7fd0000000000000]}
- name: no exception, from 10101
  given: {a0: 0x10000000000000, flags: invalid overflow inexact}
  expect: {t: [0x7fd0000000000000]}
- name: one instruction after another
  given: {a0: 0x7ff0000000000001, a1: 0x8000000000000000, a2: 0x3f7fffff, a3: 0x10000000000000}
  run: frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fs a2, ->t; frecip.fd a3, ->t
  expect: {t: [0x7fd0000000000000, 0x3f800001, 0xfff0000000000000, 0x7ff8000000000000], flags: invalid divide-by-zero inexact}
