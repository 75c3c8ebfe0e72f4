id: PTO-AVS-FSU-FNMADD-FLAGS-001
summary: FNMADD and the sticky flags
instruction: FNMADD
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fnmadd.fs a0, a1, a2, ->t
cases:
- name: invalid, with the others set
  given: {a1: 0x7f800000, a2: 0x3f800000, core_state: 0x1e00000000}
  expect: {t: [0x7fc00000], core_state: 0x1f00000000}
- name: invalid, already set
  given: {a1: 0x7f800000, a2: 0x3f800000, core_state: 0x100000000}
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 1, a1: 0x3f800000, core_state: 0xf00000000}
  run: fnmadd.fs a0, a0, a1, ->t
  expect: {t: [0xbf800000], core_state: 0x1f00000000}
- name: inexact, already set
  given: {a0: 1, a1: 0x3f800000, core_state: 0x1000000000}
  run: fnmadd.fs a0, a0, a1, ->t
  expect: {t: [0xbf800000]}
- name: overflow and inexact, with the others set
  given: {a0: 0x7f7fffff, a1: 0x40000000, core_state: 0xb00000000}
  expect: {t: [0xff800000], core_state: 0x1f00000000}
- name: overflow and inexact, already set
  given: {a0: 0x7f7fffff, a1: 0x40000000, core_state: 0x1400000000}
  expect: {t: [0xff800000]}
- name: underflow and inexact, with the others set
  given: {a0: 0x8000000000000001, a1: 0x3fd0000000000000, core_state: 0x700000000}
  run: fnmadd.fd a0, a1, a2, ->t
  expect: {t: [0], core_state: 0x1f00000000}
- name: underflow and inexact, already set
  given: {a0: 0x8000000000000001, a1: 0x3fd0000000000000, core_state: 0x1800000000}
  run: fnmadd.fd a0, a1, a2, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0x3f800000, a1: 0x3fffffff}
  expect: {t: [0xbfffffff]}
- name: no exception, from 01010
  given: {a0: 0x3f800000, a1: 0x3fffffff, core_state: 0xa00000000}
  expect: {t: [0xbfffffff]}
- name: no exception, from 10101
  given: {a0: 0x3f800000, a1: 0x3fffffff, core_state: 0x1500000000}
  expect: {t: [0xbfffffff]}
- name: one instruction after another
  given: {a1: 0x7f800000, a2: 0x3f800000, a3: 1, a4: 0x7f7fffff, a5: 0x40000000, a6: 0x3fffffff}
  run: |
    fnmadd.fs a0, a1, a2, ->t
    fnmadd.fs a3, a3, a2, ->t
    fnmadd.fs a4, a5, a0, ->t
    fnmadd.fs a2, a6, a0, ->t
  expect: {t: [0xbfffffff, 0xff800000, 0xbf800000, 0x7fc00000], core_state: 0x1500000000}
