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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x81b, memory: {0x827: 011f}}
    run: hl.lbip [x3, 12], ->x3, a0
    expect: {a0: 31, x3: 1}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x4db, memory: {0x4d6: 2539}}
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
    given: {a0: -91, a1: -91, memory: {0xa98: 996d}}
    run: hl.lbip [zero, 0xa98], ->a0, a1
    expect: {a0: -103, a1: 109}
  - name: RegDst0 is zero
    given: {a0: 0xa06, a1: -91, memory: {0x9fc: 67f1}}
    run: hl.lbip [a0, -10], ->zero, a1
    expect: {a1: -15}
  - name: RegDst1 is zero
    given: {a0: 0xa9b, a1: -91, memory: {0xa94: bb8b}}
    run: hl.lbip [a0, -7], ->a1, zero
    expect: {a1: -69}
  - name: discard codes
    given: {a0: 0x6cf, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6cb: 198b}}
    run: |
      hl.lbip [a0, -4], ->discard26, discard24
      hl.lbip [a0, -4], ->discard28, discard29
      hl.lbip [a0, -4], ->discard27, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0xa8d, a0: 0x935, a1: 0x8a0, a2: 0xffffffffffff096d, a3: 0x10675, a4: 0x5b2, a5: 0x981, memory: {0x5a8: f78d, 0x675: e51b, 0x89f: 1909, 0x936: f1b7, 0x96c: dfb7, 0x983: fb41, 0x9d6: 65a9, 0xa8d: e72f}}
    run: |
      hl.lbip [zero, 0x9d6], ->a6, s5
      hl.lbip [sp, 0], ->a7, s6
      hl.lbip [a0, 1], ->ra, s7
      hl.lbip [a1, -1], ->s0, s8
      hl.lbip [a2, 0xffff], ->s1, x0
      hl.lbip [a3, -0x10000], ->s2, x1
      hl.lbip [a4, -10], ->s3, x2
      hl.lbip [a5, 2], ->s4, x3
    expect: {a6: 101, a7: -25, ra: -15, s0: 25, s1: -33, s2: -27, s3: -9, s4: -5, s5: -87, s6: 47, s7: -73, s8: 9, x0: -73, x1: 27, x2: -115, x3: 65}
  - name: turns 8 to 15
    given: {a6: 0x48d, a7: 0x630, ra: 0x89e, s0: 0x765, s1: 0x8a2, s2: 0x4ea, s3: 0x899, s4: 0x812, memory: {0x489: 6bef, 0x4e8: f709, 0x62c: 0dc5, 0x76f: bd43, 0x803: a1e7, 0x8a0: abc500000000009d db00000000270d}}
    run: |
      hl.lbip [a6, -4], ->s5, zero
      hl.lbip [a7, -4], ->s6, sp
      hl.lbip [ra, 15], ->s7, a0
      hl.lbip [s0, 10], ->s8, a1
      hl.lbip [s1, 5], ->x0, a2
      hl.lbip [s2, -2], ->x1, a3
      hl.lbip [s3, 7], ->x2, a4
      hl.lbip [s4, -15], ->x3, a5
    expect: {sp: -59, a0: 13, a1: 67, a2: -37, a3: 9, a4: -59, a5: -25, s5: 107, s6: 13, s7: 39, s8: -67, x0: -99, x1: -9, x2: -85, x3: -95}
  - name: turns 16 to 23
    given: {s5: 0x873, s6: 0x6c8, s7: 0x6ed, s8: 0xa2b, x0: 0x45e, x1: 0x7d0, x2: 0x5f8, x3: 0x7c5, memory: {0x468: 830d, 0x5f0: a387, 0x6c0: e1f1, 0x6e1: b1e9, 0x7cb: b50b006701, 0x877: 89ef, 0xa24: 0b2f}}
    run: |
      hl.lbip [s5, 4], ->zero, a6
      hl.lbip [s6, -8], ->sp, a7
      hl.lbip [s7, -12], ->a0, ra
      hl.lbip [s8, -7], ->a1, s0
      hl.lbip [x0, 10], ->a2, s1
      hl.lbip [x1, -2], ->a3, s2
      hl.lbip [x2, -8], ->a4, s3
      hl.lbip [x3, 6], ->a5, s4
    expect: {sp: -31, a0: -79, a1: 11, a2: -125, a3: 103, a4: -93, a5: -75, a6: -17, a7: -15, ra: -23, s0: 47, s1: 13, s2: 1, s3: -121, s4: 11}
  - name: turns 24 to 31
    given: {t: [0x712, 0x6dc, 0x659, 0x92a], u: [0xa91, 0x702, 0xa36, 0xa5f], memory: {0x65e: eda5, 0x6e5: 0b33, 0x706: 6ba1, 0x71d: 6fb5, 0x935: 9f19, 0xa27: 3f8f, 0xa6e: 918b, 0xa89: 2d93}}
    run: |
      hl.lbip [t#1, 11], ->a6, s5
      hl.lbip [t#2, 9], ->a7, s6
      hl.lbip [t#3, 5], ->ra, s7
      hl.lbip [t#4, 11], ->s0, s8
      hl.lbip [u#1, -8], ->s1, x0
      hl.lbip [u#2, 4], ->s2, x1
      hl.lbip [u#3, -15], ->s3, x2
      hl.lbip [u#4, 15], ->s4, x3
    expect: {a6: 111, a7: 11, ra: -19, s0: -97, s1: 45, s2: 107, s3: 63, s4: -111, s5: -75, s6: 51, s7: -91, s8: 25, x0: -109, x1: -95, x2: -113, x3: -117}
