id: PTO-AVS-FSU-FEXP-FLAGS-001
summary: FEXP and the sticky flags
instruction: FEXP
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fexp.fd a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, core_state: 0x1e00000000}
  run: fexp.fs a0, ->t
  expect: {t: [0x7fc00000], core_state: 0x1f00000000}
- name: invalid, already set
  given: {a0: 0x7f800001, core_state: 0x100000000}
  run: fexp.fs a0, ->t
  expect: {t: [0x7fc00000]}
- name: overflow and inexact, with the others set
  given: {a0: 0x42b20000, core_state: 0xb00000000}
  run: fexp.fs a0, ->t
  expect: {t: [0x7f800000], core_state: 0x1f00000000}
- name: overflow and inexact, already set
  given: {a0: 0x42b20000, core_state: 0x1400000000}
  run: fexp.fs a0, ->t
  expect: {t: [0x7f800000]}
- name: underflow and inexact, with the others set
  given: {a0: 0xffefffffffffffff, core_state: 0x700000000}
  expect: {t: [0], core_state: 0x1f00000000}
- name: underflow and inexact, already set
  given: {a0: 0xffefffffffffffff, core_state: 0x1800000000}
  expect: {t: [0]}
- name: no exception, from 00000
  expect: {t: [0x3ff0000000000000]}
- name: no exception, from 01010
  given: {core_state: 0xa00000000}
  expect: {t: [0x3ff0000000000000]}
- name: no exception, from 10101
  given: {core_state: 0x1500000000}
  expect: {t: [0x3ff0000000000000]}
- name: one instruction after another
  given: {a0: 0x7f800001, a1: 0x42b20000, a2: 0xffefffffffffffff}
  run: fexp.fs a0, ->t; fexp.fs a1, ->t; fexp.fd a2, ->t; fexp.fd a3, ->t
  expect: {t: [0x3ff0000000000000, 0, 0x7f800000, 0x7fc00000], core_state: 0x1d00000000}
