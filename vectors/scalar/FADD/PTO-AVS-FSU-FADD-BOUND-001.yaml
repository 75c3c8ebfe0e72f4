id: PTO-AVS-FSU-FADD-BOUND-001
summary: FADD at the edges of each format
instruction: FADD
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: fadd.fd a0, a1, ->t
cases:
- name: fd of 1 -(eps+ulp)
  given: {a0: 0x3ff0000000000000, a1: 0xbca0000000000001}
  expect: {t: [0x3fefffffffffffff], flags: inexact}
- name: fd of 1+ulp eps-ulp
  given: {a0: 0x3ff0000000000001, a1: 0x3c9fffffffffffff}
  expect: {t: [0x3ff0000000000001], flags: inexact}
- name: fd of max 1
  given: {a0: 0x7fefffffffffffff, a1: 0x3ff0000000000000}
  expect: {t: [0x7fefffffffffffff], flags: inexact}
- name: fd of max max
  given: {a0: 0x7fefffffffffffff}
  run: fadd.fd a0, a0, ->t
  expect: {t: [0x7ff0000000000000], flags: overflow inexact}
- name: fd of inf -inf
  given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of snan 1
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of 1 -snan
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fs of 1 -(eps+ulp)
  given: {a0: 0x3f800000, a1: 0xb3800001}
  run: fadd.fs a0, a1, ->t
  expect: {t: [0x3f7fffff], flags: inexact}
- name: fs of 1+ulp eps-ulp
  given: {a0: 0x3f800001, a1: 0x337fffff}
  run: fadd.fs a0, a1, ->t
  expect: {t: [0x3f800001], flags: inexact}
- name: fs of max 1
  given: {a0: 0x7f7fffff, a1: 0x3f800000}
  run: fadd.fs a0, a1, ->t
  expect: {t: [0x7f7fffff], flags: inexact}
- name: fs of max max
  given: {a0: 0x7f7fffff}
  run: fadd.fs a0, a0, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
- name: fs of inf -inf
  given: {a0: 0x7f800000, a1: 0xff800000}
  run: fadd.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of snan 1
  given: {a0: 0x7f800001, a1: 0x3f800000}
  run: fadd.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 1 -snan
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: fadd.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fd of 0 -0, -0 -0, 1.5 -1.5, tiny tiny
  given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0xbff8000000000000, a4: 1}
  run: fadd.fd a0, a1, ->t; fadd.fd a1, a1, ->t; fadd.fd a2, a3, ->t; fadd.fd a4, a4, ->t
  expect: {t: [2, 0, 0x8000000000000000, 0]}
- name: fd of min -tiny, 1 -(1-ulp), inf -max, -inf -inf
  given: {a0: 0x10000000000000, a1: 0x8000000000000001, a2: 0x3ff0000000000000, a3: 0xbfefffffffffffff, a4: 0x7ff0000000000000, a5: 0xffefffffffffffff, a6: 0xfff0000000000000}
  run: fadd.fd a0, a1, ->t; fadd.fd a2, a3, ->t; fadd.fd a4, a5, ->t; fadd.fd a6, a6, ->t
  expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0x3ca0000000000000, 0xfffffffffffff]}
- name: fd of -nan 1, 1 nan
  given: {a0: 0xfff8000000000001, a1: 0x3ff0000000000000, a2: 0x7ff8000000000001}
  run: fadd.fd a0, a1, ->t; fadd.fd a1, a2, ->t
  expect: {t: [0x7ff8000000000000, 0x7ff8000000000000]}
- name: fs of 0 -0, -0 -0, 1.5 -1.5, tiny tiny
  given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0xbfc00000, a4: 1}
  run: fadd.fs a0, a1, ->t; fadd.fs a1, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a4, ->t
  expect: {t: [2, 0, 0x80000000, 0]}
- name: fs of min -tiny, 1 -(1-ulp), inf -max, -inf -inf
  given: {a0: 0x800000, a1: 0x80000001, a2: 0x3f800000, a3: 0xbf7fffff, a4: 0x7f800000, a5: 0xff7fffff, a6: 0xff800000}
  run: fadd.fs a0, a1, ->t; fadd.fs a2, a3, ->t; fadd.fs a4, a5, ->t; fadd.fs a6, a6, ->t
  expect: {t: [0xff800000, 0x7f800000, 0x33800000, 0x7fffff]}
- name: fs of -nan 1, 1 nan
  given: {a0: 0xffc00001, a1: 0x3f800000, a2: 0x7fc00001}
  run: fadd.fs a0, a1, ->t; fadd.fs a1, a2, ->t
  expect: {t: [0x7fc00000, 0x7fc00000]}
