id: PTO-AVS-FSU-FLTS-FLAGS-001
summary: FLTS and the sticky flags
instruction: FLTS
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
run: flts.fs a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0xffc00001, a1: 0x3f800000, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0xffc00001, a1: 0x3f800000, flags: invalid}
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0x3f800000, a1: 0x3f800001}
  expect: {t: [1]}
- name: no exception, from 01010
  given: {a0: 0x3f800000, a1: 0x3f800001, flags: divide-by-zero underflow}
  expect: {t: [1]}
- name: no exception, from 10101
  given: {a0: 0x3f800000, a1: 0x3f800001, flags: invalid overflow inexact}
  expect: {t: [1]}
- name: one instruction after another
  given: {a0: 0xffc00001, a1: 0x3f800000, a2: 0x3f800001}
  run: flts.fs a0, a1, ->t; flts.fs a1, a2, ->t
  expect: {t: [1, 0], flags: invalid}
