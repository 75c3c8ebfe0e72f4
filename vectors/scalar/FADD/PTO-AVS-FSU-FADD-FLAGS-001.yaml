id: PTO-AVS-FSU-FADD-FLAGS-001
summary: FADD and the sticky flags
instruction: FADD
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fadd.fs a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800000, a1: 0xff800000, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7f800000, a1: 0xff800000, flags: invalid}
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 0x7f7fffff, a1: 0x3f800000, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x7f7fffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x7f7fffff, a1: 0x3f800000, flags: inexact}
  expect: {t: [0x7f7fffff]}
- name: overflow and inexact, with the others set
  given: {a0: 0x7fefffffffffffff, flags: invalid divide-by-zero underflow}
  run: fadd.fd a0, a0, ->t
  expect: {t: [0x7ff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x7fefffffffffffff, flags: overflow inexact}
  run: fadd.fd a0, a0, ->t
  expect: {t: [0x7ff0000000000000]}
- name: no exception, from 00000
  given: {a0: 0x3ff0000000000000, a1: 0x7ff8000000000001}
  run: fadd.fd a0, a1, ->t
  expect: {t: [0x7ff8000000000000]}
- name: no exception, from 01010
  given: {a0: 0x3ff0000000000000, a1: 0x7ff8000000000001, flags: divide-by-zero underflow}
  run: fadd.fd a0, a1, ->t
  expect: {t: [0x7ff8000000000000]}
- name: no exception, from 10101
  given: {a0: 0x3ff0000000000000, a1: 0x7ff8000000000001, flags: invalid overflow inexact}
  run: fadd.fd a0, a1, ->t
  expect: {t: [0x7ff8000000000000]}
- name: one instruction after another
  given: {a0: 0x7f800000, a1: 0xff800000, a2: 0x7f7fffff, a3: 0x3f800000, a4: 0x7fefffffffffffff, a5: 0x3ff0000000000000, a6: 0x7ff8000000000001}
  run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fd a4, a4, ->t; fadd.fd a5, a6, ->t
  expect: {t: [0x7ff8000000000000, 0x7ff0000000000000, 0x7f7fffff, 0x7fc00000], flags: invalid overflow inexact}
