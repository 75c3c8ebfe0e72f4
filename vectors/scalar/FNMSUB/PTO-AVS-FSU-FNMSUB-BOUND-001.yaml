id: PTO-AVS-FSU-FNMSUB-BOUND-001
summary: FNMSUB at the edges of each format
instruction: FNMSUB
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: fnmsub.fd a0, a1, a2, ->t
cases:
- name: fd of 0 1 0
  given: {a1: 0x3ff0000000000000}
  run: fnmsub.fd a0, a1, a0, ->t
  expect:
  - {t: [0]}
  - {t: [0x8000000000000000]}
- name: fd of 1.5 2 3
  given: {a0: 0x3ff8000000000000, a1: 0x4000000000000000, a2: 0x4008000000000000}
  expect:
  - {t: [0]}
  - {t: [0x8000000000000000]}
- name: fd of 1+ulp eps-2ulp -(1+ulp)
  given: {a0: 0x3ff0000000000001, a1: 0x3c9ffffffffffffe, a2: 0xbff0000000000001}
  expect: {t: [0xbff0000000000001], flags: inexact}
- name: fd of tiny tiny -1
  given: {a0: 1, a1: 0xbff0000000000000}
  run: fnmsub.fd a0, a0, a1, ->t
  expect: {t: [0xbff0000000000000], flags: inexact}
- name: fd of -tiny tiny -min
  given: {a0: 0x8000000000000001, a1: 1, a2: 0x8010000000000000}
  expect: {t: [0x8010000000000000], flags: inexact}
- name: fd of -tiny 0.25 -0
  given: {a0: 0x8000000000000001, a1: 0x3fd0000000000000, a2: 0x8000000000000000}
  expect: {t: [0], flags: underflow inexact}
- name: fd of max 2 -0
  given: {a0: 0x7fefffffffffffff, a1: 0x4000000000000000, a2: 0x8000000000000000}
  expect: {t: [0xfff0000000000000], flags: overflow inexact}
- name: fd of 0 inf -1
  given: {a1: 0x7ff0000000000000, a2: 0xbff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of inf 1 inf
  given: {a0: 0x7ff0000000000000, a1: 0x3ff0000000000000}
  run: fnmsub.fd a0, a1, a0, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of 0 inf -nan
  given: {a1: 0x7ff0000000000000, a2: 0xfff8000000000001}
  expect:
  - {t: [0x7ff8000000000000], flags: invalid}
  - {t: [0x7ff8000000000000]}
- name: fd of snan 1 -1
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000, a2: 0xbff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of 1 snan -1
  given: {a0: 0x3ff0000000000000, a1: 0x7ff0000000000001, a2: 0xbff0000000000000}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fd of 1 1 snan
  given: {a0: 0x3ff0000000000000, a1: 0x7ff0000000000001}
  run: fnmsub.fd a0, a0, a1, ->t
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fs of 0 1 0
  given: {a1: 0x3f800000}
  run: fnmsub.fs a0, a1, a0, ->t
  expect:
  - {t: [0]}
  - {t: [0x80000000]}
- name: fs of 1.5 2 3
  given: {a0: 0x3fc00000, a1: 0x40000000, a2: 0x40400000}
  run: fnmsub.fs a0, a1, a2, ->t
  expect:
  - {t: [0]}
  - {t: [0x80000000]}
- name: fs of 1+ulp eps-2ulp -(1+ulp)
  given: {a0: 0x3f800001, a1: 0x337ffffe, a2: 0xbf800001}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0xbf800001], flags: inexact}
- name: fs of tiny tiny -1
  given: {a0: 1, a1: 0xbf800000}
  run: fnmsub.fs a0, a0, a1, ->t
  expect: {t: [0xbf800000], flags: inexact}
- name: fs of -tiny tiny -min
  given: {a0: 0x80000001, a1: 1, a2: 0x80800000}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0x80800000], flags: inexact}
- name: fs of -tiny 0.25 -0
  given: {a0: 0x80000001, a1: 0x3e800000, a2: 0x80000000}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0], flags: underflow inexact}
- name: fs of max 2 -0
  given: {a0: 0x7f7fffff, a1: 0x40000000, a2: 0x80000000}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0xff800000], flags: overflow inexact}
- name: fs of 0 inf -1
  given: {a1: 0x7f800000, a2: 0xbf800000}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of inf 1 inf
  given: {a0: 0x7f800000, a1: 0x3f800000}
  run: fnmsub.fs a0, a1, a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 0 inf -nan
  given: {a1: 0x7f800000, a2: 0xffc00001}
  run: fnmsub.fs a0, a1, a2, ->t
  expect:
  - {t: [0x7fc00000], flags: invalid}
  - {t: [0x7fc00000]}
- name: fs of snan 1 -1
  given: {a0: 0x7f800001, a1: 0x3f800000, a2: 0xbf800000}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 1 snan -1
  given: {a0: 0x3f800000, a1: 0x7f800001, a2: 0xbf800000}
  run: fnmsub.fs a0, a1, a2, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 1 1 snan
  given: {a0: 0x3f800000, a1: 0x7f800001}
  run: fnmsub.fs a0, a0, a1, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fd of -0 1 0, 0 1 -0, 1+ulp 1+ulp 1+2ulp, max 2 max
  given: {a0: 0x8000000000000000, a1: 0x3ff0000000000000, a3: 0x3ff0000000000001, a4: 0x3ff0000000000002, a5: 0x7fefffffffffffff, a6: 0x4000000000000000}
  run: |
    fnmsub.fd a0, a1, a2, ->t
    fnmsub.fd a2, a1, a0, ->t
    fnmsub.fd a3, a3, a4, ->t
    fnmsub.fd a5, a6, a5, ->t
  expect: {t: [0xffefffffffffffff, 0xb970000000000000, 0x8000000000000000, 0]}
- name: fd of tiny 2 -tiny, max max inf, 1 2-ulp -0, -nan 1 -1
  given: {a0: 1, a1: 0x4000000000000000, a2: 0x8000000000000001, a3: 0x7fefffffffffffff, a4: 0x7ff0000000000000, a5: 0x3ff0000000000000, a6: 0x3fffffffffffffff, a7: 0x8000000000000000, ra: 0xfff8000000000001, s0: 0xbff0000000000000}
  run: |
    fnmsub.fd a0, a1, a2, ->t
    fnmsub.fd a3, a3, a4, ->t
    fnmsub.fd a5, a6, a7, ->t
    fnmsub.fd ra, a5, s0, ->t
  expect: {t: [0x7ff8000000000000, 0xbfffffffffffffff, 0x7ff0000000000000, 0x8000000000000003]}
- name: fd of 1 1 -nan
  given: {a0: 0x3ff0000000000000, a1: 0xfff8000000000001}
  run: fnmsub.fd a0, a0, a1, ->t
  expect: {t: [0x7ff8000000000000]}
- name: fs of -0 1 0, 0 1 -0, 1+ulp 1+ulp 1+2ulp, max 2 max
  given: {a0: 0x80000000, a1: 0x3f800000, a3: 0x3f800001, a4: 0x3f800002, a5: 0x7f7fffff, a6: 0x40000000}
  run: |
    fnmsub.fs a0, a1, a2, ->t
    fnmsub.fs a2, a1, a0, ->t
    fnmsub.fs a3, a3, a4, ->t
    fnmsub.fs a5, a6, a5, ->t
  expect: {t: [0xff7fffff, 0xa8800000, 0x80000000, 0]}
- name: fs of tiny 2 -tiny, max max inf, 1 2-ulp -0, -nan 1 -1
  given: {a0: 1, a1: 0x40000000, a2: 0x80000001, a3: 0x7f7fffff, a4: 0x7f800000, a5: 0x3f800000, a6: 0x3fffffff, a7: 0x80000000, ra: 0xffc00001, s0: 0xbf800000}
  run: |
    fnmsub.fs a0, a1, a2, ->t
    fnmsub.fs a3, a3, a4, ->t
    fnmsub.fs a5, a6, a7, ->t
    fnmsub.fs ra, a5, s0, ->t
  expect: {t: [0x7fc00000, 0xbfffffff, 0x7f800000, 0x80000003]}
- name: fs of 1 1 -nan
  given: {a0: 0x3f800000, a1: 0xffc00001}
  run: fnmsub.fs a0, a0, a1, ->t
  expect: {t: [0x7fc00000]}
