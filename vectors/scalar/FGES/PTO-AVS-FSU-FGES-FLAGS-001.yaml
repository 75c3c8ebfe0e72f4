id: PTO-AVS-FSU-FGES-FLAGS-001
summary: FGES and the sticky flags
instruction: FGES
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
run: fges.fs a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001, flags: divide-by-zero overflow underflow inexact}
  run: fges.fd a0, a1, ->t
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001, flags: invalid}
  run: fges.fd a0, a1, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0xbf800000, a1: 0x3f800000}
  expect: {t: [0]}
- name: no exception, from 01010
  given: {a0: 0xbf800000, a1: 0x3f800000, flags: divide-by-zero underflow}
  expect: {t: [0]}
- name: no exception, from 10101
  given: {a0: 0xbf800000, a1: 0x3f800000, flags: invalid overflow inexact}
  expect: {t: [0]}
- name: one instruction after another
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001, a2: 0xbf800000, a3: 0x3f800000}
  run: fges.fd a0, a1, ->t; fges.fs a2, a3, ->t
  expect: {t: [0, 0], flags: invalid}
