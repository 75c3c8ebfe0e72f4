id: PTO-AVS-FSU-FEXP-BOUND-001
summary: FEXP at the edges of each format
instruction: FEXP
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: fexp.fd a0, ->t
cases:
- name: fd of tiny
  given: {a0: 1}
  expect:
  - {t: [0x3ff0000000000000], flags: inexact}
  - {t: [0x3fefffffffffffff], flags: inexact}
  - {t: [0x3ff0000000000001], flags: inexact}
- name: fd of 1
  given: {a0: 0x3ff0000000000000}
  expect:
  - {t: [0x4005bf0a8b145769], flags: inexact}
  - {t: [0x4005bf0a8b145768], flags: inexact}
  - {t: [0x4005bf0a8b14576a], flags: inexact}
- name: fd of max
  given: {a0: 0x7fefffffffffffff}
  expect: {t: [0x7ff0000000000000], flags: overflow inexact}
- name: fd of -max
  given: {a0: 0xffefffffffffffff}
  expect: {t: [0], flags: underflow inexact}
- name: fd of snan
  given: {a0: 0x7ff0000000000001}
  expect: {t: [0x7ff8000000000000], flags: invalid}
- name: fs of tiny
  given: {a0: 1}
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x3f800000], flags: inexact}
  - {t: [0x3f7fffff], flags: inexact}
  - {t: [0x3f800001], flags: inexact}
- name: fs of 1
  given: {a0: 0x3f800000}
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x402df854], flags: inexact}
  - {t: [0x402df853], flags: inexact}
  - {t: [0x402df855], flags: inexact}
- name: fs of max
  given: {a0: 0x7f7fffff}
  run: fexp.fs a0, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
- name: fs of -max
  given: {a0: 0xff7fffff}
  run: fexp.fs a0, ->t
  expect: {t: [0], flags: underflow inexact}
- name: fs of snan
  given: {a0: 0x7f800001}
  run: fexp.fs a0, ->t
  expect: {t: [0x7fc00000], flags: invalid}
- name: fs of 88.5
  given: {a0: 0x42b10000}
  run: fexp.fs a0, ->t
  expect:
  - {t: [0x7f4cdcc4], flags: inexact}
  - {t: [0x7f4cdcc3], flags: inexact}
  - {t: [0x7f4cdcc5], flags: inexact}
- name: fs of 89
  given: {a0: 0x42b20000}
  run: fexp.fs a0, ->t
  expect: {t: [0x7f800000], flags: overflow inexact}
- name: fs of -95
  given: {a0: 0xc2be0000}
  run: fexp.fs a0, ->t
  expect:
  - {t: [0xf64], flags: underflow inexact}
  - {t: [0xf63], flags: underflow inexact}
  - {t: [0xf65], flags: underflow inexact}
- name: fd of 709.5
  given: {a0: 0x40862c0000000000}
  expect:
  - {t: [0x7fe81e9b4b52d0c9], flags: inexact}
  - {t: [0x7fe81e9b4b52d0c8], flags: inexact}
  - {t: [0x7fe81e9b4b52d0ca], flags: inexact}
- name: fd of 710
  given: {a0: 0x4086300000000000}
  expect: {t: [0x7ff0000000000000], flags: overflow inexact}
- name: fd of -720
  given: {a0: 0xc086800000000000}
  expect:
  - {t: [0x993b4dc95], flags: underflow inexact}
  - {t: [0x993b4dc94], flags: underflow inexact}
  - {t: [0x993b4dc96], flags: underflow inexact}
- name: fd of 0, -0, inf, -inf
  given: {a1: 0x8000000000000000, a2: 0x7ff0000000000000, a3: 0xfff0000000000000}
  run: fexp.fd a0, ->t; fexp.fd a1, ->t; fexp.fd a2, ->t; fexp.fd a3, ->t
  expect: {t: [0, 0x7ff0000000000000, 0x3ff0000000000000, 0x3ff0000000000000]}
- name: fd of -nan
  given: {a0: 0xfff8000000000001}
  expect: {t: [0x7ff8000000000000]}
- name: fs of 0, -0, inf, -inf
  given: {a1: 0x80000000, a2: 0x7f800000, a3: 0xff800000}
  run: fexp.fs a0, ->t; fexp.fs a1, ->t; fexp.fs a2, ->t; fexp.fs a3, ->t
  expect: {t: [0, 0x7f800000, 0x3f800000, 0x3f800000]}
- name: fs of -nan
  given: {a0: 0xffc00001}
  run: fexp.fs a0, ->t
  expect: {t: [0x7fc00000]}
