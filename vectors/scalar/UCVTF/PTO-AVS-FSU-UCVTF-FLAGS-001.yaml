id: PTO-AVS-FSU-UCVTF-FLAGS-001
summary: UCVTF and the sticky flags
instruction: UCVTF
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: ucvtf.uw2fs a0, ->t
cases:
- name: inexact, with the others set
  given: {a0: -1, flags: invalid divide-by-zero overflow underflow}
  run: ucvtf.ud2fs a0, ->t
  expect: {t: [0x5f800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: -1, flags: inexact}
  run: ucvtf.ud2fs a0, ->t
  expect: {t: [0x5f800000]}
- name: no exception, from 00000
  given: {a0: 0x80000000}
  expect: {t: [0x4f000000]}
- name: no exception, from 01010
  given: {a0: 0x80000000, flags: divide-by-zero underflow}
  expect: {t: [0x4f000000]}
- name: no exception, from 10101
  given: {a0: 0x80000000, flags: invalid overflow inexact}
  expect: {t: [0x4f000000]}
- name: one instruction after another
  given: {a0: -1, a1: 0x80000000}
  run: ucvtf.ud2fs a0, ->t; ucvtf.uw2fs a1, ->t
  expect: {t: [0x4f000000, 0x5f800000], flags: inexact}
