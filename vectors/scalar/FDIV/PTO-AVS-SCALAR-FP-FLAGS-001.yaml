id: PTO-AVS-SCALAR-FP-FLAGS-001
summary: "FDIV: sticky flags"
instruction: FDIV
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0x9fffffff, a1: 0x5f000000}
run: fdiv.fs a0, a1, ->t
expect: {t: [0xff7fffff]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0xdf7fffff, a1: 0x1f800000, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0xdf7fffff, a1: 0x1f800000}
- name: 00000 raised on 01010
  given: {a0: 0xdf7fffff, a1: 0x1f800000, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0xdf7fffff, a1: 0x1f800000, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0x3f800000, a1: 0xff800001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0x3f800000, a1: 0xff800001, flags: invalid}
  expect: {t: [0x7fc00000]}
- name: 00001 raised into zero
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: fdiv.fs a0, a1, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: fdiv.fs a0, a1, ->discard29
  expect: {flags: invalid}
- name: 00010 raised on 11101
  given: {a0: 0xbfc00000, a1: 0x80000000, flags: invalid overflow underflow inexact}
  expect: {t: [0x7f800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00010 raised on 00010
  given: {a0: 0xbfc00000, a1: 0x80000000, flags: divide-by-zero}
  expect: {t: [0x7f800000]}
- name: 00010 raised into zero
  given: {a0: 0xbfc00000, a1: 0x80000000}
  run: fdiv.fs a0, a1, ->zero
  expect: {flags: divide-by-zero}
- name: 00010 raised into a discard code
  given: {a0: 0xbfc00000, a1: 0x80000000}
  run: fdiv.fs a0, a1, ->discard25
  expect: {flags: divide-by-zero}
- name: 10000 raised on 01111
  given: {a0: 0x3fc6443b, a1: 0xbf8a630d, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0xbfb7629e], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a0: 0x3fc6443b, a1: 0xbf8a630d, flags: inexact}
  expect: {t: [0xbfb7629e]}
- name: 10000 raised into zero
  given: {a0: 0x3fc6443b, a1: 0xbf8a630d}
  run: fdiv.fs a0, a1, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a0: 0x3fc6443b, a1: 0xbf8a630d}
  run: fdiv.fs a0, a1, ->discard28
  expect: {flags: inexact}
- name: 10100 raised on 01011
  given: {a0: 0xed29c102, a1: 0x12b246e5, flags: invalid divide-by-zero underflow}
  expect: {t: [0xff800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10100 raised on 10100
  given: {a0: 0xed29c102, a1: 0x12b246e5, flags: overflow inexact}
  expect: {t: [0xff800000]}
- name: 10100 raised into zero
  given: {a0: 0xed29c102, a1: 0x12b246e5}
  run: fdiv.fs a0, a1, ->zero
  expect: {flags: overflow inexact}
- name: 10100 raised into a discard code
  given: {a0: 0xed29c102, a1: 0x12b246e5}
  run: fdiv.fs a0, a1, ->discard29
  expect: {flags: overflow inexact}
- name: 11000 raised on 00111
  given: {flags: invalid divide-by-zero overflow}
  expect: {t: [0x80800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 11000 raised on 11000
  given: {flags: underflow inexact}
  expect: {t: [0x80800000]}
- name: 11000 raised into zero
  run: fdiv.fs a0, a1, ->zero
  expect: {flags: underflow inexact}
- name: 11000 raised into a discard code
  run: fdiv.fs a0, a1, ->discard24
  expect: {flags: underflow inexact}
- name: one instruction after another
  given: {a2: 0xed29c102, a3: 0x12b246e5, a4: 0x3fc6443b, a5: 0xbf8a630d, a6: 0xbfc00000, a7: 0x80000000, ra: 0x3f800000, s0: 0xff800001, s1: 0xdf7fffff, s2: 0x1f800000}
  run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a5, ->t; fdiv.fs a6, a7, ->t; fdiv.fs ra, s0, ->u; fdiv.fs s1, s2, ->u
  expect: {t: [0x7f800000, 0xbfb7629e, 0xff800000, 0x80800000], u: [0xff7fffff, 0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
