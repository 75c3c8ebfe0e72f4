id: PTO-AVS-FSU-FNMADD-FLAGS-001
summary: FNMADD and the sticky flags
instruction: FNMADD
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fnmadd.fs a0, a1, a2, ->t
cases:
- name: invalid, with the others set
  given: {a1: 0x7f800000, a2: 0x3f800000, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a1: 0x7f800000, a2: 0x3f800000, flags: invalid}
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 1, a1: 0x3f800000, flags: invalid divide-by-zero overflow underflow}
  run: fnmadd.fs a0, a0, a1, ->t
  expect: {t: [0xbf800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 1, a1: 0x3f800000, flags: inexact}
  run: fnmadd.fs a0, a0, a1, ->t
  expect: {t: [0xbf800000]}
- name: overflow and inexact, with the others set
  given: {a0: 0x7f7fffff, a1: 0x40000000, flags: invalid divide-by-zero underflow}
  expect: {t: [0xff800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x7f7fffff, a1: 0x40000000, flags: overflow inexact}
  expect: {t: [0xff800000]}
- name: underflow and inexact, with the others set
  given: {a0: 0x8000000000000001, a1: 0x3fd0000000000000, flags: invalid divide-by-zero overflow}
  run: fnmadd.fd a0, a1, a2, ->t
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: underflow and inexact, already set
  given: {a0: 0x8000000000000001, a1: 0x3fd0000000000000, flags: underflow inexact}
  run: fnmadd.fd a0, a1, a2, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0x3f800000, a1: 0x3fffffff}
  expect: {t: [0xbfffffff]}
- name: no exception, from 01010
  given: {a0: 0x3f800000, a1: 0x3fffffff, flags: divide-by-zero underflow}
  expect: {t: [0xbfffffff]}
- name: no exception, from 10101
  given: {a0: 0x3f800000, a1: 0x3fffffff, flags: invalid overflow inexact}
  expect: {t: [0xbfffffff]}
- name: one instruction after another
  given: {a1: 0x7f800000, a2: 0x3f800000, a3: 1, a4: 0x7f7fffff, a5: 0x40000000, a6: 0x3fffffff}
  run: |
    fnmadd.fs a0, a1, a2, ->t
    fnmadd.fs a3, a3, a2, ->t
    fnmadd.fs a4, a5, a0, ->t
    fnmadd.fs a2, a6, a0, ->t
  expect: {t: [0xbfffffff, 0xff800000, 0xbf800000, 0x7fc00000], flags: invalid overflow inexact}
