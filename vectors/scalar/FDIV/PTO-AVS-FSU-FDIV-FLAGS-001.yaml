id: PTO-AVS-FSU-FDIV-FLAGS-001
summary: FDIV and the sticky flags
instruction: FDIV
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fdiv.fs a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {flags: divide-by-zero overflow underflow inexact}
  run: fdiv.fd a0, a0, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {flags: invalid}
  run: fdiv.fd a0, a0, ->t
  expect: {t: [0x7ff8000000000000]}
- name: divide by zero, with the others set
  given: {a0: 0x3f800000, flags: invalid overflow underflow inexact}
  expect: {t: [0x7f800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: divide by zero, already set
  given: {a0: 0x3f800000, flags: divide-by-zero}
  expect: {t: [0x7f800000]}
- name: inexact, with the others set
  given: {a0: 0x3ff0000000000000, a1: 0x3fefffffffffffff, flags: invalid divide-by-zero overflow underflow}
  run: fdiv.fd a0, a1, ->t
  expect: {t: [0x3ff0000000000001], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x3ff0000000000000, a1: 0x3fefffffffffffff, flags: inexact}
  run: fdiv.fd a0, a1, ->t
  expect: {t: [0x3ff0000000000001]}
- name: overflow and inexact, with the others set
  given: {a0: 0x7fefffffffffffff, a1: 0x3fe0000000000000, flags: invalid divide-by-zero underflow}
  run: fdiv.fd a0, a1, ->t
  expect: {t: [0x7ff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x7fefffffffffffff, a1: 0x3fe0000000000000, flags: overflow inexact}
  run: fdiv.fd a0, a1, ->t
  expect: {t: [0x7ff0000000000000]}
- name: underflow and inexact, with the others set
  given: {a0: 0x800000, a1: 0x40400000, flags: invalid divide-by-zero overflow}
  expect: {t: [0x2aaaab], flags: invalid divide-by-zero overflow underflow inexact}
- name: underflow and inexact, already set
  given: {a0: 0x800000, a1: 0x40400000, flags: underflow inexact}
  expect: {t: [0x2aaaab]}
- name: no exception, from 00000
  given: {a0: 0xffc00001, a1: 0x3f800000}
  expect: {t: [0x7fc00000]}
- name: no exception, from 01010
  given: {a0: 0xffc00001, a1: 0x3f800000, flags: divide-by-zero underflow}
  expect: {t: [0x7fc00000]}
- name: no exception, from 10101
  given: {a0: 0xffc00001, a1: 0x3f800000, flags: invalid overflow inexact}
  expect: {t: [0x7fc00000]}
- name: one instruction after another
  given: {a1: 0x3f800000, a2: 0x3ff0000000000000, a3: 0x3fefffffffffffff, a4: 0xffc00001}
  run: fdiv.fd a0, a0, ->t; fdiv.fs a1, a0, ->t; fdiv.fd a2, a3, ->t; fdiv.fs a4, a1, ->t
  expect: {t: [0x7fc00000, 0x3ff0000000000001, 0x7f800000, 0x7ff8000000000000], flags: invalid divide-by-zero inexact}
