id: PTO-AVS-FSU-FSQRT-FLAGS-001
summary: "FSQRT: sticky flags"
instruction: FSQRT
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0x4016bf22ce93b9d4}
run: fsqrt.fd a0, ->t
expect: {t: [0x3ff5900000000000]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0x3ffd0f1000000000, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0x3ffd0f1000000000}
- name: 00000 raised on 01010
  given: {a0: 0x3ffd0f1000000000, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0x3ffd0f1000000000, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0xfff0000000000001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0xfff0000000000001, flags: invalid}
  expect: {t: [0x7ff8000000000000]}
- name: 00001 raised into zero
  given: {a0: 0xfff0000000000001}
  run: fsqrt.fd a0, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0xfff0000000000001}
  run: fsqrt.fd a0, ->discard28
  expect: {flags: invalid}
- name: 10000 raised on 01111
  given: {flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x400313ce6ff380b8], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {flags: inexact}
  expect: {t: [0x400313ce6ff380b8]}
- name: 10000 raised into zero
  run: fsqrt.fd a0, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  run: fsqrt.fd a0, ->discard28
  expect: {flags: inexact}
- name: one instruction after another
  given: {a1: 0xfff0000000000001, a2: 0x3ffd0f1000000000}
  run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t; fsqrt.fd a2, ->t
  expect: {t: [0x3ff5900000000000, 0x7ff8000000000000, 0x400313ce6ff380b8], flags: invalid inexact}
