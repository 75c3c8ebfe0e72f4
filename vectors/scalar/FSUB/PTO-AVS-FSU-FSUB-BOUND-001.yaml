id: PTO-AVS-FSU-FSUB-BOUND-001
summary: FSUB at the edges of each format
instruction: FSUB
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: fsub.fd a0, a1, ->t
cases:
- name: fd of 1 eps+ulp
  given: {a0: 0x3ff0000000000000, a1: 0x3ca0000000000001}
  expect: {t: [0x3fefffffffffffff], flags: inexact}
- name: fd of 1+ulp -(eps-ulp)
  given: {a0: 0x3ff0000000000001, a1: 0xbc9fffffffffffff}
  expect: {t: [0x3ff0000000000001], flags: inexact}
- name: fd of max -1
  given: {a0: 0x7fefffffffffffff, a1: 0xbff0000000000000}
  expect: {t: [0x7fefffffffffffff], flags: inexact}
- name: fd of max -max
  given: {a0: 0x7fefffffffffffff, a1: 0xffefffffffffffff}
  expect: {t: [0x7ff0000000000000], flags: overflow inexact}
- name: fd of inf inf
  given: {a0: 0x7ff0000000000000}
  run: fsub.fd a0, a0, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of snan -1
  given: {a0: 0x7ff0000000000001, a1: 0xbff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of 1 snan
  given: {a0: 0x3ff0000000000000, a1: 0x7ff0000000000001}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fs of 1 eps+ulp
  given: {a0: 0x3f800000, a1: 0x33800001}
  run: fsub.fs a0, a1, ->t
  expect: {t: [0x3f7fffff], flags: inexact}
- name: fs of 1+ulp -(eps-ulp)
  given: {a0: 0x3f800001, a1: 0xb37fffff}
  run: fsub.fs a0, a1, ->t
  expect: {t: [0x3f800001], flags: inexact}
- name: fs of max -1
  given: {a0: 0x7f7fffff, a1: 0xbf800000}
  run: fsub.fs a0, a1, ->t
  expect: {t: [0x7f7fffff], flags: inexact}
- name: fs of max -max
  given: {a0: 0x7f7fffff, a1: 0xff7fffff}
  run: fsub.fs a0, a1, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
- name: fs of inf inf
  given: {a0: 0x7f800000}
  run: fsub.fs a0, a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of snan -1
  given: {a0: 0x7f800001, a1: 0xbf800000}
  run: fsub.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 1 snan
  given: {a0: 0x3f800000, a1: 0x7f800001}
  run: fsub.fs a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fd of 0 0, -0 0, 1.5 1.5, tiny -tiny
  given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 1, a4: 0x8000000000000001}
  run: fsub.fd a0, a0, ->t; fsub.fd a1, a0, ->t; fsub.fd a2, a2, ->t; fsub.fd a3, a4, ->t
  expect: {t: [2, 0, 0x8000000000000000, 0]}
- name: fd of min tiny, 1 1-ulp, inf max, -inf inf
  given: {a0: 0x10000000000000, a1: 1, a2: 0x3ff0000000000000, a3: 0x3fefffffffffffff, a4: 0x7ff0000000000000, a5: 0x7fefffffffffffff, a6: 0xfff0000000000000}
  run: fsub.fd a0, a1, ->t; fsub.fd a2, a3, ->t; fsub.fd a4, a5, ->t; fsub.fd a6, a4, ->t
  expect: {t: [0xfff0000000000000, 0x7ff0000000000000, 0x3ca0000000000000, 0xfffffffffffff]}
- name: fd of -nan -1, 1 -nan
  given: {a0: 0xfff8000000000001, a1: 0xbff0000000000000, a2: 0x3ff0000000000000}
  run: fsub.fd a0, a1, ->t; fsub.fd a2, a0, ->t
  expect: {t: [0x7ff8000000000000, 0x7ff8000000000000]}
- name: fs of 0 0, -0 0, 1.5 1.5, tiny -tiny
  given: {a1: 0x80000000, a2: 0x3fc00000, a3: 1, a4: 0x80000001}
  run: fsub.fs a0, a0, ->t; fsub.fs a1, a0, ->t; fsub.fs a2, a2, ->t; fsub.fs a3, a4, ->t
  expect: {t: [2, 0, 0x80000000, 0]}
- name: fs of min tiny, 1 1-ulp, inf max, -inf inf
  given: {a0: 0x800000, a1: 1, a2: 0x3f800000, a3: 0x3f7fffff, a4: 0x7f800000, a5: 0x7f7fffff, a6: 0xff800000}
  run: fsub.fs a0, a1, ->t; fsub.fs a2, a3, ->t; fsub.fs a4, a5, ->t; fsub.fs a6, a4, ->t
  expect: {t: [0xff800000, 0x7f800000, 0x33800000, 0x7fffff]}
- name: fs of -nan -1, 1 -nan
  given: {a0: 0xffc00001, a1: 0xbf800000, a2: 0x3f800000}
  run: fsub.fs a0, a1, ->t; fsub.fs a2, a0, ->t
  expect: {t: [0x7fc00000, 0x7fc00000]}
