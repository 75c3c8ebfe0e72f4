id: PTO-AVS-FSU-FNMSUB-FLAGS-001
summary: "FNMSUB: sticky flags"
instruction: FNMSUB
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0x2001000000000000, a1: 0x2002f0be7e4c0da9, a2: 0x41fca6630ce84}
run: fnmsub.fd a0, a1, a2, ->t
expect: {t: [0xffefffffffffffff]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0xdfec000000000000, a1: 0xdff0924924924924, a2: 0xffb8000000000000, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0xdfec000000000000, a1: 0xdff0924924924924, a2: 0xffb8000000000000}
- name: 00000 raised on 01010
  given: {a0: 0xdfec000000000000, a1: 0xdff0924924924924, a2: 0xffb8000000000000, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0xdfec000000000000, a1: 0xdff0924924924924, a2: 0xffb8000000000000, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0x3ff0000000000000, a1: 0x3ff0000000000000, a2: 0xfff0000000000001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0x3ff0000000000000, a1: 0x3ff0000000000000, a2: 0xfff0000000000001, flags: invalid}
  expect: {t: [0x7ff8000000000000]}
- name: 00001 raised into zero
  given: {a0: 0x3ff0000000000000, a1: 0x3ff0000000000000, a2: 0xfff0000000000001}
  run: fnmsub.fd a0, a1, a2, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0x3ff0000000000000, a1: 0x3ff0000000000000, a2: 0xfff0000000000001}
  run: fnmsub.fd a0, a1, a2, ->discard29
  expect: {flags: invalid}
- name: 10000 raised on 01111
  given: {a0: 0x5ff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0x7fe8000000000000, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0xffefffffffffffff], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a0: 0x5ff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0x7fe8000000000000, flags: inexact}
- name: 10000 raised into zero
  given: {a0: 0x5ff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0x7fe8000000000000}
  run: fnmsub.fd a0, a1, a2, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a0: 0x5ff5bacf61bbebce, a1: 0x5ff49dee586e5167, a2: 0x7fe8000000000000}
  run: fnmsub.fd a0, a1, a2, ->discard25
  expect: {flags: inexact}
- name: 10100 raised on 01011
  given: {a0: 0x67775301eacd1c5d, a1: 0x6788000000000000, a2: 0xffefffffffffffff, flags: invalid divide-by-zero underflow}
  expect: {t: [0xfff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10100 raised on 10100
  given: {a0: 0x67775301eacd1c5d, a1: 0x6788000000000000, a2: 0xffefffffffffffff, flags: overflow inexact}
  expect: {t: [0xfff0000000000000]}
- name: 10100 raised into zero
  given: {a0: 0x67775301eacd1c5d, a1: 0x6788000000000000, a2: 0xffefffffffffffff}
  run: fnmsub.fd a0, a1, a2, ->zero
  expect: {flags: overflow inexact}
- name: 10100 raised into a discard code
  given: {a0: 0x67775301eacd1c5d, a1: 0x6788000000000000, a2: 0xffefffffffffffff}
  run: fnmsub.fd a0, a1, a2, ->discard29
  expect: {flags: overflow inexact}
- name: 11000 raised on 00111
  given: {flags: invalid divide-by-zero overflow}
  expect: {t: [0x8010000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 11000 raised on 11000
  given: {flags: underflow inexact}
  expect: {t: [0x8010000000000000]}
- name: 11000 raised into zero
  run: fnmsub.fd a0, a1, a2, ->zero
  expect: {flags: underflow inexact}
- name: 11000 raised into a discard code
  run: fnmsub.fd a0, a1, a2, ->discard29
  expect: {flags: underflow inexact}
- name: one instruction after another
  given: {a3: 0x67775301eacd1c5d, a4: 0x6788000000000000, a5: 0xffefffffffffffff, a6: 0x5ff5bacf61bbebce, a7: 0x5ff49dee586e5167, ra: 0x7fe8000000000000, s0: 0x3ff0000000000000, s1: 0x3ff0000000000000, s2: 0xfff0000000000001, s3: 0xdfec000000000000, s4: 0xdff0924924924924, s5: 0xffb8000000000000}
  run: fnmsub.fd a0, a1, a2, ->t; fnmsub.fd a3, a4, a5, ->t; fnmsub.fd a6, a7, ra, ->t; fnmsub.fd s0, s1, s2, ->t; fnmsub.fd s3, s4, s5, ->u
  expect: {t: [0x7ff8000000000000, 0xffefffffffffffff, 0xfff0000000000000, 0x8010000000000000], u: [0xffefffffffffffff], flags: invalid overflow underflow inexact}
