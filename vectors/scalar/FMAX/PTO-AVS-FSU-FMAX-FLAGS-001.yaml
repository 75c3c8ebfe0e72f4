id: PTO-AVS-FSU-FMAX-FLAGS-001
summary: FMAX and the sticky flags
instruction: FMAX
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
run: fmax.fs a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000, flags: divide-by-zero overflow underflow inexact}
  run: fmax.fd a0, a1, ->t
  expect: {t: [0x3ff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000, flags: invalid}
  run: fmax.fd a0, a1, ->t
  expect: {t: [0x3ff0000000000000]}
- name: no exception, from 00000
  given: {a0: 0x3f800000, a1: 0x7fc00001}
  expect: {t: [0x3f800000]}
- name: no exception, from 01010
  given: {a0: 0x3f800000, a1: 0x7fc00001, flags: divide-by-zero underflow}
  expect: {t: [0x3f800000]}
- name: no exception, from 10101
  given: {a0: 0x3f800000, a1: 0x7fc00001, flags: invalid overflow inexact}
  expect: {t: [0x3f800000]}
- name: one instruction after another
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000, a2: 0x3f800000, a3: 0x7fc00001}
  run: fmax.fd a0, a1, ->t; fmax.fs a2, a3, ->t
  expect: {t: [0x3f800000, 0x3ff0000000000000], flags: invalid}
