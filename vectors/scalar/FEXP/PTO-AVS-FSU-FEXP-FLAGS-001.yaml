id: PTO-AVS-FSU-FEXP-FLAGS-001
summary: FEXP and the sticky flags
instruction: FEXP
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fexp.fd a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, flags: divide-by-zero overflow underflow inexact}
  run: fexp.fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7f800001, flags: invalid}
  run: fexp.fs a0, ->t
  expect: {t: [0x7fc00000]}
- name: overflow and inexact, with the others set
  given: {a0: 0x42b20000, flags: invalid divide-by-zero underflow}
  run: fexp.fs a0, ->t
  expect: {t: [0x7f800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x42b20000, flags: overflow inexact}
  run: fexp.fs a0, ->t
  expect: {t: [0x7f800000]}
- name: underflow and inexact, with the others set
  given: {a0: 0xffefffffffffffff, flags: invalid divide-by-zero overflow}
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: underflow and inexact, already set
  given: {a0: 0xffefffffffffffff, flags: underflow inexact}
  expect: {t: [0]}
- name: no exception, from 00000
  expect: {t: [0x3ff0000000000000]}
- name: no exception, from 01010
  given: {flags: divide-by-zero underflow}
  expect: {t: [0x3ff0000000000000]}
- name: no exception, from 10101
  given: {flags: invalid overflow inexact}
  expect: {t: [0x3ff0000000000000]}
- name: one instruction after another
  given: {a0: 0x7f800001, a1: 0x42b20000, a2: 0xffefffffffffffff}
  run: fexp.fs a0, ->t; fexp.fs a1, ->t; fexp.fd a2, ->t; fexp.fd a3, ->t
  expect: {t: [0x3ff0000000000000, 0, 0x7f800000, 0x7fc00000], flags: invalid overflow underflow inexact}
