id: PTO-AVS-FSU-FEXP-FLAGS-001
summary: "FEXP: sticky flags"
instruction: FEXP
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0xc47a0000}
run: fexp.fs a0, ->t
expect: {t: [0x7fc00000]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0x7fc00001, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0x7fc00001}
- name: 00000 raised on 01010
  given: {a0: 0x7fc00001, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0x7fc00001, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0xff800001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0xff800001, flags: invalid}
- name: 00001 raised into zero
  given: {a0: 0xff800001}
  run: fexp.fs a0, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0xff800001}
  run: fexp.fs a0, ->discard28
  expect: {flags: invalid}
- name: 10100 raised on 01011
  given: {a0: 0x447a0000, flags: invalid divide-by-zero underflow}
  expect: {t: [0x7f800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10100 raised on 10100
  given: {a0: 0x447a0000, flags: overflow inexact}
  expect: {t: [0x7f800000]}
- name: 10100 raised into zero
  given: {a0: 0x447a0000}
  run: fexp.fs a0, ->zero
  expect: {flags: overflow inexact}
- name: 10100 raised into a discard code
  given: {a0: 0x447a0000}
  run: fexp.fs a0, ->discard27
  expect: {flags: overflow inexact}
- name: 11000 raised on 00111
  given: {flags: invalid divide-by-zero overflow}
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: 11000 raised on 11000
  given: {flags: underflow inexact}
  expect: {t: [0]}
- name: 11000 raised into zero
  run: fexp.fs a0, ->zero
  expect: {flags: underflow inexact}
- name: 11000 raised into a discard code
  run: fexp.fs a0, ->discard27
  expect: {flags: underflow inexact}
- name: one instruction after another
  given: {a1: 0x447a0000, a2: 0xff800001, a3: 0x7fc00001}
  run: fexp.fs a0, ->t; fexp.fs a1, ->t; fexp.fs a2, ->t; fexp.fs a3, ->t
  expect: {t: [0x7fc00000, 0x7fc00000, 0x7f800000, 0], flags: invalid overflow underflow inexact}
