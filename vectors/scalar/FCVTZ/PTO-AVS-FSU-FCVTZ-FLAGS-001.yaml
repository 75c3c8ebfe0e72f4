id: PTO-AVS-FSU-FCVTZ-FLAGS-001
summary: FCVTZ and the sticky flags
instruction: FCVTZ
origin: avs fill, with the model's results
rule: Flags are added to those already set, and none is ever cleared
tags: [numeric-profile]
run: fcvtz.fd2ud a0, ->t
cases:
- name: invalid, with the others set
  given: {a0: 0xffc00001, flags: divide-by-zero overflow underflow inexact}
  run: fcvtz.fs2sw a0, ->t
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid divide-by-zero overflow underflow inexact}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: invalid, already set
  given: {a0: 0xffc00001, flags: invalid}
  run: fcvtz.fs2sw a0, ->t
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff]}
  - {t: [0x0 ignoring 0x7fffffff]}
- name: inexact, with the others set
  given: {a0: 0x41dfffffffd00000, flags: invalid divide-by-zero overflow underflow}
  run: fcvtz.fd2sw a0, ->t
  expect: {t: [0x7fffffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: inexact, already set
  given: {a0: 0x41dfffffffd00000, flags: inexact}
  run: fcvtz.fd2sw a0, ->t
  expect: {t: [0x7fffffff]}
- name: no exception, from 00000
  given: {a0: 0x43e0000000000000}
  expect: {t: [0x8000000000000000]}
- name: no exception, from 01010
  given: {a0: 0x43e0000000000000, flags: divide-by-zero underflow}
  expect: {t: [0x8000000000000000]}
- name: no exception, from 10101
  given: {a0: 0x43e0000000000000, flags: invalid overflow inexact}
  expect: {t: [0x8000000000000000]}
- name: one instruction after another
  given: {a0: 0xffc00001, a1: 0x41dfffffffd00000, a2: 0x43e0000000000000}
  run: fcvtz.fs2sw a0, ->t; fcvtz.fd2sw a1, ->t; fcvtz.fd2ud a2, ->t
  expect:
  - {t: [0x8000000000000000, 0x7fffffff, 0xffffffff80000000 ignoring 0x7fffffff], flags: invalid inexact}
  - {t: [0x8000000000000000, 0x7fffffff, 0x0 ignoring 0x7fffffff], flags: invalid inexact}
