id: PTO-AVS-FSU-SCVTF-BOUND-001
summary: SCVTF at the edges of each format
instruction: SCVTF
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: scvtf.sd2fd a0, ->t
cases:
- name: sd2fd of 2^63-1
  given: {a0: 0x7fffffffffffffff}
  expect: {t: [0x43e0000000000000], flags: inexact}
- name: sd2fd of -(2^53+1)
  given: {a0: 0xffdfffffffffffff}
  expect: {t: [0xc340000000000000], flags: inexact}
- name: sd2fd of 2^53+3
  given: {a0: 0x20000000000003}
  expect: {t: [0x4340000000000002], flags: inexact}
- name: sd2fs of 2^62+2^38+1
  given: {a0: 0x4000004000000001}
  run: scvtf.sd2fs a0, ->t
  expect: {t: [0x5e800001], flags: inexact}
- name: sd2fs of -(2^62+2^39+2^38-1)
  given: {a0: 0xbfffff4000000001}
  run: scvtf.sd2fs a0, ->t
  expect: {t: [0xde800001], flags: inexact}
- name: sd2fs of 2^63-1
  given: {a0: 0x7fffffffffffffff}
  run: scvtf.sd2fs a0, ->t
  expect: {t: [0x5f000000], flags: inexact}
- name: sw2fs of 2^31-1
  given: {a0: 0x7fffffff}
  run: scvtf.sw2fs a0, ->t
  expect: {t: [0x4f000000], flags: inexact}
- name: sw2fs of -(2^24+1)
  given: {a0: 0xfeffffff}
  run: scvtf.sw2fs a0, ->t
  expect: {t: [0xcb800000], flags: inexact}
- name: sd2fd of 0, -1, -2^63, 2^53
  given: {a1: -1, a2: 0x8000000000000000, a3: 0x20000000000000}
  run: scvtf.sd2fd a0, ->t; scvtf.sd2fd a1, ->t; scvtf.sd2fd a2, ->t; scvtf.sd2fd a3, ->t
  expect: {t: [0x4340000000000000, 0xc3e0000000000000, 0xbff0000000000000, 0]}
- name: sd2fs of 0, 2^32
  given: {a1: 0x100000000}
  run: scvtf.sd2fs a0, ->t; scvtf.sd2fs a1, ->t
  expect: {t: [0x4f800000, 0]}
- name: sw2fd of 0, -1, -2^31, 2^31-1
  given: {a1: 0xffffffff, a2: 0x80000000, a3: 0x7fffffff}
  run: scvtf.sw2fd a0, ->t; scvtf.sw2fd a1, ->t; scvtf.sw2fd a2, ->t; scvtf.sw2fd a3, ->t
  expect: {t: [0x41dfffffffc00000, 0xc1e0000000000000, 0xbff0000000000000, 0]}
- name: sw2fs of 0, -2^31, 2^24
  given: {a1: 0x80000000, a2: 0x1000000}
  run: scvtf.sw2fs a0, ->t; scvtf.sw2fs a1, ->t; scvtf.sw2fs a2, ->t
  expect: {t: [0x4b800000, 0xcf000000, 0]}
