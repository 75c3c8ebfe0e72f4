id: PTO-AVS-FSU-FMIN-FLAGS-001
summary: FMIN and the sticky flags
instruction: FMIN
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
run: fmin.fd a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, a1: 0x3f800000, flags: divide-by-zero overflow underflow inexact}
  run: fmin.fs a0, a1, ->t
  expect: {t: [0x3f800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7f800001, a1: 0x3f800000, flags: invalid}
  run: fmin.fs a0, a1, ->t
  expect: {t: [0x3f800000]}
- name: no exception, from 00000
  given: {a1: 1}
  expect: {t: [0]}
- name: no exception, from 01010
  given: {a1: 1, flags: divide-by-zero underflow}
  expect: {t: [0]}
- name: no exception, from 10101
  given: {a1: 1, flags: invalid overflow inexact}
  expect: {t: [0]}
- name: one instruction after another
  given: {a0: 0x7f800001, a1: 0x3f800000, a3: 1}
  run: fmin.fs a0, a1, ->t; fmin.fd a2, a3, ->t
  expect: {t: [0, 0x3f800000], flags: invalid}
