id: PTO-AVS-FSU-FGE-FLAGS-001
summary: "FGE: sticky flags"
instruction: FGE
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
given: {a0: 0x3f800000, a1: 0xff800001}
run: fge.fs a0, a1, ->t
expect: {t: [0]}
cases:
- name: 00000 raised on 11111
  given: {a1: 0x7fc00001, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a1: 0x7fc00001}
- name: 00000 raised on 01010
  given: {a1: 0x7fc00001, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a1: 0x7fc00001, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {flags: invalid}
- name: 00001 raised into zero
  run: fge.fs a0, a1, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  run: fge.fs a0, a1, ->discard25
  expect: {flags: invalid}
- name: one instruction after another
  given: {a2: 0x3f800000, a3: 0x7fc00001}
  run: fge.fs a0, a1, ->t; fge.fs a2, a3, ->t
  expect: {t: [0, 0], flags: invalid}
