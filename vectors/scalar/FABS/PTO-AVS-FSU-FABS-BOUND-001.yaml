id: PTO-AVS-FSU-FABS-BOUND-001
summary: FABS at the edges of each format
instruction: FABS
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
run: fabs.fd a0, ->t; fabs.fd a1, ->t; fabs.fd a2, ->t; fabs.fd a3, ->t
cases:
- name: fd of -0, 0, -tiny, -1.5
  given: {a0: 0x8000000000000000, a2: 0x8000000000000001, a3: 0xbff8000000000000}
  expect: {t: [0x3ff8000000000000, 1, 0, 0]}
- name: fd of -max, max, -inf, -nan
  given: {a0: 0xffefffffffffffff, a1: 0x7fefffffffffffff, a2: 0xfff0000000000000, a3: 0xfff8000000000001}
  expect: {t: [0x7ff8000000000001, 0x7ff0000000000000, 0x7fefffffffffffff, 0x7fefffffffffffff]}
- name: fd of -snan, snan
  given: {a0: 0xfff0000000000001, a1: 0x7ff0000000000001}
  run: fabs.fd a0, ->t; fabs.fd a1, ->t
  expect: {t: [0x7ff0000000000001, 0x7ff0000000000001]}
- name: fs of -0, 0, -tiny, -1.5
  given: {a0: 0x80000000, a2: 0x80000001, a3: 0xbfc00000}
  run: fabs.fs a0, ->t; fabs.fs a1, ->t; fabs.fs a2, ->t; fabs.fs a3, ->t
  expect: {t: [0x3fc00000, 1, 0, 0]}
- name: fs of -max, max, -inf, -nan
  given: {a0: 0xff7fffff, a1: 0x7f7fffff, a2: 0xff800000, a3: 0xffc00001}
  run: fabs.fs a0, ->t; fabs.fs a1, ->t; fabs.fs a2, ->t; fabs.fs a3, ->t
  expect: {t: [0x7fc00001, 0x7f800000, 0x7f7fffff, 0x7f7fffff]}
- name: fs of -snan, snan
  given: {a0: 0xff800001, a1: 0x7f800001}
  run: fabs.fs a0, ->t; fabs.fs a1, ->t
  expect: {t: [0x7f800001, 0x7f800001]}
