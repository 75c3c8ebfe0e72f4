id: PTO-AVS-FSU-FMSUB-FLAGS-001
summary: FMSUB and the sticky flags
instruction: FMSUB
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fmsub.fs a0, a1, a2, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, a1: 0x3f800000, a2: 0xbf800000, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7f800001, a1: 0x3f800000, a2: 0xbf800000, flags: invalid}
  expect: {t: [0x7fc00000]}
- name: inexact, with the others set
  given: {a0: 0x80000001, a1: 1, a2: 0x80800000, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x80000001, a1: 1, a2: 0x80800000, flags: inexact}
  expect: {t: [0x800000]}
- name: overflow and inexact, with the others set
  given: {a0: 0x7fefffffffffffff, a1: 0x4000000000000000, a2: 0x8000000000000000, flags: invalid divide-by-zero underflow}
  run: fmsub.fd a0, a1, a2, ->t
  expect: {t: [0x7ff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x7fefffffffffffff, a1: 0x4000000000000000, a2: 0x8000000000000000, flags: overflow inexact}
  run: fmsub.fd a0, a1, a2, ->t
  expect: {t: [0x7ff0000000000000]}
- name: underflow and inexact, with the others set
  given: {a0: 0x8000000000000001, a1: 0x3fd0000000000000, a2: 0x8000000000000000, flags: invalid divide-by-zero overflow}
  run: fmsub.fd a0, a1, a2, ->t
  expect: {t: [0x8000000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: underflow and inexact, already set
  given: {a0: 0x8000000000000001, a1: 0x3fd0000000000000, a2: 0x8000000000000000, flags: underflow inexact}
  run: fmsub.fd a0, a1, a2, ->t
  expect: {t: [0x8000000000000000]}
- name: no exception, from 00000
  given: {a0: 0x3f800000, a1: 0x3fffffff, a2: 0x80000000}
  expect: {t: [0x3fffffff]}
- name: no exception, from 01010
  given: {a0: 0x3f800000, a1: 0x3fffffff, a2: 0x80000000, flags: divide-by-zero underflow}
  expect: {t: [0x3fffffff]}
- name: no exception, from 10101
  given: {a0: 0x3f800000, a1: 0x3fffffff, a2: 0x80000000, flags: invalid overflow inexact}
  expect: {t: [0x3fffffff]}
- name: one instruction after another
  given: {a0: 0x7f800001, a1: 0x3f800000, a2: 0xbf800000, a3: 0x80000001, a4: 1, a5: 0x80800000, a6: 0x7fefffffffffffff, a7: 0x4000000000000000, ra: 0x8000000000000000, s0: 0x3fffffff, s1: 0x80000000}
  run: |
    fmsub.fs a0, a1, a2, ->t
    fmsub.fs a3, a4, a5, ->t
    fmsub.fd a6, a7, ra, ->t
    fmsub.fs a1, s0, s1, ->t
  expect: {t: [0x3fffffff, 0x7ff0000000000000, 0x800000, 0x7fc00000], flags: invalid overflow inexact}
