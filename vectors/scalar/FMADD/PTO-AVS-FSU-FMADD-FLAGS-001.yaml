id: PTO-AVS-FSU-FMADD-FLAGS-001
summary: "FMADD: sticky flags"
instruction: FMADD
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0x9ff7de2b, a1: 0x1fe7595d, a2: 0x80100000}
run: fmadd.fs a0, a1, a2, ->t
expect: {t: [0xff7fffff]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0x5f8a3d70, a1: 0xdf480000, a2: 0xfe200000, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0x5f8a3d70, a1: 0xdf480000, a2: 0xfe200000}
- name: 00000 raised on 01010
  given: {a0: 0x5f8a3d70, a1: 0xdf480000, a2: 0xfe200000, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0x5f8a3d70, a1: 0xdf480000, a2: 0xfe200000, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0x3f800000, a1: 0x3f800000, a2: 0xff800001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0x3f800000, a1: 0x3f800000, a2: 0xff800001, flags: invalid}
  expect: {t: [0x7fc00000]}
- name: 00001 raised into zero
  given: {a0: 0x3f800000, a1: 0x3f800000, a2: 0xff800001}
  run: fmadd.fs a0, a1, a2, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0x3f800000, a1: 0x3f800000, a2: 0xff800001}
  run: fmadd.fs a0, a1, a2, ->discard25
  expect: {flags: invalid}
- name: 10000 raised on 01111
  given: {a0: 0x5f61f763, a1: 0xdf727173, a2: 0xfe280000, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0xff7fffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a0: 0x5f61f763, a1: 0xdf727173, a2: 0xfe280000, flags: inexact}
- name: 10000 raised into zero
  given: {a0: 0x5f61f763, a1: 0xdf727173, a2: 0xfe280000}
  run: fmadd.fs a0, a1, a2, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a0: 0x5f61f763, a1: 0xdf727173, a2: 0xfe280000}
  run: fmadd.fs a0, a1, a2, ->discard29
  expect: {flags: inexact}
- name: 10100 raised on 01011
  given: {a0: 0xfb1f4cdc, a1: 0x7ab046a7, a2: 0x7f7fffff, flags: invalid divide-by-zero underflow}
  expect: {t: [0xff800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10100 raised on 10100
  given: {a0: 0xfb1f4cdc, a1: 0x7ab046a7, a2: 0x7f7fffff, flags: overflow inexact}
  expect: {t: [0xff800000]}
- name: 10100 raised into zero
  given: {a0: 0xfb1f4cdc, a1: 0x7ab046a7, a2: 0x7f7fffff}
  run: fmadd.fs a0, a1, a2, ->zero
  expect: {flags: overflow inexact}
- name: 10100 raised into a discard code
  given: {a0: 0xfb1f4cdc, a1: 0x7ab046a7, a2: 0x7f7fffff}
  run: fmadd.fs a0, a1, a2, ->discard29
  expect: {flags: overflow inexact}
- name: 11000 raised on 00111
  given: {flags: invalid divide-by-zero overflow}
  expect: {t: [0x80800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 11000 raised on 11000
  given: {flags: underflow inexact}
  expect: {t: [0x80800000]}
- name: 11000 raised into zero
  run: fmadd.fs a0, a1, a2, ->zero
  expect: {flags: underflow inexact}
- name: 11000 raised into a discard code
  run: fmadd.fs a0, a1, a2, ->discard27
  expect: {flags: underflow inexact}
- name: one instruction after another
  given: {a3: 0xfb1f4cdc, a4: 0x7ab046a7, a5: 0x7f7fffff, a6: 0x5f61f763, a7: 0xdf727173, ra: 0xfe280000, s0: 0x3f800000, s1: 0x3f800000, s2: 0xff800001, s3: 0x5f8a3d70, s4: 0xdf480000, s5: 0xfe200000}
  run: fmadd.fs a0, a1, a2, ->t; fmadd.fs a3, a4, a5, ->t; fmadd.fs a6, a7, ra, ->t; fmadd.fs s0, s1, s2, ->t; fmadd.fs s3, s4, s5, ->u
  expect: {t: [0x7fc00000, 0xff7fffff, 0xff800000, 0x80800000], u: [0xff7fffff], flags: invalid overflow underflow inexact}
