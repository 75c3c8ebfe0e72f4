id: PTO-AVS-FSU-FDIV-BOUND-001
summary: FDIV at the edges of each format
instruction: FDIV
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: fdiv.fd a0, a1, ->t
cases:
- name: fd of 1 1-ulp
  given: {a0: 0x3ff0000000000000, a1: 0x3fefffffffffffff}
  expect: {t: [0x3ff0000000000001], flags: inexact}
- name: fd of 1-ulp 1+ulp
  given: {a0: 0x3fefffffffffffff, a1: 0x3ff0000000000001}
  expect: {t: [0x3feffffffffffffd], flags: inexact}
- name: fd of min 3
  given: {a0: 0x10000000000000, a1: 0x4008000000000000}
  expect: {t: [0x5555555555555], flags: underflow inexact}
- name: fd of -tiny max
  given: {a0: 0x8000000000000001, a1: 0x7fefffffffffffff}
  expect: {t: [0x8000000000000000], flags: underflow inexact}
- name: fd of max 0.5
  given: {a0: 0x7fefffffffffffff, a1: 0x3fe0000000000000}
  expect: {t: [0x7ff0000000000000], flags: overflow inexact}
- name: fd of 1 0
  given: {a0: 0x3ff0000000000000}
  expect: {t: [0x7ff0000000000000], flags: divide-by-zero}
- name: fd of tiny -0
  given: {a0: 1, a1: 0x8000000000000000}
  expect: {t: [0xfff0000000000000], flags: divide-by-zero}
- name: fd of 0 0
  run: fdiv.fd a0, a0, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of inf -inf
  given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of snan 1
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of 1 -snan
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fs of 1 1-ulp
  given: {a0: 0x3f800000, a1: 0x3f7fffff}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x3f800001], flags: inexact}
- name: fs of 1-ulp 1+ulp
  given: {a0: 0x3f7fffff, a1: 0x3f800001}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x3f7ffffd], flags: inexact}
- name: fs of min 3
  given: {a0: 0x800000, a1: 0x40400000}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x2aaaab], flags: underflow inexact}
- name: fs of -tiny max
  given: {a0: 0x80000001, a1: 0x7f7fffff}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x80000000], flags: underflow inexact}
- name: fs of max 0.5
  given: {a0: 0x7f7fffff, a1: 0x3f000000}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
- name: fs of 1 0
  given: {a0: 0x3f800000}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x7f800000], flags: divide-by-zero}
- name: fs of tiny -0
  given: {a0: 1, a1: 0x80000000}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0xff800000], flags: divide-by-zero}
- name: fs of 0 0
  run: fdiv.fs a0, a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of inf -inf
  given: {a0: 0x7f800000, a1: 0xff800000}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of snan 1
  given: {a0: 0x7f800001, a1: 0x3f800000}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 1 -snan
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fd of -0 2, 1 -inf, inf -0, tiny tiny
  given: {a0: 0x8000000000000000, a1: 0x4000000000000000, a2: 0x3ff0000000000000, a3: 0xfff0000000000000, a4: 0x7ff0000000000000, a5: 1}
  run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t; fdiv.fd a4, a0, ->t; fdiv.fd a5, a5, ->t
  expect: {t: [0x3ff0000000000000, 0xfff0000000000000, 0x8000000000000000, 0x8000000000000000]}
- name: fd of min 2, max max, nan 0, -nan 1
  given: {a0: 0x10000000000000, a1: 0x4000000000000000, a2: 0x7fefffffffffffff, a3: 0x7ff8000000000001, a5: 0xfff8000000000001, a6: 0x3ff0000000000000}
  run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a2, ->t; fdiv.fd a3, a4, ->t; fdiv.fd a5, a6, ->t
  expect: {t: [0x7ff8000000000000, 0x7ff8000000000000, 0x3ff0000000000000, 0x8000000000000]}
- name: fd of 1 nan
  given: {a0: 0x3ff0000000000000, a1: 0x7ff8000000000001}
  expect: {t: [0x7ff8000000000000]}
- name: fs of -0 2, 1 -inf, inf -0, tiny tiny
  given: {a0: 0x80000000, a1: 0x40000000, a2: 0x3f800000, a3: 0xff800000, a4: 0x7f800000, a5: 1}
  run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a3, ->t; fdiv.fs a4, a0, ->t; fdiv.fs a5, a5, ->t
  expect: {t: [0x3f800000, 0xff800000, 0x80000000, 0x80000000]}
- name: fs of min 2, max max, nan 0, -nan 1
  given: {a0: 0x800000, a1: 0x40000000, a2: 0x7f7fffff, a3: 0x7fc00001, a5: 0xffc00001, a6: 0x3f800000}
  run: fdiv.fs a0, a1, ->t; fdiv.fs a2, a2, ->t; fdiv.fs a3, a4, ->t; fdiv.fs a5, a6, ->t
  expect: {t: [0x7fc00000, 0x7fc00000, 0x3f800000, 0x400000]}
- name: fs of 1 nan
  given: {a0: 0x3f800000, a1: 0x7fc00001}
  run: fdiv.fs a0, a1, ->t
  expect: {t: [0x7fc00000]}
