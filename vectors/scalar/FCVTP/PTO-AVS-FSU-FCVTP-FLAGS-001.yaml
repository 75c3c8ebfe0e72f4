id: PTO-AVS-FSU-FCVTP-FLAGS-001
summary: "FCVTP: sticky flags"
instruction: FCVTP
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0x3ff0000000000000}
run: fcvtp.fd2sw a0, ->t
expect: {t: [1]}
cases:
- name: 00000 raised on 11111
  given: {flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
- name: 00000 raised on 01010
  given: {flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0xfff0000000000001, flags: divide-by-zero overflow underflow inexact}
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid divide-by-zero overflow underflow inexact}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0xfff0000000000001, flags: invalid}
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff]}
  - {t: [0x0 ignoring 0x7fffffff]}
- name: 00001 raised into zero
  given: {a0: 0xfff0000000000001}
  run: fcvtp.fd2sw a0, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0xfff0000000000001}
  run: fcvtp.fd2sw a0, ->discard26
  expect: {flags: invalid}
- name: 10000 raised on 01111
  given: {a0: 0x4002000000000000, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [3], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a0: 0x4002000000000000, flags: inexact}
  expect: {t: [3]}
- name: 10000 raised into zero
  given: {a0: 0x4002000000000000}
  run: fcvtp.fd2sw a0, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a0: 0x4002000000000000}
  run: fcvtp.fd2sw a0, ->discard26
  expect: {flags: inexact}
