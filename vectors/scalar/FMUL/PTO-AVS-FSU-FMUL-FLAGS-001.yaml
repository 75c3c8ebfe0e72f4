id: PTO-AVS-FSU-FMUL-FLAGS-001
summary: FMUL and the sticky flags
instruction: FMUL
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fmul.fs a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a1: 0x7ff0000000000000, flags: divide-by-zero overflow underflow inexact}
  run: fmul.fd a0, a1, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a1: 0x7ff0000000000000, flags: invalid}
  run: fmul.fd a0, a1, ->t
  expect: {t: [0x7ff8000000000000]}
- name: inexact, with the others set
  given: {a0: 0x7fffff, a1: 0x3f800001, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x7fffff, a1: 0x3f800001, flags: inexact}
  expect: {t: [0x800000]}
- name: overflow and inexact, with the others set
  given: {a0: 0x7f7fffff, a1: 0x3f800001, flags: invalid divide-by-zero underflow}
  expect: {t: [0x7f800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x7f7fffff, a1: 0x3f800001, flags: overflow inexact}
  expect: {t: [0x7f800000]}
- name: underflow and inexact, with the others set
  given: {a0: 0x80000001, a1: 0x3e800000, flags: invalid divide-by-zero overflow}
  expect: {t: [0x80000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: underflow and inexact, already set
  given: {a0: 0x80000001, a1: 0x3e800000, flags: underflow inexact}
  expect: {t: [0x80000000]}
- name: no exception, from 00000
  given: {a0: 0xfff0000000000000, a1: 1}
  run: fmul.fd a0, a1, ->t
  expect: {t: [0xfff0000000000000]}
- name: no exception, from 01010
  given: {a0: 0xfff0000000000000, a1: 1, flags: divide-by-zero underflow}
  run: fmul.fd a0, a1, ->t
  expect: {t: [0xfff0000000000000]}
- name: no exception, from 10101
  given: {a0: 0xfff0000000000000, a1: 1, flags: invalid overflow inexact}
  run: fmul.fd a0, a1, ->t
  expect: {t: [0xfff0000000000000]}
- name: one instruction after another
  given: {a1: 0x7ff0000000000000, a2: 0x7fffff, a3: 0x3f800001, a4: 0x7f7fffff, a5: 0xfff0000000000000, a6: 1}
  run: fmul.fd a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a3, ->t; fmul.fd a5, a6, ->t
  expect: {t: [0xfff0000000000000, 0x7f800000, 0x800000, 0x7ff8000000000000], flags: invalid overflow inexact}
