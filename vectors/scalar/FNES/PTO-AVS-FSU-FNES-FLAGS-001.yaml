id: PTO-AVS-FSU-FNES-FLAGS-001
summary: "FNES: sticky flags"
instruction: FNES
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
given: {a0: 0x3f800000, a1: 0xff800001}
run: fnes.fs a0, a1, ->t
expect: {t: [1]}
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
  expect: {t: [0]}
- name: 00001 raised into zero
  run: fnes.fs a0, a1, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  run: fnes.fs a0, a1, ->discard26
  expect: {flags: invalid}
- name: one instruction after another
  given: {a2: 0x3f800000, a3: 0xbfffffff}
  run: fnes.fs a0, a1, ->t; fnes.fs a2, a3, ->t
  expect: {t: [1, 0], flags: invalid}
