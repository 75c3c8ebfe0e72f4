id: PTO-AVS-SCALAR-LR-B-ALIASES-001
summary: "LR.B: routing, own queue, aliasing, nowhere, every code"
instruction: LR.B
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x988], u: [28, 29, 30, 31], memory: {0x988: 15}}
    run: lr.b.aq [t#4], ->u, unused=1
    expect: {u: [21, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x7ac], memory: {0x7ac: 28}}
    run: lr.b.aqrlf [u#4], ->t, unused=16
    expect: {t: [40, 24, 25, 26]}
  - name: U to U
    given: {u: [0x89b], memory: {0x89b: c8}}
    run: lr.b.f [u#1], ->u, unused=16
    expect: {u: [0xc8, 0x89b]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x969], memory: {0x969: 61}}
    run: "(lr.b [t#1], ->t, unused=14)*2"
    expect: {t: [0, 97, 0x969]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0xabe], memory: {0xabe: 86}}
    run: lr.b.rl [t#4], ->t, unused=8
    expect: {t: [0x86, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x9ec], memory: {0x9ec: cc}}
    run: "(lr.b.f [u#1], ->u, unused=23)*2"
    expect: {u: [0, 0xcc, 0x9ec]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xaf8], memory: {0xaf8: 2f}}
    run: lr.b.aqrl [u#4], ->u, unused=11
    expect: {u: [47, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x59d, memory: {0x59d: 0a}}
    run: lr.b.aqrlf [x3], ->x3, unused=17
    expect: {x3: 10}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x0: 59}}
    run: lr.b.rl [zero], ->a0, unused=7
    expect: {a0: 89}
  - name: RegDst is zero
    given: {a0: 0x578, memory: {0x578: 83}}
    run: lr.b [a0], ->zero, unused=28
  - name: discard codes
    given: {a0: 0x8d7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8d7: d8}}
    run: |
      lr.b.aqrl [a0], ->discard29
      lr.b.aqrl [a0], ->discard25
      lr.b.aqrl [a0], ->discard28
      lr.b.aqrl [a0], ->discard26
      lr.b.aqrl [a0], ->discard27
      lr.b.aqrl [a0], ->discard24
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xaab, a0: 0x7cf, a1: 0xabd, a2: 0x92c, a3: 0x5a0, a4: 0x59f, a5: 0x775, a6: 0x70e, a7: 0x87c, ra: 0x65c, s0: 0x497, memory: {0x497: 0b, 0x59f: 6187, 0x65c: 7a, 0x70e: 77, 0x775: 77, 0x7cf: 38, 0x87c: 7e, 0x92c: 6f, 0xaab: 05, 0xabd: c8}}
    run: |
      lr.b.aqf [sp], ->s2, unused=1
      lr.b.rl [a0], ->s3, unused=4
      lr.b.aqf [a1], ->s4, unused=7
      lr.b.rl [a2], ->s5, unused=10
      lr.b.aqf [a3], ->s6, unused=13
      lr.b.rl [a4], ->s7, unused=16
      lr.b.aqf [a5], ->s8, unused=19
      lr.b.rl [a6], ->x0, unused=22
      lr.b.aqf [a7], ->x1, unused=25
      lr.b.rl [ra], ->x2, unused=28
      lr.b.aqf [s0], ->x3, unused=31
    expect: {s2: 5, s3: 56, s4: 0xc8, s5: 111, s6: 0x87, s7: 97, s8: 119, x0: 119, x1: 126, x2: 122, x3: 11}
  - name: turns 11 to 21
    given: {s1: 0xae3, s2: 0x72d, s3: 0x8b3, s4: 0x4be, s5: 0x956, s6: 0x840, s7: 0xaf0, s8: 0xaba, x0: 0x597, x1: 0x69a, x2: 0x5b8, memory: {0x4be: 44, 0x597: f7, 0x5b8: 3e, 0x69a: 40, 0x72d: 92, 0x840: fe, 0x8b3: 85, 0x956: c2, 0xaba: 5e, 0xae3: ed, 0xaf0: 9a}}
    run: |
      lr.b.rl [s1], ->sp, unused=2
      lr.b.aqf [s2], ->a0, unused=5
      lr.b.rl [s3], ->a1, unused=8
      lr.b.aqf [s4], ->a2, unused=11
      lr.b.rl [s5], ->a3, unused=14
      lr.b.aqf [s6], ->a4, unused=17
      lr.b.rl [s7], ->a5, unused=20
      lr.b.aqf [s8], ->a6, unused=23
      lr.b.rl [x0], ->a7, unused=26
      lr.b.aqf [x1], ->ra, unused=29
      lr.b.rl [x2], ->s0
    expect: {sp: 0xed, a0: 0x92, a1: 0x85, a2: 68, a3: 0xc2, a4: 0xfe, a5: 0x9a, a6: 94, a7: 0xf7, ra: 64, s0: 62}
  - name: turns 22 to 31
    given: {sp: 0x94b, x3: 0x5c2, t: [0x9d0, 0x714, 0x96a, 0xa30], u: [0xa41, 0x8f3, 0x4d5, 0x4d0], memory: {0x4d0: c4000000004c, 0x5c2: 7c, 0x714: 50, 0x8f3: c1, 0x94b: 68, 0x96a: 41, 0x9d0: 75, 0xa30: 34, 0xa41: 73}}
    run: |
      lr.b.aqf [x3], ->s1, unused=3
      lr.b.rl [sp], ->s2, unused=6
      lr.b.aqf [t#1], ->s3, unused=9
      lr.b.rl [t#2], ->s4, unused=12
      lr.b.aqf [t#3], ->s5, unused=15
      lr.b.rl [t#4], ->s6, unused=18
      lr.b.aqf [u#1], ->s7, unused=21
      lr.b.rl [u#2], ->s8, unused=24
      lr.b.aqf [u#3], ->x0, unused=27
      lr.b.rl [u#4], ->x1, unused=30
    expect: {s1: 124, s2: 104, s3: 117, s4: 80, s5: 65, s6: 52, s7: 115, s8: 0xc1, x0: 76, x1: 0xc4}
