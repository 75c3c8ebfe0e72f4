id: PTO-AVS-FSU-FCVTN-FLAGS-001
summary: FCVTN and the sticky flags
instruction: FCVTN
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fcvtn.fs2sw a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0xffc00001, flags: divide-by-zero overflow underflow inexact}
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid divide-by-zero overflow underflow inexact}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0xffc00001, flags: invalid}
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff]}
  - {t: [0x0 ignoring 0x7fffffff]}
- name: inexact, with the others set
  given: {a0: 1, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 1, flags: inexact}
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0x8000000000000000}
  run: fcvtn.fd2sd a0, ->t
  expect: {t: [0]}
- name: no exception, from 01010
  given: {a0: 0x8000000000000000, flags: divide-by-zero underflow}
  run: fcvtn.fd2sd a0, ->t
  expect: {t: [0]}
- name: no exception, from 10101
  given: {a0: 0x8000000000000000, flags: invalid overflow inexact}
  run: fcvtn.fd2sd a0, ->t
  expect: {t: [0]}
- name: one instruction after another
  given: {a0: 0xffc00001, a1: 1, a2: 0x8000000000000000}
  run: fcvtn.fs2sw a0, ->t; fcvtn.fs2sw a1, ->t; fcvtn.fd2sd a2, ->t
  expect:
  - {t: [0, 0, 0xffffffff80000000 ignoring 0x7fffffff], flags: invalid inexact}
  - {t: [0, 0, 0x0 ignoring 0x7fffffff], flags: invalid inexact}
