id: PTO-AVS-SCALAR-LR-H-ALIASES-001
summary: "LR.H: routing, own queue, aliasing, nowhere, every code"
instruction: LR.H
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x5c0], u: [28, 29, 30, 31], memory: {0x5c0: 7fd1}}
    run: lr.h [t#4], ->u, unused=25
    expect: {u: [0xd17f, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x950], memory: {0x950: 69bf}}
    run: lr.h.rl [u#4], ->t, unused=4
    expect: {t: [0xbf69, 24, 25, 26]}
  - name: U to U
    given: {u: [0x980], memory: {0x980: 3a8f}}
    run: lr.h.rlf [u#1], ->u, unused=14
    expect: {u: [0x8f3a, 0x980]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x464], memory: {0x464: 3d20}}
    run: lr.h.aq [t#1], ->t, unused=15
    expect: {t: [0x203d, 0x464]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xa26], memory: {0xa26: ac15}}
    run: lr.h.aqf [t#4], ->t, unused=20
    expect: {t: [0x15ac, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x77a], memory: {0x77a: 12ea}}
    run: lr.h.f [u#1], ->u, unused=8
    expect: {u: [0xea12, 0x77a]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x620], memory: {0x620: 0336}}
    run: lr.h.f [u#4], ->u, unused=15
    expect: {u: [0x3603, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xad2, memory: {0xad2: 3673}}
    run: lr.h.aqrlf [x3], ->x3, unused=26
    expect: {x3: 0x7336}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x0: 9bda}}
    run: lr.h.aqrlf [zero], ->a0, unused=25
    expect: {a0: 0xda9b}
  - name: RegDst is zero
    given: {a0: 0x48c, memory: {0x48c: dd1a}}
    run: lr.h.aqf [a0], ->zero, unused=7
  - name: discard codes
    given: {a0: 0x93a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x93a: a0af}}
    run: |
      lr.h.aqrlf [a0], ->discard29, unused=31
      lr.h.aqrlf [a0], ->discard25, unused=31
      lr.h.aqrlf [a0], ->discard27, unused=31
      lr.h.aqrlf [a0], ->discard24, unused=31
      lr.h.aqrlf [a0], ->discard28, unused=31
      lr.h.aqrlf [a0], ->discard26, unused=31
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xa06, a0: 0x5c2, a1: 0x938, a2: 0x898, a3: 0xa48, a4: 0xaac, a5: 0x89a, a6: 0x618, a7: 0x5d4, ra: 0x73e, s0: 0xa72, memory: {0x5c2: 5813, 0x5d4: c661, 0x618: b89f, 0x73e: c58a, 0x898: fe80a576, 0x938: dad4, 0xa06: 3ab6, 0xa48: fd8d, 0xa72: f458, 0xaac: 230e}}
    run: |
      lr.h.aqf [sp], ->s2, unused=1
      lr.h.rl [a0], ->s3, unused=4
      lr.h.aqf [a1], ->s4, unused=7
      lr.h.rl [a2], ->s5, unused=10
      lr.h.aqf [a3], ->s6, unused=13
      lr.h.rl [a4], ->s7, unused=16
      lr.h.aqf [a5], ->s8, unused=19
      lr.h.rl [a6], ->x0, unused=22
      lr.h.aqf [a7], ->x1, unused=25
      lr.h.rl [ra], ->x2, unused=28
      lr.h.aqf [s0], ->x3, unused=31
    expect: {s2: 0xb63a, s3: 0x1358, s4: 0xd4da, s5: 0x80fe, s6: 0x8dfd, s7: 0xe23, s8: 0x76a5, x0: 0x9fb8, x1: 0x61c6, x2: 0x8ac5, x3: 0x58f4}
  - name: turns 11 to 21
    given: {s1: 0x7b2, s2: 0x674, s3: 0x67e, s4: 0x5c6, s5: 0x9a8, s6: 0x694, s7: 0xa30, s8: 0x4d4, x0: 0x81a, x1: 0x66a, x2: 0x840, memory: {0x4d4: 67e5, 0x5c6: ba94, 0x66a: b673, 0x674: 3b3b, 0x67e: 7290, 0x694: cf37, 0x7b2: 6d17, 0x81b: b1, 0x840: 3c83, 0x9a8: 1460, 0xa30: 5935}}
    run: |
      lr.h.rl [s1], ->sp, unused=2
      lr.h.aqf [s2], ->a0, unused=5
      lr.h.rl [s3], ->a1, unused=8
      lr.h.aqf [s4], ->a2, unused=11
      lr.h.rl [s5], ->a3, unused=14
      lr.h.aqf [s6], ->a4, unused=17
      lr.h.rl [s7], ->a5, unused=20
      lr.h.aqf [s8], ->a6, unused=23
      lr.h.rl [x0], ->a7, unused=26
      lr.h.aqf [x1], ->ra, unused=29
      lr.h.rl [x2], ->s0
    expect: {sp: 0x176d, a0: 0x3b3b, a1: 0x9072, a2: 0x94ba, a3: 0x6014, a4: 0x37cf, a5: 0x3559, a6: 0xe567, a7: 0xb100, ra: 0x73b6, s0: 0x833c}
  - name: turns 22 to 31
    given: {sp: 0x606, x3: 0x512, t: [0x898, 0x8e6, 0x88c, 0x85a], u: [0x688, 0x59c, 0x9f2, 0x928], memory: {0x512: f577, 0x59c: c04f, 0x606: b14b, 0x688: a17e, 0x85a: bde7, 0x88c: 1604, 0x898: b966, 0x8e6: 24de, 0x928: 2f9c, 0x9f2: 0de0}}
    run: |
      lr.h.aqf [x3], ->s1, unused=3
      lr.h.rl [sp], ->s2, unused=6
      lr.h.aqf [t#1], ->s3, unused=9
      lr.h.rl [t#2], ->s4, unused=12
      lr.h.aqf [t#3], ->s5, unused=15
      lr.h.rl [t#4], ->s6, unused=18
      lr.h.aqf [u#1], ->s7, unused=21
      lr.h.rl [u#2], ->s8, unused=24
      lr.h.aqf [u#3], ->x0, unused=27
      lr.h.rl [u#4], ->x1, unused=30
    expect: {s1: 0x77f5, s2: 0x4bb1, s3: 0x66b9, s4: 0xde24, s5: 0x416, s6: 0xe7bd, s7: 0x7ea1, s8: 0x4fc0, x0: 0xe00d, x1: 0x9c2f}
