id: PTO-AVS-FSU-FRECIP-FLAGS-001
summary: "FRECIP: sticky flags"
instruction: FRECIP
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0xffd0000000000001}
run: frecip.fd a0, ->t
expect: {t: [0xbfe0000000000000]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0xc000000000000000, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0xc000000000000000}
- name: 00000 raised on 01010
  given: {a0: 0xc000000000000000, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0xc000000000000000, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0xfff0000000000001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0xfff0000000000001, flags: invalid}
  expect: {t: [0x7ff8000000000000]}
- name: 00001 raised into zero
  given: {a0: 0xfff0000000000001}
  run: frecip.fd a0, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0xfff0000000000001}
  run: frecip.fd a0, ->discard28
  expect: {flags: invalid}
- name: 00010 raised on 11101
  given: {a0: 0x8000000000000000, flags: invalid overflow underflow inexact}
  expect: {t: [0xfff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00010 raised on 00010
  given: {a0: 0x8000000000000000, flags: divide-by-zero}
  expect: {t: [0xfff0000000000000]}
- name: 00010 raised into zero
  given: {a0: 0x8000000000000000}
  run: frecip.fd a0, ->zero
  expect: {flags: divide-by-zero}
- name: 00010 raised into a discard code
  given: {a0: 0x8000000000000000}
  run: frecip.fd a0, ->discard27
  expect: {flags: divide-by-zero}
- name: 10000 raised on 01111
  given: {a0: 0xc00a83d26211dbc8, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0xbfd34f540ee95bdc], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a0: 0xc00a83d26211dbc8, flags: inexact}
  expect: {t: [0xbfd34f540ee95bdc]}
- name: 10000 raised into zero
  given: {a0: 0xc00a83d26211dbc8}
  run: frecip.fd a0, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a0: 0xc00a83d26211dbc8}
  run: frecip.fd a0, ->discard27
  expect: {flags: inexact}
- name: 10100 raised on 01011
  given: {a0: 0x8000000000000036, flags: invalid divide-by-zero underflow}
  expect: {t: [0xfff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10100 raised on 10100
  given: {a0: 0x8000000000000036, flags: overflow inexact}
  expect: {t: [0xfff0000000000000]}
- name: 10100 raised into zero
  given: {a0: 0x8000000000000036}
  run: frecip.fd a0, ->zero
  expect: {flags: overflow inexact}
- name: 10100 raised into a discard code
  given: {a0: 0x8000000000000036}
  run: frecip.fd a0, ->discard25
  expect: {flags: overflow inexact}
- name: 11000 raised on 00111
  given: {flags: invalid divide-by-zero overflow}
  expect: {t: [0x800fffffffffffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: 11000 raised on 11000
  given: {flags: underflow inexact}
  expect: {t: [0x800fffffffffffff]}
- name: 11000 raised into zero
  run: frecip.fd a0, ->zero
  expect: {flags: underflow inexact}
- name: 11000 raised into a discard code
  run: frecip.fd a0, ->discard24
  expect: {flags: underflow inexact}
- name: one instruction after another
  given: {a1: 0x8000000000000036, a2: 0xc00a83d26211dbc8, a3: 0x8000000000000000, a4: 0xfff0000000000001, a5: 0xc000000000000000}
  run: frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fd a2, ->t; frecip.fd a3, ->t; frecip.fd a4, ->u; frecip.fd a5, ->u
  expect: {t: [0xfff0000000000000, 0xbfd34f540ee95bdc, 0xfff0000000000000, 0x800fffffffffffff], u: [0xbfe0000000000000, 0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
