id: PTO-AVS-FSU-SCVTF-FLAGS-001
summary: "SCVTF: sticky flags"
instruction: SCVTF
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0x7fffffffffffffff}
run: scvtf.sd2fs a0, ->t
expect: {t: [0xdf000000]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0x8000000000000000, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0x8000000000000000}
- name: 00000 raised on 01010
  given: {a0: 0x8000000000000000, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0x8000000000000000, flags: invalid overflow inexact}
- name: 10000 raised on 01111
  given: {flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x5f000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {flags: inexact}
  expect: {t: [0x5f000000]}
- name: 10000 raised into zero
  run: scvtf.sd2fs a0, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  run: scvtf.sd2fs a0, ->discard28
  expect: {flags: inexact}
- name: one instruction after another
  given: {a1: 0x8000000000000000}
  run: scvtf.sd2fs a0, ->t; scvtf.sd2fs a1, ->t
  expect: {t: [0xdf000000, 0x5f000000], flags: inexact}
