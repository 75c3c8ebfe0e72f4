id: PTO-AVS-FSU-FCVT-FLAGS-001
summary: "FCVT: sticky flags"
instruction: FCVT
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0xb80fffffe0000001}
run: fcvt.fd2fs a0, ->t
expect: {t: [0xff7fffff]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0xc7efffffe0000000, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0xc7efffffe0000000}
- name: 00000 raised on 01010
  given: {a0: 0xc7efffffe0000000, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0xc7efffffe0000000, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0xfff0000000000001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7fc00000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0xfff0000000000001, flags: invalid}
  expect: {t: [0x7fc00000]}
- name: 00001 raised into zero
  given: {a0: 0xfff0000000000001}
  run: fcvt.fd2fs a0, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0xfff0000000000001}
  run: fcvt.fd2fs a0, ->discard25
  expect: {flags: invalid}
- name: 10000 raised on 01111
  given: {a0: 0xc7efffffefffffff, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0xff7fffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a0: 0xc7efffffefffffff, flags: inexact}
- name: 10000 raised into zero
  given: {a0: 0xc7efffffefffffff}
  run: fcvt.fd2fs a0, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a0: 0xc7efffffefffffff}
  run: fcvt.fd2fs a0, ->discard28
  expect: {flags: inexact}
- name: 10100 raised on 01011
  given: {a0: 0xc7f0000030000000, flags: invalid divide-by-zero underflow}
  expect: {t: [0xff800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10100 raised on 10100
  given: {a0: 0xc7f0000030000000, flags: overflow inexact}
  expect: {t: [0xff800000]}
- name: 10100 raised into zero
  given: {a0: 0xc7f0000030000000}
  run: fcvt.fd2fs a0, ->zero
  expect: {flags: overflow inexact}
- name: 10100 raised into a discard code
  given: {a0: 0xc7f0000030000000}
  run: fcvt.fd2fs a0, ->discard25
  expect: {flags: overflow inexact}
- name: 11000 raised on 00111
  given: {flags: invalid divide-by-zero overflow}
  expect: {t: [0x80800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 11000 raised on 11000
  given: {flags: underflow inexact}
  expect: {t: [0x80800000]}
- name: 11000 raised into zero
  run: fcvt.fd2fs a0, ->zero
  expect: {flags: underflow inexact}
- name: 11000 raised into a discard code
  run: fcvt.fd2fs a0, ->discard26
  expect: {flags: underflow inexact}
- name: one instruction after another
  given: {a1: 0xc7f0000030000000, a2: 0xc7efffffefffffff, a3: 0xfff0000000000001, a4: 0xc7efffffe0000000}
  run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t; fcvt.fd2fs a4, ->u
  expect: {t: [0x7fc00000, 0xff7fffff, 0xff800000, 0x80800000], u: [0xff7fffff], flags: invalid overflow underflow inexact}
