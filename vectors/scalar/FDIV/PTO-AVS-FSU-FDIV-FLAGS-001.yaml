id: PTO-AVS-FSU-FDIV-FLAGS-001
summary: "FDIV: sticky flags"
instruction: FDIV
origin: avs fill, with the model's results
rule: Flags are added to those already set, even if the result is discarded, and none is cleared
tags: [numeric-profile]
given: {a0: 0x9fffffffffffffff, a1: 0x5fe0000000000000}
run: fdiv.fd a0, a1, ->t
expect: {t: [0xffefffffffffffff]}
cases:
- name: 00000 raised on 11111
  given: {a0: 0x5fefffffffffffff, a1: 0x9ff0000000000000, flags: invalid divide-by-zero overflow underflow inexact}
- name: 00000 raised on 00000
  given: {a0: 0x5fefffffffffffff, a1: 0x9ff0000000000000}
- name: 00000 raised on 01010
  given: {a0: 0x5fefffffffffffff, a1: 0x9ff0000000000000, flags: divide-by-zero underflow}
- name: 00000 raised on 10101
  given: {a0: 0x5fefffffffffffff, a1: 0x9ff0000000000000, flags: invalid overflow inexact}
- name: 00001 raised on 11110
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001, flags: divide-by-zero overflow underflow inexact}
  expect: {t: [0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00001 raised on 00001
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001, flags: invalid}
  expect: {t: [0x7ff8000000000000]}
- name: 00001 raised into zero
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
  run: fdiv.fd a0, a1, ->zero
  expect: {flags: invalid}
- name: 00001 raised into a discard code
  given: {a0: 0x3ff0000000000000, a1: 0xfff0000000000001}
  run: fdiv.fd a0, a1, ->discard28
  expect: {flags: invalid}
- name: 00010 raised on 11101
  given: {a0: 0xbff8000000000000, a1: 0x8000000000000000, flags: invalid overflow underflow inexact}
  expect: {t: [0x7ff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 00010 raised on 00010
  given: {a0: 0xbff8000000000000, a1: 0x8000000000000000, flags: divide-by-zero}
  expect: {t: [0x7ff0000000000000]}
- name: 00010 raised into zero
  given: {a0: 0xbff8000000000000, a1: 0x8000000000000000}
  run: fdiv.fd a0, a1, ->zero
  expect: {flags: divide-by-zero}
- name: 00010 raised into a discard code
  given: {a0: 0xbff8000000000000, a1: 0x8000000000000000}
  run: fdiv.fd a0, a1, ->discard24
  expect: {flags: divide-by-zero}
- name: 10000 raised on 01111
  given: {a0: 0xbffb778071ce8571, a1: 0x3ffa607ec181de3f, flags: invalid divide-by-zero overflow underflow}
  expect: {t: [0xbff0a93e26881aea], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10000 raised on 10000
  given: {a0: 0xbffb778071ce8571, a1: 0x3ffa607ec181de3f, flags: inexact}
  expect: {t: [0xbff0a93e26881aea]}
- name: 10000 raised into zero
  given: {a0: 0xbffb778071ce8571, a1: 0x3ffa607ec181de3f}
  run: fdiv.fd a0, a1, ->zero
  expect: {flags: inexact}
- name: 10000 raised into a discard code
  given: {a0: 0xbffb778071ce8571, a1: 0x3ffa607ec181de3f}
  run: fdiv.fd a0, a1, ->discard29
  expect: {flags: inexact}
- name: 10100 raised on 01011
  given: {a0: 0x77a83eeaae163d1d, a1: 0x8846914fb1de63a3, flags: invalid divide-by-zero underflow}
  expect: {t: [0xfff0000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 10100 raised on 10100
  given: {a0: 0x77a83eeaae163d1d, a1: 0x8846914fb1de63a3, flags: overflow inexact}
  expect: {t: [0xfff0000000000000]}
- name: 10100 raised into zero
  given: {a0: 0x77a83eeaae163d1d, a1: 0x8846914fb1de63a3}
  run: fdiv.fd a0, a1, ->zero
  expect: {flags: overflow inexact}
- name: 10100 raised into a discard code
  given: {a0: 0x77a83eeaae163d1d, a1: 0x8846914fb1de63a3}
  run: fdiv.fd a0, a1, ->discard28
  expect: {flags: overflow inexact}
- name: 11000 raised on 00111
  given: {flags: invalid divide-by-zero overflow}
  expect: {t: [0x8010000000000000], flags: invalid divide-by-zero overflow underflow inexact}
- name: 11000 raised on 11000
  given: {flags: underflow inexact}
  expect: {t: [0x8010000000000000]}
- name: 11000 raised into zero
  run: fdiv.fd a0, a1, ->zero
  expect: {flags: underflow inexact}
- name: 11000 raised into a discard code
  run: fdiv.fd a0, a1, ->discard25
  expect: {flags: underflow inexact}
- name: one instruction after another
  given: {a2: 0x77a83eeaae163d1d, a3: 0x8846914fb1de63a3, a4: 0xbffb778071ce8571, a5: 0x3ffa607ec181de3f, a6: 0xbff8000000000000, a7: 0x8000000000000000, ra: 0x3ff0000000000000, s0: 0xfff0000000000001, s1: 0x5fefffffffffffff, s2: 0x9ff0000000000000}
  run: fdiv.fd a0, a1, ->t; fdiv.fd a2, a3, ->t; fdiv.fd a4, a5, ->t; fdiv.fd a6, a7, ->t; fdiv.fd ra, s0, ->u; fdiv.fd s1, s2, ->u
  expect: {t: [0x7ff0000000000000, 0xbff0a93e26881aea, 0xfff0000000000000, 0x8010000000000000], u: [0xffefffffffffffff, 0x7ff8000000000000], flags: invalid divide-by-zero overflow underflow inexact}
