id: PTO-AVS-FSU-FMUL-FLAGS-001
summary: "FMUL: sticky flags"
instruction: FMUL
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0xa00336a9, a1: 0x1ff9baf9}
run: fmul.fs a0, a1, ->t
expect: {t: [0xff7fffff]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0x5fffffff, a1: 0xdf000000, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0x5fffffff, a1: 0xdf000000}
- name: 00000 raised on 01010
  given: {a0: 0x5fffffff, a1: 0xdf000000, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0x5fffffff, a1: 0xdf000000, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0x3f800000, a1: 0xff800001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0x3f800000, a1: 0xff800001, flags: invalid}
  expect: {t: [0x7fc00000]}
- name: 00001 raised into zero
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: fmul.fs a0, a1, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: fmul.fs a0, a1, ->discard27
  expect: {flags: invalid}
- name: 10000 raised on 01111
  given: {a0: 0xdfe0928e, a1: 0x5f11e9ad, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0xff7fffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a0: 0xdfe0928e, a1: 0x5f11e9ad, flags: inexact}
- name: 10000 raised into zero
  given: {a0: 0xdfe0928e, a1: 0x5f11e9ad}
  run: fmul.fs a0, a1, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a0: 0xdfe0928e, a1: 0x5f11e9ad}
  run: fmul.fs a0, a1, ->discard27
  expect: {flags: inexact}
- name: 10100 raised on 01011
  given: {a0: 0x788e695b, a1: 0xf91a6cfa, flags: invalid divide-by-zero underflow}
  expect: {t: [0xff800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10100 raised on 10100
  given: {a0: 0x788e695b, a1: 0xf91a6cfa, flags: overflow inexact}
  expect: {t: [0xff800000]}
- name: 10100 raised into zero
  given: {a0: 0x788e695b, a1: 0xf91a6cfa}
  run: fmul.fs a0, a1, ->zero
  expect: {flags: overflow inexact}
- name: 10100 raised into a discard code
  given: {a0: 0x788e695b, a1: 0xf91a6cfa}
  run: fmul.fs a0, a1, ->discard27
  expect: {flags: overflow inexact}
- name: 11000 raised on 00111
  given: {flags: invalid divide-by-zero overflow}
  expect: {t: [0x80800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 11000 raised on 11000
  given: {flags: underflow inexact}
  expect: {t: [0x80800000]}
- name: 11000 raised into zero
  run: fmul.fs a0, a1, ->zero
  expect: {flags: underflow inexact}
- name: 11000 raised into a discard code
  run: fmul.fs a0, a1, ->discard26
  expect: {flags: underflow inexact}
- name: one instruction after another
  given: {a2: 0x788e695b, a3: 0xf91a6cfa, a4: 0xdfe0928e, a5: 0x5f11e9ad, a6: 0x3f800000, a7: 0xff800001, ra: 0x5fffffff, s0: 0xdf000000}
  run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a6, a7, ->t; fmul.fs ra, s0, ->u
  expect: {t: [0x7fc00000, 0xff7fffff, 0xff800000, 0x80800000], u: [0xff7fffff], flags: invalid overflow underflow inexact}
