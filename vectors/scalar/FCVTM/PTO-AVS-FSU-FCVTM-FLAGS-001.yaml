id: PTO-AVS-FSU-FCVTM-FLAGS-001
summary: FCVTM and the sticky flags
instruction: FCVTM
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fcvtm.fd2sd a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0xbfd0000000000000, flags: divide-by-zero overflow underflow inexact}
  run: fcvtm.fd2ud a0, ->t
  expect:
  - {t: [any], flags: invalid divide-by-zero overflow underflow inexact}
  - {t: [any]}
- name: invalid, already set
  given: {a0: 0xbfd0000000000000, flags: invalid}
  run: fcvtm.fd2ud a0, ->t
  expect:
  - {t: [any]}
  - {t: [any], flags: invalid overflow inexact}
- name: inexact, with the others set
  given: {a0: 0x41dfffffffe00000, flags: invalid divide-by-zero overflow underflow}
  run: fcvtm.fd2sw a0, ->t
  expect: {t: [0x7fffffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x41dfffffffe00000, flags: inexact}
  run: fcvtm.fd2sw a0, ->t
  expect: {t: [0x7fffffff]}
- name: no exception, from 00000
  given: {a0: 0x4330000000000001}
  expect: {t: [0x10000000000001]}
- name: no exception, from 01010
  given: {a0: 0x4330000000000001, flags: divide-by-zero underflow}
  expect: {t: [0x10000000000001]}
- name: no exception, from 10101
  given: {a0: 0x4330000000000001, flags: invalid overflow inexact}
  expect: {t: [0x10000000000001]}
- name: one instruction after another
  given: {a0: 0xbfd0000000000000, a1: 0x41dfffffffe00000, a2: 0x4330000000000001}
  run: fcvtm.fd2ud a0, ->t; fcvtm.fd2sw a1, ->t; fcvtm.fd2sd a2, ->t
  expect:
  - {t: [0x10000000000001, 0x7fffffff, any], flags: invalid inexact}
  - {t: [0x10000000000001, 0x7fffffff, any], flags: overflow inexact}
