id: PTO-AVS-FSU-FGE-FLAGS-001
summary: FGE and the sticky flags
instruction: FGE
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
run: fge.fd a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, a1: 0x3f800000, flags: divide-by-zero overflow underflow inexact}
  run: fge.fs a0, a1, ->t
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7f800001, a1: 0x3f800000, flags: invalid}
  run: fge.fs a0, a1, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0xbff0000000000000, a1: 0xbff0000000000001}
  expect: {t: [1]}
- name: no exception, from 01010
  given: {a0: 0xbff0000000000000, a1: 0xbff0000000000001, flags: divide-by-zero underflow}
  expect: {t: [1]}
- name: no exception, from 10101
  given: {a0: 0xbff0000000000000, a1: 0xbff0000000000001, flags: invalid overflow inexact}
  expect: {t: [1]}
- name: one instruction after another
  given: {a0: 0x7f800001, a1: 0x3f800000, a2: 0xbff0000000000000, a3: 0xbff0000000000001}
  run: fge.fs a0, a1, ->t; fge.fd a2, a3, ->t
  expect: {t: [1, 0], flags: invalid}
