id: PTO-AVS-FSU-FSUB-FLAGS-001
summary: "FSUB: sticky flags"
instruction: FSUB
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0xffefffffffffffff, a1: 0x7fefffffffffffff}
run: fsub.fd a0, a1, ->t
expect: {t: [0xffefffffffffffff]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0xfcc0000000000000, a1: 0x7feffffffffffffb, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0xfcc0000000000000, a1: 0x7feffffffffffffb}
- name: 00000 raised on 01010
  given: {a0: 0xfcc0000000000000, a1: 0x7feffffffffffffb, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0xfcc0000000000000, a1: 0x7feffffffffffffb, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001, flags: invalid}
  expect: {t: [0x7ff8000000000000]}
- name: 00001 raised into zero
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
  run: fsub.fd a0, a1, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
  run: fsub.fd a0, a1, ->discard24
  expect: {flags: invalid}
- name: 10000 raised on 01111
  given: {a0: 0xffeffffffffffffb, a1: 0x7cc1000000000000, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0xffefffffffffffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a0: 0xffeffffffffffffb, a1: 0x7cc1000000000000, flags: inexact}
- name: 10000 raised into zero
  given: {a0: 0xffeffffffffffffb, a1: 0x7cc1000000000000}
  run: fsub.fd a0, a1, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a0: 0xffeffffffffffffb, a1: 0x7cc1000000000000}
  run: fsub.fd a0, a1, ->discard29
  expect: {flags: inexact}
- name: 10100 raised on 01011
  given: {flags: invalid divide-by-zero underflow}
  expect: {t: [0xfff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10100 raised on 10100
  given: {flags: overflow inexact}
  expect: {t: [0xfff0000000000000]}
- name: 10100 raised into zero
  run: fsub.fd a0, a1, ->zero
  expect: {flags: overflow inexact}
- name: 10100 raised into a discard code
  run: fsub.fd a0, a1, ->discard24
  expect: {flags: overflow inexact}
- name: one instruction after another
  given: {a2: 0xffeffffffffffffb, a3: 0x7cc1000000000000, a4: 0x3ff0000000000000, a5: 0xfff0000000000001, a6: 0xfcc0000000000000, a7: 0x7feffffffffffffb}
  run: fsub.fd a0, a1, ->t; fsub.fd a2, a3, ->t; fsub.fd a4, a5, ->t; fsub.fd a6, a7, ->t
  expect: {t: [0xffefffffffffffff, 0x7ff8000000000000, 0xffefffffffffffff, 0xfff0000000000000], flags: invalid overflow inexact}
