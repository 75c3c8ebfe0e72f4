id: PTO-AVS-FSU-FMUL-BOUND-001
summary: FMUL at the edges of each format
instruction: FMUL
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: fmul.fd a0, a1, ->t
cases:
- name: fd of 1+ulp 1+ulp
  given: {a0: 0x3ff0000000000001}
  run: fmul.fd a0, a0, ->t
  expect: {t: [0x3ff0000000000002], flags: inexact}
- name: fd of min-ulp 1+ulp
  given: {a0: 0xfffffffffffff, a1: 0x3ff0000000000001}
  expect: {t: [0x10000000000000], flags: inexact}
- name: fd of min 1-ulp
  given: {a0: 0x10000000000000, a1: 0x3fefffffffffffff}
  expect: {t: [0x10000000000000], flags: underflow inexact}
- name: fd of -tiny 0.25
  given: {a0: 0x8000000000000001, a1: 0x3fd0000000000000}
  expect: {t: [0x8000000000000000], flags: underflow inexact}
- name: fd of max 1+ulp
  given: {a0: 0x7fefffffffffffff, a1: 0x3ff0000000000001}
  expect: {t: [0x7ff0000000000000], flags: overflow inexact}
- name: fd of 0 inf
  given: {a1: 0x7ff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of -inf 0
  given: {a0: 0xfff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of snan 1
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of 1 -snan
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fs of 1+ulp 1+ulp
  given: {a0: 0x3f800001}
  run: fmul.fs a0, a0, ->t
  expect: {t: [0x3f800002], flags: inexact}
- name: fs of min-ulp 1+ulp
  given: {a0: 0x7fffff, a1: 0x3f800001}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x800000], flags: inexact}
- name: fs of min 1-ulp
  given: {a0: 0x800000, a1: 0x3f7fffff}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x800000], flags: underflow inexact}
- name: fs of -tiny 0.25
  given: {a0: 0x80000001, a1: 0x3e800000}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x80000000], flags: underflow inexact}
- name: fs of max 1+ulp
  given: {a0: 0x7f7fffff, a1: 0x3f800001}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
- name: fs of 0 inf
  given: {a1: 0x7f800000}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of -inf 0
  given: {a0: 0xff800000}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of snan 1
  given: {a0: 0x7f800001, a1: 0x3f800000}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 1 -snan
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: fmul.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fd of -0 2, -0 -0, tiny max, min 0.5
  given: {a0: 0x8000000000000000, a1: 0x4000000000000000, a2: 1, a3: 0x7fefffffffffffff, a4: 0x10000000000000, a5: 0x3fe0000000000000}
  run: fmul.fd a0, a1, ->t; fmul.fd a0, a0, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t
  expect: {t: [0x8000000000000, 0x3ccfffffffffffff, 0, 0x8000000000000000]}
- name: fd of -inf tiny, max -1, -nan 1, 1 nan
  given: {a0: 0xfff0000000000000, a1: 1, a2: 0x7fefffffffffffff, a3: 0xbff0000000000000, a4: 0xfff8000000000001, a5: 0x3ff0000000000000, a6: 0x7ff8000000000001}
  run: fmul.fd a0, a1, ->t; fmul.fd a2, a3, ->t; fmul.fd a4, a5, ->t; fmul.fd a5, a6, ->t
  expect: {t: [0x7ff8000000000000, 0x7ff8000000000000, 0xffefffffffffffff, 0xfff0000000000000]}
- name: fs of -0 2, -0 -0, tiny max, min 0.5
  given: {a0: 0x80000000, a1: 0x40000000, a2: 1, a3: 0x7f7fffff, a4: 0x800000, a5: 0x3f000000}
  run: fmul.fs a0, a1, ->t; fmul.fs a0, a0, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t
  expect: {t: [0x400000, 0x34ffffff, 0, 0x80000000]}
- name: fs of -inf tiny, max -1, -nan 1, 1 nan
  given: {a0: 0xff800000, a1: 1, a2: 0x7f7fffff, a3: 0xbf800000, a4: 0xffc00001, a5: 0x3f800000, a6: 0x7fc00001}
  run: fmul.fs a0, a1, ->t; fmul.fs a2, a3, ->t; fmul.fs a4, a5, ->t; fmul.fs a5, a6, ->t
  expect: {t: [0x7fc00000, 0x7fc00000, 0xff7fffff, 0xff800000]}
