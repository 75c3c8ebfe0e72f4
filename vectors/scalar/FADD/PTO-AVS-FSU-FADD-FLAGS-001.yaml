id: PTO-AVS-FSU-FADD-FLAGS-001
summary: "FADD: sticky flags"
instruction: FADD
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0xff7ffffb, a1: 0xff7fffff}
run: fadd.fs a0, a1, ->t
expect: {t: [0xff7fffff]}
cases:
- name: 00000 raised on 11111
  given: {a1: 0xf4800000, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a1: 0xf4800000}
- name: 00000 raised on 01010
  given: {a1: 0xf4800000, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a1: 0xf4800000, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0x3f800000, a1: 0xff800001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0x3f800000, a1: 0xff800001, flags: invalid}
  expect: {t: [0x7fc00000]}
- name: 00001 raised into zero
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: fadd.fs a0, a1, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: fadd.fs a0, a1, ->discard28
  expect: {flags: invalid}
- name: 10000 raised on 01111
  given: {a1: 0xf4890000, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0xff7fffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a1: 0xf4890000, flags: inexact}
- name: 10000 raised into zero
  given: {a1: 0xf4890000}
  run: fadd.fs a0, a1, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a1: 0xf4890000}
  run: fadd.fs a0, a1, ->discard28
  expect: {flags: inexact}
- name: 10100 raised on 01011
  given: {a0: 0xff7fffff, flags: invalid divide-by-zero underflow}
  expect: {t: [0xff800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10100 raised on 10100
  given: {a0: 0xff7fffff, flags: overflow inexact}
  expect: {t: [0xff800000]}
- name: 10100 raised into zero
  given: {a0: 0xff7fffff}
  run: fadd.fs a0, a1, ->zero
  expect: {flags: overflow inexact}
- name: 10100 raised into a discard code
  given: {a0: 0xff7fffff}
  run: fadd.fs a0, a1, ->discard26
  expect: {flags: overflow inexact}
- name: one instruction after another
  given: {a0: 0xff7fffff, a2: 0xff7ffffb, a3: 0xf4890000, a4: 0x3f800000, a5: 0xff800001, a6: 0xff7ffffb, a7: 0xf4800000}
  run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a5, ->t; fadd.fs a6, a7, ->t
  expect: {t: [0xff7fffff, 0x7fc00000, 0xff7fffff, 0xff800000], flags: invalid overflow inexact}
