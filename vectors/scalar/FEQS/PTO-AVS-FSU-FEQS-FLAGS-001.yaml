id: PTO-AVS-FSU-FEQS-FLAGS-001
summary: FEQS and the sticky flags
instruction: FEQS
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
given: {a1: 0x3f800000}
run: feqs.fs a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7f800001, flags: invalid}
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0xbf800000}
  expect: {t: [0]}
- name: no exception, from 01010
  given: {a0: 0xbf800000, flags: divide-by-zero underflow}
  expect: {t: [0]}
- name: no exception, from 10101
  given: {a0: 0xbf800000, flags: invalid overflow inexact}
  expect: {t: [0]}
- name: one instruction after another
  given: {a0: 0x7f800001, a2: 0xbf800000}
  run: feqs.fs a0, a1, ->t; feqs.fs a2, a1, ->t
  expect: {t: [0, 0], flags: invalid}
