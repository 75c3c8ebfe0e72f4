id: PTO-AVS-FSU-FMADD-BOUND-001
summary: FMADD at the edges of each format
instruction: FMADD
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: fmadd.fd a0, a1, a2, ->t
cases:
- name: fd of 1+ulp eps-2ulp 1+ulp
  given: {a0: 0x3ff0000000000001, a1: 0x3c9ffffffffffffe}
  run: fmadd.fd a0, a1, a0, ->t
  expect: {t: [0x3ff0000000000001], flags: inexact}
- name: fd of tiny tiny 1
  given: {a0: 1, a1: 0x3ff0000000000000}
  run: fmadd.fd a0, a0, a1, ->t
  expect: {t: [0x3ff0000000000000], flags: inexact}
- name: fd of -tiny tiny min
  given: {a0: 0x8000000000000001, a1: 1, a2: 0x10000000000000}
  expect: {t: [0x10000000000000], flags: inexact}
- name: fd of -tiny 0.25 0
  given: {a0: 0x8000000000000001, a1: 0x3fd0000000000000}
  expect: {t: [0x8000000000000000], flags: underflow inexact}
- name: fd of max 2 0
  given: {a0: 0x7fefffffffffffff, a1: 0x4000000000000000}
  expect: {t: [0x7ff0000000000000], flags: overflow inexact}
- name: fd of 0 inf 1
  given: {a1: 0x7ff0000000000000, a2: 0x3ff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of inf 1 -inf
  given: {a0: 0x7ff0000000000000, a1: 0x3ff0000000000000, a2: 0xfff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of 0 inf nan
  given: {a1: 0x7ff0000000000000, a2: 0x7ff8000000000001}
  expect:
  - {t: [0x7ff8000000000000], flags: invalid}
  - {t: [0x7ff8000000000000]}
- name: fd of snan 1 1
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
  run: fmadd.fd a0, a1, a1, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of 1 snan 1
  given: {a0: 0x3ff0000000000000, a1: 0x7ff0000000000001}
  run: fmadd.fd a0, a1, a0, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of 1 1 -snan
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
  run: fmadd.fd a0, a0, a1, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fs of 1+ulp eps-2ulp 1+ulp
  given: {a0: 0x3f800001, a1: 0x337ffffe}
  run: fmadd.fs a0, a1, a0, ->t
  expect: {t: [0x3f800001], flags: inexact}
- name: fs of tiny tiny 1
  given: {a0: 1, a1: 0x3f800000}
  run: fmadd.fs a0, a0, a1, ->t
  expect: {t: [0x3f800000], flags: inexact}
- name: fs of -tiny tiny min
  given: {a0: 0x80000001, a1: 1, a2: 0x800000}
  run: fmadd.fs a0, a1, a2, ->t
  expect: {t: [0x800000], flags: inexact}
- name: fs of -tiny 0.25 0
  given: {a0: 0x80000001, a1: 0x3e800000}
  run: fmadd.fs a0, a1, a2, ->t
  expect: {t: [0x80000000], flags: underflow inexact}
- name: fs of max 2 0
  given: {a0: 0x7f7fffff, a1: 0x40000000}
  run: fmadd.fs a0, a1, a2, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
- name: fs of 0 inf 1
  given: {a1: 0x7f800000, a2: 0x3f800000}
  run: fmadd.fs a0, a1, a2, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of inf 1 -inf
  given: {a0: 0x7f800000, a1: 0x3f800000, a2: 0xff800000}
  run: fmadd.fs a0, a1, a2, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 0 inf nan
  given: {a1: 0x7f800000, a2: 0x7fc00001}
  run: fmadd.fs a0, a1, a2, ->t
  expect:
  - {t: [0x7fc00000], flags: invalid}
  - {t: [0x7fc00000]}
- name: fs of snan 1 1
  given: {a0: 0x7f800001, a1: 0x3f800000}
  run: fmadd.fs a0, a1, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 1 snan 1
  given: {a0: 0x3f800000, a1: 0x7f800001}
  run: fmadd.fs a0, a1, a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 1 1 -snan
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: fmadd.fs a0, a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fd of 0 1 -0, -0 1 -0, 0 1 0, 1.5 2 -3
  given: {a1: 0x3ff0000000000000, a2: 0x8000000000000000, a3: 0x3ff8000000000000, a4: 0x4000000000000000, a5: 0xc008000000000000}
  run: |
    fmadd.fd a0, a1, a2, ->t
    fmadd.fd a2, a1, a2, ->t
    fmadd.fd a0, a1, a0, ->t
    fmadd.fd a3, a4, a5, ->t
  expect: {t: [0, 0, 0x8000000000000000, 0]}
- name: fd of 1+ulp 1+ulp -(1+2ulp), max 2 -max, tiny 2 tiny, max max -inf
  given: {a0: 0x3ff0000000000001, a1: 0xbff0000000000002, a2: 0x7fefffffffffffff, a3: 0x4000000000000000, a4: 0xffefffffffffffff, a5: 1, a6: 0xfff0000000000000}
  run: |
    fmadd.fd a0, a0, a1, ->t
    fmadd.fd a2, a3, a4, ->t
    fmadd.fd a5, a3, a5, ->t
    fmadd.fd a2, a2, a6, ->t
  expect: {t: [0xfff0000000000000, 3, 0x7fefffffffffffff, 0x3970000000000000]}
- name: fd of 1 2-ulp 0, -nan 1 1, 1 1 nan
  given: {a0: 0x3ff0000000000000, a1: 0x3fffffffffffffff, a3: 0xfff8000000000001, a4: 0x7ff8000000000001}
  run: fmadd.fd a0, a1, a2, ->t; fmadd.fd a3, a0, a0, ->t; fmadd.fd a0, a0, a4, ->t
  expect: {t: [0x7ff8000000000000, 0x7ff8000000000000, 0x3fffffffffffffff]}
- name: fs of 0 1 -0, -0 1 -0, 0 1 0, 1.5 2 -3
  given: {a1: 0x3f800000, a2: 0x80000000, a3: 0x3fc00000, a4: 0x40000000, a5: 0xc0400000}
  run: |
    fmadd.fs a0, a1, a2, ->t
    fmadd.fs a2, a1, a2, ->t
    fmadd.fs a0, a1, a0, ->t
    fmadd.fs a3, a4, a5, ->t
  expect: {t: [0, 0, 0x80000000, 0]}
- name: fs of 1+ulp 1+ulp -(1+2ulp), max 2 -max, tiny 2 tiny, max max -inf
  given: {a0: 0x3f800001, a1: 0xbf800002, a2: 0x7f7fffff, a3: 0x40000000, a4: 0xff7fffff, a5: 1, a6: 0xff800000}
  run: |
    fmadd.fs a0, a0, a1, ->t
    fmadd.fs a2, a3, a4, ->t
    fmadd.fs a5, a3, a5, ->t
    fmadd.fs a2, a2, a6, ->t
  expect: {t: [0xff800000, 3, 0x7f7fffff, 0x28800000]}
- name: fs of 1 2-ulp 0, -nan 1 1, 1 1 nan
  given: {a0: 0x3f800000, a1: 0x3fffffff, a3: 0xffc00001, a4: 0x7fc00001}
  run: fmadd.fs a0, a1, a2, ->t; fmadd.fs a3, a0, a0, ->t; fmadd.fs a0, a0, a4, ->t
  expect: {t: [0x7fc00000, 0x7fc00000, 0x3fffffff]}
