id: PTO-AVS-FSU-FLT-FLAGS-001
summary: FLT and the sticky flags
instruction: FLT
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
run: flt.fd a0, a1, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0x3f800000, a1: 0xff800001, flags: divide-by-zero overflow underflow inexact}
  run: flt.fs a0, a1, ->t
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0x3f800000, a1: 0xff800001, flags: invalid}
  run: flt.fs a0, a1, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0xfff0000000000000, a1: 0xffefffffffffffff}
  expect: {t: [1]}
- name: no exception, from 01010
  given: {a0: 0xfff0000000000000, a1: 0xffefffffffffffff, flags: divide-by-zero underflow}
  expect: {t: [1]}
- name: no exception, from 10101
  given: {a0: 0xfff0000000000000, a1: 0xffefffffffffffff, flags: invalid overflow inexact}
  expect: {t: [1]}
- name: one instruction after another
  given: {a0: 0x3f800000, a1: 0xff800001, a2: 0xfff0000000000000, a3: 0xffefffffffffffff}
  run: flt.fs a0, a1, ->t; flt.fd a2, a3, ->t
  expect: {t: [1, 0], flags: invalid}
