id: PTO-AVS-FSU-FMADD-FLAGS-001
summary: FMADD and the sticky flags
instruction: FMADD
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fmadd.fs a0, a1, a2, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x3f800000, a1: 0xff800001, flags: divide-by-zero overflow underflow inexact}
  run: fmadd.fs a0, a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x3f800000, a1: 0xff800001, flags: invalid}
  run: fmadd.fs a0, a0, a1, ->t
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 0x80000001, a1: 1, a2: 0x800000, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x80000001, a1: 1, a2: 0x800000, flags: inexact}
  expect: {t: [0x800000]}
- name: overflow and inexact, with the others set
  given: {a0: 0x7fefffffffffffff, a1: 0x4000000000000000, flags: invalid divide-by-zero underflow}
  run: fmadd.fd a0, a1, a2, ->t
  expect: {t: [0x7ff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x7fefffffffffffff, a1: 0x4000000000000000, flags: overflow inexact}
  run: fmadd.fd a0, a1, a2, ->t
  expect: {t: [0x7ff0000000000000]}
- name: underflow and inexact, with the others set
  given: {a0: 0x80000001, a1: 0x3e800000, flags: invalid divide-by-zero overflow}
  expect: {t: [0x80000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: underflow and inexact, already set
  given: {a0: 0x80000001, a1: 0x3e800000, flags: underflow inexact}
  expect: {t: [0x80000000]}
- name: no exception, from 00000
  given: {a0: 0xfff8000000000001, a1: 0x3ff0000000000000}
  run: fmadd.fd a0, a1, a1, ->t
  expect: {t: [0x7ff8000000000000]}
- name: no exception, from 01010
  given: {a0: 0xfff8000000000001, a1: 0x3ff0000000000000, flags: divide-by-zero underflow}
  run: fmadd.fd a0, a1, a1, ->t
  expect: {t: [0x7ff8000000000000]}
- name: no exception, from 10101
  given: {a0: 0xfff8000000000001, a1: 0x3ff0000000000000, flags: invalid overflow inexact}
  run: fmadd.fd a0, a1, a1, ->t
  expect: {t: [0x7ff8000000000000]}
- name: one instruction after another
  given: {a0: 0x3f800000, a1: 0xff800001, a2: 0x80000001, a3: 1, a4: 0x800000, a5: 0x7fefffffffffffff, a6: 0x4000000000000000, ra: 0xfff8000000000001, s0: 0x3ff0000000000000}
  run: |
    fmadd.fs a0, a0, a1, ->t
    fmadd.fs a2, a3, a4, ->t
    fmadd.fd a5, a6, a7, ->t
    fmadd.fd ra, s0, s0, ->t
  expect: {t: [0x7ff8000000000000, 0x7ff0000000000000, 0x800000, 0x7fc00000], flags: invalid overflow inexact}
