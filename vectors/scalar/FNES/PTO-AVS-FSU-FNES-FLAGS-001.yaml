id: PTO-AVS-FSU-FNES-FLAGS-001
summary: FNES and the sticky flags
instruction: FNES
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
run: fnes.fd a0, a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x7f800001, a1: 0x3f800000, flags: divide-by-zero overflow underflow inexact}
  run: fnes.fs a0, a1, ->t
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x7f800001, a1: 0x3f800000, flags: invalid}
  run: fnes.fs a0, a1, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0xbfffffffffffffff}
  expect: {t: [0]}
- name: no exception, from 01010
  given: {a0: 0xbfffffffffffffff, flags: divide-by-zero underflow}
  expect: {t: [0]}
- name: no exception, from 10101
  given: {a0: 0xbfffffffffffffff, flags: invalid overflow inexact}
  expect: {t: [0]}
- name: one instruction after another
  given: {a0: 0x7f800001, a1: 0x3f800000, a2: 0xbfffffffffffffff}
  run: fnes.fs a0, a1, ->t; fnes.fd a2, a2, ->t
  expect: {t: [0, 0], flags: invalid}
