id: PTO-AVS-FSU-FLTS-FLAGS-001
summary: "FLTS: sticky flags"
instruction: FLTS
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
given: {a0: 0x3f800000, a1: 0xff800001}
run: flts.fs a0, a1, ->t
expect: {t: [0]}
cases:
- name: 00000 raised on 11111
  given: {a1: 0xbfffffff, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a1: 0xbfffffff}
- name: 00000 raised on 01010
  given: {a1: 0xbfffffff, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a1: 0xbfffffff, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {flags: invalid}
- name: 00001 raised into zero
  run: flts.fs a0, a1, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  run: flts.fs a0, a1, ->discard24
  expect: {flags: invalid}
- name: one instruction after another
  given: {a2: 0x3f800000, a3: 0xbfffffff}
  run: flts.fs a0, a1, ->t; flts.fs a2, a3, ->t
  expect: {t: [0, 0], flags: invalid}
