id: PTO-AVS-FSU-UCVTF-FLAGS-001
summary: "UCVTF: sticky flags"
instruction: UCVTF
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
run: ucvtf.ud2fs a0, ->t
expect: {t: [0]}
cases:
- name: 00000 raised on 11111
  given: {flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
- name: 00000 raised on 01010
  given: {flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {flags: invalid overflow inexact}
- name: 10000 raised on 01111
  given: {a0: -1, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0x5f800000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a0: -1, flags: inexact}
  expect: {t: [0x5f800000]}
- name: 10000 raised into zero
  given: {a0: -1}
  run: ucvtf.ud2fs a0, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a0: -1}
  run: ucvtf.ud2fs a0, ->discard29
  expect: {flags: inexact}
- name: one instruction after another
  given: {a0: -1}
  run: ucvtf.ud2fs a0, ->t; ucvtf.ud2fs a1, ->t
  expect: {t: [0, 0x5f800000], flags: inexact}
