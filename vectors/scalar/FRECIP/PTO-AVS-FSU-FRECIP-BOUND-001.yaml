id: PTO-AVS-FSU-FRECIP-BOUND-001
summary: FRECIP at the edges of each format
instruction: FRECIP
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: frecip.fd a0, ->t
cases:
- name: fd of min-ulp
  given: {a0: 0xfffffffffffff}
  expect: {t: [0x7fd0000000000001], flags: inexact}
- name: fd of 1-ulp
  given: {a0: 0x3fefffffffffffff}
  expect: {t: [0x3ff0000000000001], flags: inexact}
- name: fd of max
  given: {a0: 0x7fefffffffffffff}
  expect: {t: [0x4000000000000], flags: underflow inexact}
- name: fd of -tiny
  given: {a0: 0x8000000000000001}
  expect: {t: [0xfff0000000000000], flags: overflow inexact}
- name: fd of 0
  expect: {t: [0x7ff0000000000000], flags: divide-by-zero}
- name: fd of -0
  given: {a0: 0x8000000000000000}
  expect: {t: [0xfff0000000000000], flags: divide-by-zero}
- name: fd of snan
  given: {a0: 0x7ff0000000000001}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fs of min-ulp
  given: {a0: 0x7fffff}
  run: frecip.fs a0, ->t
  expect: {t: [0x7e800001], flags: inexact}
- name: fs of 1-ulp
  given: {a0: 0x3f7fffff}
  run: frecip.fs a0, ->t
  expect: {t: [0x3f800001], flags: inexact}
- name: fs of max
  given: {a0: 0x7f7fffff}
  run: frecip.fs a0, ->t
  expect: {t: [0x200000], flags: underflow inexact}
- name: fs of -tiny
  given: {a0: 0x80000001}
  run: frecip.fs a0, ->t
  expect: {t: [0xff800000], flags: overflow inexact}
- name: fs of 0
  run: frecip.fs a0, ->t
  expect: {t: [0x7f800000], flags: divide-by-zero}
- name: fs of -0
  given: {a0: 0x80000000}
  run: frecip.fs a0, ->t
  expect: {t: [0xff800000], flags: divide-by-zero}
- name: fs of snan
  given: {a0: 0x7f800001}
  run: frecip.fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fd of inf, -inf, min, -0.25
  given: {a0: 0x7ff0000000000000, a1: 0xfff0000000000000, a2: 0x10000000000000, a3: 0xbfd0000000000000}
  run: frecip.fd a0, ->t; frecip.fd a1, ->t; frecip.fd a2, ->t; frecip.fd a3, ->t
  expect: {t: [0xc010000000000000, 0x7fd0000000000000, 0x8000000000000000, 0]}
- name: fd of -nan
  given: {a0: 0xfff8000000000001}
  expect: {t: [0x7ff8000000000000]}
- name: fs of inf, -inf, min, -0.25
  given: {a0: 0x7f800000, a1: 0xff800000, a2: 0x800000, a3: 0xbe800000}
  run: frecip.fs a0, ->t; frecip.fs a1, ->t; frecip.fs a2, ->t; frecip.fs a3, ->t
  expect: {t: [0xc0800000, 0x7e800000, 0x80000000, 0]}
- name: fs of -nan
  given: {a0: 0xffc00001}
  run: frecip.fs a0, ->t
  expect: {t: [0x7fc00000]}
