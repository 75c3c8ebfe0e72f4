id: PTO-AVS-SCALAR-LR-W-ALIASES-001
summary: "LR.W: routing, own queue, aliasing, nowhere, every code"
instruction: LR.W
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xabc], u: [28, 29, 30, 31], memory: {0xabc: bba2d34e}}
    run: lr.w.aqf [t#4], ->u, unused=9
    expect: {u: [0x4ed3a2bb, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x56c], memory: {0x56c: da621e9e}}
    run: lr.w.aq [u#4], ->t, unused=12
    expect: {t: [0xffffffff9e1e62da, 24, 25, 26]}
  - name: U to U
    given: {u: [0x960], memory: {0x960: dbbdac16}}
    run: lr.w [u#1], ->u, unused=6
    expect: {u: [0x16acbddb, 0x960]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x95c], memory: {0x95c: ba372230}}
    run: lr.w.rlf [t#1], ->t, unused=16
    expect: {t: [0x302237ba, 0x95c]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x678], memory: {0x678: 63eee9c2}}
    run: lr.w [t#4], ->t, unused=8
    expect: {t: [0xffffffffc2e9ee63, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x778], memory: {0x778: 062422b5}}
    run: lr.w.aqrlf [u#1], ->u
    expect: {u: [0xffffffffb5222406, 0x778]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x89c], memory: {0x89c: cb7e883d}}
    run: lr.w.aqrlf [u#4], ->u, unused=11
    expect: {u: [0x3d887ecb, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x788, memory: {0x788: 3abf3550}}
    run: lr.w.f [x3], ->x3, unused=24
    expect: {x3: 0x5035bf3a}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x0: 790a1e0d}}
    run: lr.w.rl [zero], ->a0, unused=17
    expect: {a0: 0xd1e0a79}
  - name: RegDst is zero
    given: {a0: 0x908, memory: {0x908: 99429002}}
    run: lr.w.rl [a0], ->zero, unused=7
  - name: discard codes
    given: {a0: 0xa90, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa90: 63c31cda}}
    run: |
      lr.w [a0], ->discard26, unused=22
      lr.w [a0], ->discard28, unused=22
      lr.w [a0], ->discard25, unused=22
      lr.w [a0], ->discard29, unused=22
      lr.w [a0], ->discard27, unused=22
      lr.w [a0], ->discard24, unused=22
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x5c0, a0: 0x830, a1: 0x938, a2: 0x6c4, a3: 0x774, a4: 0x7d0, a5: 0x67c, a6: 0x5b8, a7: 0x8dc, ra: 0x8ec, s0: 0x9e0, memory: {0x5b8: 9609b88a00000000 6b5544e5, 0x67c: 4c683048, 0x6c4: 9d9c0189, 0x774: de24eedf, 0x7d0: af5bd81f, 0x830: 0ef7264b, 0x8dc: fff0b984, 0x8ec: 96cb3852, 0x938: 3fbfaeb1, 0x9e0: 45a7cda6}}
    run: |
      lr.w.aqf [sp], ->s2, unused=1
      lr.w.rl [a0], ->s3, unused=4
      lr.w.aqf [a1], ->s4, unused=7
      lr.w.rl [a2], ->s5, unused=10
      lr.w.aqf [a3], ->s6, unused=13
      lr.w.rl [a4], ->s7, unused=16
      lr.w.aqf [a5], ->s8, unused=19
      lr.w.rl [a6], ->x0, unused=22
      lr.w.aqf [a7], ->x1, unused=25
      lr.w.rl [ra], ->x2, unused=28
      lr.w.aqf [s0], ->x3, unused=31
    expect: {s2: 0xffffffffe544556b, s3: 0x4b26f70e, s4: 0xffffffffb1aebf3f, s5: 0xffffffff89019c9d, s6: 0xffffffffdfee24de, s7: 0x1fd85baf, s8: 0x4830684c, x0: 0xffffffff8ab80996, x1: 0xffffffff84b9f0ff, x2: 0x5238cb96, x3: 0xffffffffa6cda745}
  - name: turns 11 to 21
    given: {s1: 0x5e0, s2: 0x5c4, s3: 0x8cc, s4: 0x894, s5: 0xa78, s6: 0x700, s7: 0xa4c, s8: 0xa60, x0: 0x470, x1: 0x620, x2: 0xa20, memory: {0x470: 8a1dc220, 0x5c4: 98d82930, 0x5e0: 7f79fc85, 0x620: 642336c5, 0x700: c35c677a, 0x894: 38fc1dea, 0x8cc: 59ee5648, 0xa20: 7119bca8, 0xa4c: ffe6edc4, 0xa60: 7f93592c, 0xa78: c16a907d}}
    run: |
      lr.w.rl [s1], ->sp, unused=2
      lr.w.aqf [s2], ->a0, unused=5
      lr.w.rl [s3], ->a1, unused=8
      lr.w.aqf [s4], ->a2, unused=11
      lr.w.rl [s5], ->a3, unused=14
      lr.w.aqf [s6], ->a4, unused=17
      lr.w.rl [s7], ->a5, unused=20
      lr.w.aqf [s8], ->a6, unused=23
      lr.w.rl [x0], ->a7, unused=26
      lr.w.aqf [x1], ->ra, unused=29
      lr.w.rl [x2], ->s0
    expect: {sp: 0xffffffff85fc797f, a0: 0x3029d898, a1: 0x4856ee59, a2: 0xffffffffea1dfc38, a3: 0x7d906ac1, a4: 0x7a675cc3, a5: 0xffffffffc4ede6ff, a6: 0x2c59937f, a7: 0x20c21d8a, ra: 0xffffffffc5362364, s0: 0xffffffffa8bc1971}
  - name: turns 22 to 31
    given: {sp: 0x4a8, x3: 0xa7c, t: [0x818, 0x830, 0x464, 0x770], u: [0x84c, 0x9fc, 0x7d8, 0x558], memory: {0x464: b13ad4a0, 0x4a8: d1a875c4, 0x558: b4d26194, 0x770: b018a458, 0x7d8: 3cf04257, 0x818: bb988858, 0x830: bed56668, 0x84c: 0d071867, 0x9fc: f62c189f, 0xa7c: 042d1b0a}}
    run: |
      lr.w.aqf [x3], ->s1, unused=3
      lr.w.rl [sp], ->s2, unused=6
      lr.w.aqf [t#1], ->s3, unused=9
      lr.w.rl [t#2], ->s4, unused=12
      lr.w.aqf [t#3], ->s5, unused=15
      lr.w.rl [t#4], ->s6, unused=18
      lr.w.aqf [u#1], ->s7, unused=21
      lr.w.rl [u#2], ->s8, unused=24
      lr.w.aqf [u#3], ->x0, unused=27
      lr.w.rl [u#4], ->x1, unused=30
    expect: {s1: 0xa1b2d04, s2: 0xffffffffc475a8d1, s3: 0x588898bb, s4: 0x6866d5be, s5: 0xffffffffa0d43ab1, s6: 0x58a418b0, s7: 0x6718070d, s8: 0xffffffff9f182cf6, x0: 0x5742f03c, x1: 0xffffffff9461d2b4}
