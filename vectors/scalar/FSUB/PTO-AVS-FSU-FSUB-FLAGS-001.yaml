id: PTO-AVS-FSU-FSUB-FLAGS-001
summary: FSUB and the sticky flags
instruction: FSUB
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fsub.fd a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800000, flags: divide-by-zero overflow underflow inexact}
  run: fsub.fs a0, a0, ->t
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7f800000, flags: invalid}
  run: fsub.fs a0, a0, ->t
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 0x3ff0000000000001, a1: 0xbc9fffffffffffff, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x3ff0000000000001], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x3ff0000000000001, a1: 0xbc9fffffffffffff, flags: inexact}
  expect: {t: [0x3ff0000000000001]}
- name: overflow and inexact, with the others set
  given: {a0: 0x7f7fffff, a1: 0xff7fffff, flags: invalid divide-by-zero underflow}
  run: fsub.fs a0, a1, ->t
  expect: {t: [0x7f800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x7f7fffff, a1: 0xff7fffff, flags: overflow inexact}
  run: fsub.fs a0, a1, ->t
  expect: {t: [0x7f800000]}
- name: no exception, from 00000
  given: {a0: 0xfff8000000000001, a1: 0xbff0000000000000}
  expect: {t: [0x7ff8000000000000]}
- name: no exception, from 01010
  given: {a0: 0xfff8000000000001, a1: 0xbff0000000000000, flags: divide-by-zero underflow}
  expect: {t: [0x7ff8000000000000]}
- name: no exception, from 10101
  given: {a0: 0xfff8000000000001, a1: 0xbff0000000000000, flags: invalid overflow inexact}
  expect: {t: [0x7ff8000000000000]}
- name: one instruction after another
  given: {a0: 0x7f800000, a1: 0x3ff0000000000001, a2: 0xbc9fffffffffffff, a3: 0x7f7fffff, a4: 0xff7fffff, a5: 0xfff8000000000001, a6: 0xbff0000000000000}
  run: fsub.fs a0, a0, ->t; fsub.fd a1, a2, ->t; fsub.fs a3, a4, ->t; fsub.fd a5, a6, ->t
  expect: {t: [0x7ff8000000000000, 0x7f800000, 0x3ff0000000000001, 0x7fc00000], flags: invalid overflow inexact}
