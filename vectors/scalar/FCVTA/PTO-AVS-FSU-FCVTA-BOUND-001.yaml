id: PTO-AVS-FSU-FCVTA-BOUND-001
summary: FCVTA at the edges of each format
instruction: FCVTA
origin: avs fill, with the model's results
rule: Zeros, subnormals, extremes, infinities and NaNs give the IEEE result and flags
tags: [numeric-profile]
run: fcvta.fd2sd a0, ->t
cases:
- name: fd2sd of 0.5-ulp
  given: {a0: 0x3fdfffffffffffff}
  expect: {t: [0], flags: inexact}
- name: fd2sd of -(0.5-ulp)
  given: {a0: 0xbfdfffffffffffff}
  expect: {t: [0], flags: inexact}
- name: fd2sd of 2.5+ulp
  given: {a0: 0x4004000000000001}
  expect: {t: [3], flags: inexact}
- name: fd2sd of -tiny
  given: {a0: 0x8000000000000001}
  expect: {t: [0], flags: inexact}
- name: fd2sd of 2^63
  given: {a0: 0x43e0000000000000}
  expect:
  - {t: [any], flags: invalid}
  - {t: [any], flags: overflow inexact}
- name: fd2sd of -(2^63+ulp)
  given: {a0: 0xc3e0000000000001}
  expect:
  - {t: [any], flags: invalid}
  - {t: [any], flags: overflow inexact}
- name: fd2sd of inf
  given: {a0: 0x7ff0000000000000}
  expect: {t: [any], flags: invalid}
- name: fd2sd of nan
  given: {a0: 0x7ff8000000000001}
  expect: {t: [any], flags: invalid}
- name: fs2sw of 0.5-ulp
  given: {a0: 0x3effffff}
  run: fcvta.fs2sw a0, ->t
  expect: {t: [0], flags: inexact}
- name: fs2sw of tiny
  given: {a0: 1}
  run: fcvta.fs2sw a0, ->t
  expect: {t: [0], flags: inexact}
- name: fs2sw of -0.5
  given: {a0: 0xbf000000}
  run: fcvta.fs2sw a0, ->t
  expect: {t: [-1], flags: inexact}
- name: fs2sw of 1.5
  given: {a0: 0x3fc00000}
  run: fcvta.fs2sw a0, ->t
  expect: {t: [2], flags: inexact}
- name: fs2sw of -inf
  given: {a0: 0xff800000}
  run: fcvta.fs2sw a0, ->t
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
- name: fs2sw of max
  given: {a0: 0x7f7fffff}
  run: fcvta.fs2sw a0, ->t
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
  - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
- name: fs2sw of -nan
  given: {a0: 0xffc00001}
  run: fcvta.fs2sw a0, ->t
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
- name: fs2sw of snan
  given: {a0: 0x7f800001}
  run: fcvta.fs2sw a0, ->t
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
- name: fd2sw of 2^31-0.5
  given: {a0: 0x41dfffffffe00000}
  run: fcvta.fd2sw a0, ->t
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
  - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
- name: fd2sw of 2^31-0.75
  given: {a0: 0x41dfffffffd00000}
  run: fcvta.fd2sw a0, ->t
  expect: {t: [0x7fffffff], flags: inexact}
- name: fd2sw of -(2^31+0.5)
  given: {a0: 0xc1e0000000100000}
  run: fcvta.fd2sw a0, ->t
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
  - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
- name: fd2sw of -(2^31+0.75)
  given: {a0: 0xc1e0000000180000}
  run: fcvta.fd2sw a0, ->t
  expect:
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: invalid}
  - {t: [0x0 ignoring 0x7fffffff], flags: invalid}
  - {t: [0xffffffff80000000 ignoring 0x7fffffff], flags: overflow inexact}
  - {t: [0x0 ignoring 0x7fffffff], flags: overflow inexact}
- name: fd2ud of -0.25
  given: {a0: 0xbfd0000000000000}
  run: fcvta.fd2ud a0, ->t
  expect: {t: [0], flags: inexact}
- name: fd2ud of -0.5
  given: {a0: 0xbfe0000000000000}
  run: fcvta.fd2ud a0, ->t
  expect:
  - {t: [any], flags: invalid}
  - {t: [any], flags: overflow inexact}
- name: fd2ud of 2^64
  given: {a0: 0x43f0000000000000}
  run: fcvta.fd2ud a0, ->t
  expect:
  - {t: [any], flags: invalid}
  - {t: [any], flags: overflow inexact}
- name: fd2ud of -inf
  given: {a0: 0xfff0000000000000}
  run: fcvta.fd2ud a0, ->t
  expect: {t: [any], flags: invalid}
- name: fs2uw of -0.75
  given: {a0: 0xbf400000}
  run: fcvta.fs2uw a0, ->t
  expect:
  - {t: [0x0 ignoring 0xffffffff], flags: invalid}
  - {t: [0x0 ignoring 0xffffffff], flags: overflow inexact}
- name: fs2uw of nan
  given: {a0: 0x7fc00001}
  run: fcvta.fs2uw a0, ->t
  expect: {t: [0x0 ignoring 0xffffffff], flags: invalid}
- name: fd2sd of -0, 2^52+1, 2^63-ulp, -2^63
  given: {a0: 0x8000000000000000, a1: 0x4330000000000001, a2: 0x43dfffffffffffff, a3: 0xc3e0000000000000}
  run: fcvta.fd2sd a0, ->t; fcvta.fd2sd a1, ->t; fcvta.fd2sd a2, ->t; fcvta.fd2sd a3, ->t
  expect: {t: [0x8000000000000000, 0x7ffffffffffffc00, 0x10000000000001, 0]}
- name: fs2sw of 0, 2^23+1, 2^31-ulp, -2^31
  given: {a1: 0x4b000001, a2: 0x4effffff, a3: 0xcf000000}
  run: fcvta.fs2sw a0, ->t; fcvta.fs2sw a1, ->t; fcvta.fs2sw a2, ->t; fcvta.fs2sw a3, ->t
  expect: {t: [0xffffffff80000000, 0x7fffff80, 0x800001, 0]}
- name: fd2ud of -0, 2^63, 2^64-ulp
  given: {a0: 0x8000000000000000, a1: 0x43e0000000000000, a2: 0x43efffffffffffff}
  run: fcvta.fd2ud a0, ->t; fcvta.fd2ud a1, ->t; fcvta.fd2ud a2, ->t
  expect: {t: [0xfffffffffffff800, 0x8000000000000000, 0]}
- name: fs2uw of 2^32-ulp
  given: {a0: 0x4f7fffff}
  run: fcvta.fs2uw a0, ->t
  expect: {t: [0xffffff00]}
