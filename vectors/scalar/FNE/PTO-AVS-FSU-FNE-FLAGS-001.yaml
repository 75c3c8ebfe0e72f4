id: PTO-AVS-FSU-FNE-FLAGS-001
summary: FNE and the sticky flags
instruction: FNE
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
run: fne.fd a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x3f800000, a1: 0xff800001, flags: divide-by-zero overflow underflow inexact}
  run: fne.fs a0, a1, ->t
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x3f800000, a1: 0xff800001, flags: invalid}
  run: fne.fs a0, a1, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0x3ff0000000000001, a1: 0x3ff0000000000000}
  expect: {t: [1]}
- name: no exception, from 01010
  given: {a0: 0x3ff0000000000001, a1: 0x3ff0000000000000, flags: divide-by-zero underflow}
  expect: {t: [1]}
- name: no exception, from 10101
  given: {a0: 0x3ff0000000000001, a1: 0x3ff0000000000000, flags: invalid overflow inexact}
  expect: {t: [1]}
- name: one instruction after another
  given: {a0: 0x3f800000, a1: 0xff800001, a2: 0x3ff0000000000001, a3: 0x3ff0000000000000}
  run: fne.fs a0, a1, ->t; fne.fd a2, a3, ->t
  expect: {t: [1, 0], flags: invalid}
