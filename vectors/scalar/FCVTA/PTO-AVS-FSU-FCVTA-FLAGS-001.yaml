id: PTO-AVS-FSU-FCVTA-FLAGS-001
summary: FCVTA and the sticky flags
instruction: FCVTA
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fcvta.fd2sd a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x43e0000000000000, core_state: 0x1e00000000}
  expect:
  - {t: [any], core_state: 0x1f00000000}
  - {t: [any]}
- name: invalid, already set
  given: {a0: 0x43e0000000000000, core_state: 0x100000000}
  expect:
  - {t: [any]}
  - {t: [any], core_state: 0x1500000000}
- name: inexact, with the others set
  given: {a0: 0x3effffff, core_state: 0xf00000000}
  run: fcvta.fs2sw a0, ->t
  expect: {t: [0], core_state: 0x1f00000000}
- name: inexact, already set
  given: {a0: 0x3effffff, core_state: 0x1000000000}
  run: fcvta.fs2sw a0, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0xc3e0000000000000}
  expect: {t: [0x8000000000000000]}
- name: no exception, from 01010
  given: {a0: 0xc3e0000000000000, core_state: 0xa00000000}
  expect: {t: [0x8000000000000000]}
- name: no exception, from 10101
  given: {a0: 0xc3e0000000000000, core_state: 0x1500000000}
  expect: {t: [0x8000000000000000]}
- name: one instruction after another
  given: {a0: 0x43e0000000000000, a1: 0x3effffff, a2: 0xc3e0000000000000}
  run: fcvta.fd2sd a0, ->t; fcvta.fs2sw a1, ->t; fcvta.fd2sd a2, ->t
  expect:
  - {t: [0x8000000000000000, 0, any], core_state: 0x1100000000}
  - {t: [0x8000000000000000, 0, any], core_state: 0x1400000000}
