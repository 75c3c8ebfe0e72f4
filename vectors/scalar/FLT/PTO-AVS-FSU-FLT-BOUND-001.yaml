id: PTO-AVS-FSU-FLT-BOUND-001
summary: FLT at the edges of each format
instruction: FLT
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
run: flt.fd a0, a1, ->t
cases:
- name: fd of snan 1
  given: {a0: 0x7ff0000000000001, a1: 0x3ff0000000000000}
  expect: {t: [0], flags: invalid}
- name: fd of 1 -snan
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
  expect: {t: [0], flags: invalid}
- name: fs of snan 1
  given: {a0: 0x7f800001, a1: 0x3f800000}
  run: flt.fs a0, a1, ->t
  expect: {t: [0], flags: invalid}
- name: fs of 1 -snan
  given: {a0: 0x3f800000, a1: 0xff800001}
  run: flt.fs a0, a1, ->t
  expect: {t: [0], flags: invalid}
- name: fd of 0 -0, -0 0, 1.5 1.5, 1 1+ulp
  given: {a1: 0x8000000000000000, a2: 0x3ff8000000000000, a3: 0x3ff0000000000000, a4: 0x3ff0000000000001}
  run: flt.fd a0, a1, ->t; flt.fd a1, a0, ->t; flt.fd a2, a2, ->t; flt.fd a3, a4, ->t
  expect: {t: [1, 0, 0, 0]}
- name: fd of 1+ulp 1, -1 -(1+ulp), -(1+ulp) -1, -1 1
  given: {a0: 0x3ff0000000000001, a1: 0x3ff0000000000000, a2: 0xbff0000000000000, a3: 0xbff0000000000001}
  run: flt.fd a0, a1, ->t; flt.fd a2, a3, ->t; flt.fd a3, a2, ->t; flt.fd a2, a1, ->t
  expect: {t: [1, 1, 0, 0]}
- name: fd of tiny 0, -tiny tiny, max inf, inf inf
  given: {a0: 1, a2: 0x8000000000000001, a3: 0x7fefffffffffffff, a4: 0x7ff0000000000000}
  run: flt.fd a0, a1, ->t; flt.fd a2, a0, ->t; flt.fd a3, a4, ->t; flt.fd a4, a4, ->t
  expect: {t: [0, 1, 1, 0]}
- name: fd of -inf -max, 2-ulp 2-ulp, -(2-ulp) -(2-ulp), nan nan
  given: {a0: 0xfff0000000000000, a1: 0xffefffffffffffff, a2: 0x3fffffffffffffff, a3: 0xbfffffffffffffff, a4: 0x7ff8000000000001}
  run: flt.fd a0, a1, ->t; flt.fd a2, a2, ->t; flt.fd a3, a3, ->t; flt.fd a4, a4, ->t
  expect: {t: [0, 0, 0, 1]}
- name: fd of -nan 1, 1 nan
  given: {a0: 0xfff8000000000001, a1: 0x3ff0000000000000, a2: 0x7ff8000000000001}
  run: flt.fd a0, a1, ->t; flt.fd a1, a2, ->t
  expect: {t: [0, 0]}
- name: fs of 0 -0, -0 0, 1.5 1.5, 1 1+ulp
  given: {a1: 0x80000000, a2: 0x3fc00000, a3: 0x3f800000, a4: 0x3f800001}
  run: flt.fs a0, a1, ->t; flt.fs a1, a0, ->t; flt.fs a2, a2, ->t; flt.fs a3, a4, ->t
  expect: {t: [1, 0, 0, 0]}
- name: fs of 1+ulp 1, -1 -(1+ulp), -(1+ulp) -1, -1 1
  given: {a0: 0x3f800001, a1: 0x3f800000, a2: 0xbf800000, a3: 0xbf800001}
  run: flt.fs a0, a1, ->t; flt.fs a2, a3, ->t; flt.fs a3, a2, ->t; flt.fs a2, a1, ->t
  expect: {t: [1, 1, 0, 0]}
- name: fs of tiny 0, -tiny tiny, max inf, inf inf
  given: {a0: 1, a2: 0x80000001, a3: 0x7f7fffff, a4: 0x7f800000}
  run: flt.fs a0, a1, ->t; flt.fs a2, a0, ->t; flt.fs a3, a4, ->t; flt.fs a4, a4, ->t
  expect: {t: [0, 1, 1, 0]}
- name: fs of -inf -max, 2-ulp 2-ulp, -(2-ulp) -(2-ulp), nan nan
  given: {a0: 0xff800000, a1: 0xff7fffff, a2: 0x3fffffff, a3: 0xbfffffff, a4: 0x7fc00001}
  run: flt.fs a0, a1, ->t; flt.fs a2, a2, ->t; flt.fs a3, a3, ->t; flt.fs a4, a4, ->t
  expect: {t: [0, 0, 0, 1]}
- name: fs of -nan 1, 1 nan
  given: {a0: 0xffc00001, a1: 0x3f800000, a2: 0x7fc00001}
  run: flt.fs a0, a1, ->t; flt.fs a1, a2, ->t
  expect: {t: [0, 0]}
