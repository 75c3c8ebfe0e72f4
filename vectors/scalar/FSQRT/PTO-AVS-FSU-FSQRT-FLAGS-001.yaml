id: PTO-AVS-FSU-FSQRT-FLAGS-001
summary: FSQRT and the sticky flags
instruction: FSQRT
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fsqrt.fd a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, flags: divide-by-zero overflow underflow inexact}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7f800001, flags: invalid}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 0x3ff0000000000001, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x3ff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x3ff0000000000001, flags: inexact}
  expect: {t: [0x3ff0000000000000]}
- name: no exception, from 00000
  given: {a0: 1}
  expect: {t: [0x1e60000000000000]}
- name: no exception, from 01010
  given: {a0: 1, flags: divide-by-zero underflow}
  expect: {t: [0x1e60000000000000]}
- name: no exception, from 10101
  given: {a0: 1, flags: invalid overflow inexact}
  expect: {t: [0x1e60000000000000]}
- name: one instruction after another
  given: {a0: 0x7f800001, a1: 0x3ff0000000000001, a2: 1}
  run: fsqrt.fs a0, ->t; fsqrt.fd a1, ->t; fsqrt.fd a2, ->t
  expect: {t: [0x1e60000000000000, 0x3ff0000000000000, 0x7fc00000], flags: invalid inexact}
