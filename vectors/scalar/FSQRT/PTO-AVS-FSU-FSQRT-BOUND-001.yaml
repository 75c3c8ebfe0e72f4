id: PTO-AVS-FSU-FSQRT-BOUND-001
summary: FSQRT at the edges of each format
instruction: FSQRT
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: fsqrt.fd a0, ->t
cases:
- name: fd of tiny+ulp
  given: {a0: 2}
  expect: {t: [0x1e66a09e667f3bcd], flags: inexact}
- name: fd of min-ulp
  given: {a0: 0xfffffffffffff}
  expect: {t: [0x1fffffffffffffff], flags: inexact}
- name: fd of max
  given: {a0: 0x7fefffffffffffff}
  expect: {t: [0x5fefffffffffffff], flags: inexact}
- name: fd of 1+ulp
  given: {a0: 0x3ff0000000000001}
  expect: {t: [0x3ff0000000000000], flags: inexact}
- name: fd of -tiny
  given: {a0: 0x8000000000000001}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of -inf
  given: {a0: 0xfff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of snan
  given: {a0: 0x7ff0000000000001}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fs of tiny
  given: {a0: 1}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x1a3504f3], flags: inexact}
- name: fs of min-ulp
  given: {a0: 0x7fffff}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x1fffffff], flags: inexact}
- name: fs of max
  given: {a0: 0x7f7fffff}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x5f7fffff], flags: inexact}
- name: fs of 1+ulp
  given: {a0: 0x3f800001}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x3f800000], flags: inexact}
- name: fs of -tiny
  given: {a0: 0x80000001}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of -inf
  given: {a0: 0xff800000}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of snan
  given: {a0: 0x7f800001}
  run: fsqrt.fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fd of 0, -0, inf, 2.25
  given: {a1: 0x8000000000000000, a2: 0x7ff0000000000000, a3: 0x4002000000000000}
  run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t; fsqrt.fd a2, ->t; fsqrt.fd a3, ->t
  expect: {t: [0x3ff8000000000000, 0x7ff0000000000000, 0x8000000000000000, 0]}
- name: fd of tiny, -nan
  given: {a0: 1, a1: 0xfff8000000000001}
  run: fsqrt.fd a0, ->t; fsqrt.fd a1, ->t
  expect: {t: [0x7ff8000000000000, 0x1e60000000000000]}
- name: fs of 0, -0, inf, 2.25
  given: {a1: 0x80000000, a2: 0x7f800000, a3: 0x40100000}
  run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t; fsqrt.fs a2, ->t; fsqrt.fs a3, ->t
  expect: {t: [0x3fc00000, 0x7f800000, 0x80000000, 0]}
- name: fs of tiny+ulp, -nan
  given: {a0: 2, a1: 0xffc00001}
  run: fsqrt.fs a0, ->t; fsqrt.fs a1, ->t
  expect: {t: [0x7fc00000, 0x1a800000]}
