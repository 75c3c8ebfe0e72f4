id: PTO-AVS-FSU-FCVTA-FLAGS-001
summary: FCVTA and the sticky flags
instruction: FCVTA
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fcvta.fd2sd a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x43e0000000000000, flags: divide-by-zero overflow underflow inexact}
  expect:
  - {t: [any], flags: invalid divide-by-zero overflow underflow inexact}
  - {t: [any]}
- name: invalid, already set
  given: {a0: 0x43e0000000000000, flags: invalid}
  expect:
  - {t: [any]}
  - {t: [any], flags: invalid overflow inexact}
- name: inexact, with the others set
  given: {a0: 0x3effffff, flags: invalid divide-by-zero overflow underflow}
  run: fcvta.fs2sw a0, ->t
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x3effffff, flags: inexact}
  run: fcvta.fs2sw a0, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0xc3e0000000000000}
  expect: {t: [0x8000000000000000]}
- name: no exception, from 01010
  given: {a0: 0xc3e0000000000000, flags: divide-by-zero underflow}
  expect: {t: [0x8000000000000000]}
- name: no exception, from 10101
  given: {a0: 0xc3e0000000000000, flags: invalid overflow inexact}
  expect: {t: [0x8000000000000000]}
- name: one instruction after another
  given: {a0: 0x43e0000000000000, a1: 0x3effffff, a2: 0xc3e0000000000000}
  run: fcvta.fd2sd a0, ->t; fcvta.fs2sw a1, ->t; fcvta.fd2sd a2, ->t
  expect:
  - {t: [0x8000000000000000, 0, any], flags: invalid inexact}
  - {t: [0x8000000000000000, 0, any], flags: overflow inexact}
