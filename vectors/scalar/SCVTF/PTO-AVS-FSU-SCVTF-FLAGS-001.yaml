id: PTO-AVS-FSU-SCVTF-FLAGS-001
summary: SCVTF and the sticky flags
instruction: SCVTF
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: scvtf.sw2fd a0, ->t
cases:
- name: inexact, with the others set
  given: {a0: 0xbfffff4000000001, flags: invalid divide-by-zero overflow underflow}
  run: scvtf.sd2fs a0, ->t
  expect: {t: [0xde800001], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0xbfffff4000000001, flags: inexact}
  run: scvtf.sd2fs a0, ->t
  expect: {t: [0xde800001]}
- name: no exception, from 00000
  expect: {t: [0]}
- name: no exception, from 01010
  given: {flags: divide-by-zero underflow}
  expect: {t: [0]}
- name: no exception, from 10101
  given: {flags: invalid overflow inexact}
  expect: {t: [0]}
- name: one instruction after another
  given: {a0: 0xbfffff4000000001}
  run: scvtf.sd2fs a0, ->t; scvtf.sw2fd a1, ->t
  expect: {t: [0, 0xde800001], flags: inexact}
