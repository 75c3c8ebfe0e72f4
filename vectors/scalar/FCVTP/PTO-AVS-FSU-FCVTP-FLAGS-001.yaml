id: PTO-AVS-FSU-FCVTP-FLAGS-001
summary: FCVTP and the sticky flags
instruction: FCVTP
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fcvtp.fs2sw a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0xffc00001, flags: divide-by-zero overflow underflow inexact}
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid divide-by-zero overflow underflow inexact}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0xffc00001, flags: invalid}
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff]}
  - {t: [0x0 ignoring 0x7fffffff]}
- name: inexact, with the others set
  given: {a0: 0xbf400000, flags: invalid divide-by-zero overflow underflow}
  run: fcvtp.fs2uw a0, ->t
  expect: {t: [0], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0xbf400000, flags: inexact}
  run: fcvtp.fs2uw a0, ->t
  expect: {t: [0]}
- name: no exception, from 00000
  given: {a0: 0x4effffff}
  expect: {t: [0x7fffff80]}
- name: no exception, from 01010
  given: {a0: 0x4effffff, flags: divide-by-zero underflow}
  expect: {t: [0x7fffff80]}
- name: no exception, from 10101
  given: {a0: 0x4effffff, flags: invalid overflow inexact}
  expect: {t: [0x7fffff80]}
- name: one instruction after another
  given: {a0: 0xffc00001, a1: 0xbf400000, a2: 0x4effffff}
  run: fcvtp.fs2sw a0, ->t; fcvtp.fs2uw a1, ->t; fcvtp.fs2sw a2, ->t
  expect:
  - {t: [0x7fffff80, 0, 0xffffffff80000000 ignoring 0x7fffffff], flags: invalid inexact}
  - {t: [0x7fffff80, 0, 0x0 ignoring 0x7fffffff], flags: invalid inexact}
