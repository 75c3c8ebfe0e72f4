id: PTO-AVS-AGU-HL-LBIP-ALIAS-001
summary: "HL.LBIP: routing, aliasing, nowhere, every code"
instruction: HL.LBIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8b7], u: [28, 29, 30, 31], memory: {0x8aa: 1599}}
    run: hl.lbip [t#4, -13], ->u, t
    expect: {t: [-103, 24, 25, 26], u: [21, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xa0f], memory: {0xa0a: 75fb}}
    run: hl.lbip [u#4, -5], ->t, u
    expect: {t: [117, 24, 25, 26], u: [-5, 28, 29, 30]}
  - name: U to U
    given: {u: [0x99f], memory: {0x996: 9f6d}}
    run: hl.lbip [u#1, -9], ->u, u
    expect: {u: [109, -97, 0x99f]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x81b, memory: {0x827: 011f}}
    run: hl.lbip [x3, 12], ->x3, a0
    expect: {a0: 31, x3: 1}
  - name: RegDst1 is SrcL
    given: {x3: 0x4db, memory: {0x4d6: 2539}}
    run: hl.lbip [x3, -5], ->a0, x3
    expect: {a0: 37, x3: 57}
  - name: both results to one register
    given: {a0: 0xaae, x3: -91, memory: {0xaa5: 5b65}}
    run: hl.lbip [a0, -9], ->x3, x3
    expect: {x3: 101}
  - name: both results to one queue
    given: {a0: 0x9f7, memory: {0xa02: 95fd}}
    run: hl.lbip [a0, 11], ->t, t
    expect: {t: [-3, -107]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0xf: 818f}}
    run: hl.lbip [zero, 15], ->a0, a1
    expect: {a0: -127, a1: -113}
  - name: RegDst0 is zero
    given: {a0: 0x691, a1: -91, memory: {0x69b: 29e7}}
    run: hl.lbip [a0, 10], ->zero, a1
    expect: {a1: -25}
  - name: RegDst1 is zero
    given: {a0: 0x8b1, a1: -91, memory: {0x8b6: 4767}}
    run: hl.lbip [a0, 5], ->a1, zero
    expect: {a1: 71}
  - name: discard codes
    given: {a0: 0x5e7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5e0: eb0d}}
    run: |
      hl.lbip [a0, -7], ->discard25, discard24
      hl.lbip [a0, -7], ->discard27, discard25
      hl.lbip [a0, -7], ->discard29, discard27
      hl.lbip [a0, -7], ->discard28, discard29
      hl.lbip [a0, -7], ->discard26, discard28
      hl.lbip [a0, -7], ->discard24, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x9cd, a0: 0x790, a1: 0x60a, a2: 0x922, a3: 0xffffffffffff0872, a4: 0x1060f, a5: 0x603, memory: {0x5f8: 37fb, 0x60b: 71150000fd1b, 0x790: 97ad, 0x871: b751, 0x921: 1979, 0x9d6: cfb7}}
    run: |
      hl.lbip [sp, 9], ->a7, s6
      hl.lbip [a0, 0], ->ra, s7
      hl.lbip [a1, 1], ->s0, s8
      hl.lbip [a2, -1], ->s1, x0
      hl.lbip [a3, 0xffff], ->s2, x1
      hl.lbip [a4, -0x10000], ->s3, x2
      hl.lbip [a5, -11], ->s4, x3
    expect: {a7: -49, ra: -105, s0: 113, s1: 25, s2: -73, s3: -3, s4: 55, s6: -73, s7: -83, s8: 21, x0: 121, x1: 81, x2: 27, x3: -5}
  - name: turns 7 to 13
    given: {a6: 0x474, a7: 0x9ba, ra: 0x630, s0: 0x89e, s1: 0x765, s2: 0x8a2, s3: 0x4ea, memory: {0x475: 4dcf, 0x4e8: f709, 0x62c: 0dc5, 0x76f: bd43, 0x8a7: 9ddb00000000270d, 0x9b6: 6bef}}
    run: |
      hl.lbip [a6, 1], ->s5, sp
      hl.lbip [a7, -4], ->s6, a0
      hl.lbip [ra, -4], ->s7, a1
      hl.lbip [s0, 15], ->s8, a2
      hl.lbip [s1, 10], ->x0, a3
      hl.lbip [s2, 5], ->x1, a4
      hl.lbip [s3, -2], ->x2, a5
    expect: {sp: -49, a0: -17, a1: -59, a2: 13, a3: 67, a4: -37, a5: 9, s5: 77, s6: 107, s7: 13, s8: 39, x0: -67, x1: -99, x2: -9}
  - name: turns 14 to 20
    given: {s4: 0x899, s5: 0x812, s6: 0x873, s7: 0x6c8, s8: 0x6ed, x0: 0xa2b, x1: 0x45e, memory: {0x468: 830d, 0x6c0: e1f1, 0x6e1: b1e9, 0x803: a1e7, 0x877: 89ef, 0x8a0: abc5, 0xa24: 0b2f}}
    run: |
      hl.lbip [s4, 7], ->x3, a6
      hl.lbip [s5, -15], ->sp, a7
      hl.lbip [s6, 4], ->a0, ra
      hl.lbip [s7, -8], ->a1, s0
      hl.lbip [s8, -12], ->a2, s1
      hl.lbip [x0, -7], ->a3, s2
      hl.lbip [x1, 10], ->a4, s3
    expect: {sp: -95, a0: -119, a1: -31, a2: -79, a3: 11, a4: -125, a6: -59, a7: -25, ra: -17, s0: -15, s1: -23, s2: 47, s3: 13, x3: -85}
  - name: turns 21 to 27
    given: {sp: 0x7c5, x2: 0x7d0, x3: 0x5f8, t: [0x712, 0x6dc, 0x659, 0x92a], memory: {0x5f0: a387, 0x65e: eda5, 0x6e5: 0b33, 0x71d: 6fb5, 0x7cb: b50b006701, 0x935: 9f19}}
    run: |
      hl.lbip [x2, -2], ->a5, s4
      hl.lbip [x3, -8], ->a6, s5
      hl.lbip [sp, 6], ->a7, s6
      hl.lbip [t#1, 11], ->ra, s7
      hl.lbip [t#2, 9], ->s0, s8
      hl.lbip [t#3, 5], ->s1, x0
      hl.lbip [t#4, 11], ->s2, x1
    expect: {a5: 103, a6: -93, a7: -75, ra: 111, s0: 11, s1: -19, s2: -97, s4: 1, s5: -121, s6: 11, s7: -75, s8: 51, x0: -91, x1: 25}
  - name: turns 28 to 31
    given: {u: [0xa91, 0x702, 0xa36, 0xa5f], memory: {0x706: 6ba1, 0xa27: 3f8f, 0xa6e: 918b, 0xa89: 2d93}}
    run: hl.lbip [u#1, -8], ->s3, x2; hl.lbip [u#2, 4], ->s4, x3; hl.lbip [u#3, -15], ->s5, sp; hl.lbip [u#4, 15], ->s6, a0
    expect: {sp: -113, a0: -117, s3: 45, s4: 107, s5: 63, s6: -111, x2: -109, x3: -95}
