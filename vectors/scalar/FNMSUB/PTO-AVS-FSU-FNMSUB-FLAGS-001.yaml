id: PTO-AVS-FSU-FNMSUB-FLAGS-001
summary: FNMSUB and the sticky flags
instruction: FNMSUB
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fnmsub.fd a0, a1, a2, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000, a2: 0xbff0000000000000, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000, a2: 0xbff0000000000000, flags: invalid}
  expect: {t: [0x7ff8000000000000]}
- name: inexact, with the others set
  given: {a0: 0x8000000000000001, a1: 1, a2: 0x8010000000000000, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x8010000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x8000000000000001, a1: 1, a2: 0x8010000000000000, flags: inexact}
  expect: {t: [0x8010000000000000]}
- name: overflow and inexact, with the others set
  given: {a0: 0x7f7fffff, a1: 0x40000000, a2: 0x80000000, flags: invalid divide-by-zero underflow}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0xff800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: overflow and inexact, already set
  given: {a0: 0x7f7fffff, a1: 0x40000000, a2: 0x80000000, flags: overflow inexact}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0xff800000]}
- name: underflow and inexact, with the others set
  given: {a0: 0x80000001, a1: 0x3e800000, a2: 0x80000000, flags: invalid divide-by-zero overflow}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: underflow and inexact, already set
  given: {a0: 0x80000001, a1: 0x3e800000, a2: 0x80000000, flags: underflow inexact}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0x7fefffffffffffff, a1: 0x7ff0000000000000}
  run: fnmsub.fd a0, a0, a1, ->t
  expect: {t: [0x7ff0000000000000]}
- name: no exception, from 01010
  given: {a0: 0x7fefffffffffffff, a1: 0x7ff0000000000000, flags: divide-by-zero underflow}
  run: fnmsub.fd a0, a0, a1, ->t
  expect: {t: [0x7ff0000000000000]}
- name: no exception, from 10101
  given: {a0: 0x7fefffffffffffff, a1: 0x7ff0000000000000, flags: invalid overflow inexact}
  run: fnmsub.fd a0, a0, a1, ->t
  expect: {t: [0x7ff0000000000000]}
- name: one instruction after another
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000, a2: 0xbff0000000000000, a3: 0x8000000000000001, a4: 1, a5: 0x8010000000000000, a6: 0x7f7fffff, a7: 0x40000000, ra: 0x80000000, s0: 0x7fefffffffffffff, s1: 0x7ff0000000000000}
  run: |
    fnmsub.fd a0, a1, a2, ->t
    fnmsub.fd a3, a4, a5, ->t
    fnmsub.fs a6, a7, ra, ->t
    fnmsub.fd s0, s0, s1, ->t
  expect: {t: [0x7ff0000000000000, 0xff800000, 0x8010000000000000, 0x7ff8000000000000], flags: invalid overflow inexact}
