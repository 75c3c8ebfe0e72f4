id: PTO-AVS-FSU-FCVT-BOUND-001
summary: FCVT at the edges of each format
instruction: FCVT
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: fcvt.fd2fs a0, ->t
cases:
- name: fd2fs of 2^128-2^103-ulp
  given: {a0: 0x47efffffefffffff}
  expect: {t: [0x7f7fffff], flags: inexact}
- name: fd2fs of 2^128-2^103
  given: {a0: 0x47effffff0000000}
  expect: {t: [0x7f800000], flags: overflow inexact}
- name: fd2fs of -max
  given: {a0: 0xffefffffffffffff}
  expect: {t: [0xff800000], flags: overflow inexact}
- name: fd2fs of 2^-126-2^-151
  given: {a0: 0x380ffffff0000000}
  expect: {t: [0x800000], flags: inexact}
- name: fd2fs of 2^-126-2^-150
  given: {a0: 0x380fffffe0000000}
  expect: {t: [0x800000], flags: underflow inexact}
- name: fd2fs of 2^-150
  given: {a0: 0x3690000000000000}
  expect: {t: [0], flags: underflow inexact}
- name: fd2fs of -(2^-150+ulp)
  given: {a0: 0xb690000000000001}
  expect: {t: [0x80000001], flags: underflow inexact}
- name: fd2fs of tiny
  given: {a0: 1}
  expect: {t: [0], flags: underflow inexact}
- name: fd2fs of snan
  given: {a0: 0x7ff0000000000001}
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs2fd of snan
  given: {a0: 0x7f800001}
  run: fcvt.fs2fd a0, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd2fd of snan
  given: {a0: 0x7ff0000000000001}
  run: fcvt.fd2fd a0, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fs2fs of snan
  given: {a0: 0x7f800001}
  run: fcvt.fs2fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fd2fs of -0, -inf, 2^-149, -(2^128-2^104)
  given: {a0: 0x8000000000000000, a1: 0xfff0000000000000, a2: 0x36a0000000000000, a3: 0xc7efffffe0000000}
  run: fcvt.fd2fs a0, ->t; fcvt.fd2fs a1, ->t; fcvt.fd2fs a2, ->t; fcvt.fd2fs a3, ->t
  expect: {t: [0xff7fffff, 1, 0xff800000, 0x80000000]}
- name: fd2fs of -nan
  given: {a0: 0xfff8000000000001}
  expect: {t: [0x7fc00000]}
- name: fs2fd of -0, inf, tiny, -(min-ulp)
  given: {a0: 0x80000000, a1: 0x7f800000, a2: 1, a3: 0x807fffff}
  run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t; fcvt.fs2fd a2, ->t; fcvt.fs2fd a3, ->t
  expect: {t: [0xb80fffffc0000000, 0x36a0000000000000, 0x7ff0000000000000, 0x8000000000000000]}
- name: fs2fd of max, -nan
  given: {a0: 0x7f7fffff, a1: 0xffc00001}
  run: fcvt.fs2fd a0, ->t; fcvt.fs2fd a1, ->t
  expect: {t: [0x7ff8000000000000, 0x47efffffe0000000]}
- name: fd2fd of -0, tiny, max, -nan
  given: {a0: 0x8000000000000000, a1: 1, a2: 0x7fefffffffffffff, a3: 0xfff8000000000001}
  run: fcvt.fd2fd a0, ->t; fcvt.fd2fd a1, ->t; fcvt.fd2fd a2, ->t; fcvt.fd2fd a3, ->t
  expect: {t: [0x7ff8000000000000, 0x7fefffffffffffff, 1, 0x8000000000000000]}
- name: fs2fs of -0, tiny, max, -nan
  given: {a0: 0x80000000, a1: 1, a2: 0x7f7fffff, a3: 0xffc00001}
  run: fcvt.fs2fs a0, ->t; fcvt.fs2fs a1, ->t; fcvt.fs2fs a2, ->t; fcvt.fs2fs a3, ->t
  expect: {t: [0x7fc00000, 0x7f7fffff, 1, 0x80000000]}
