id: PTO-AVS-AGU-HL-LHUIP-ALIAS-001
summary: "HL.LHUIP: routing, aliasing, nowhere, every code"
instruction: HL.LHUIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x508], u: [28, 29, 30, 31], memory: {0x518: a3a0a94d}}
    run: hl.lhuip [t#4, 8], ->u, t
    expect: {t: [0x4da9, 24, 25, 26], u: [0xa0a3, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xaec], memory: {0xafa: a9871bcf}}
    run: hl.lhuip [u#4, 7], ->t, u
    expect: {t: [0x87a9, 24, 25, 26], u: [0xcf1b, 28, 29, 30]}
  - name: U to U
    given: {u: [0x9d2], memory: {0x9dc: ffa2e7ce}}
    run: hl.lhuip [u#1, 5], ->u, u
    expect: {u: [0xcee7, 0xa2ff, 0x9d2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x710, memory: {0x70a: b51f07d6}}
    run: hl.lhuip [x3, -3], ->x3, a0
    expect: {a0: 0xd607, x3: 0x1fb5}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0xaac, memory: {0xabc: bf1b29d5}}
    run: hl.lhuip [x3, 8], ->a0, x3
    expect: {a0: 0x1bbf, x3: 0xd529}
  - name: both results to one register
    given: {a0: 0x5b4, x3: -91, memory: {0x5ce: a1bc6b82}}
    run: hl.lhuip [a0, 13], ->x3, x3
    expect: {x3: 0x826b}
  - name: both results to one queue
    given: {a0: 0x7ca, memory: {0x7d4: f329db1c}}
    run: hl.lhuip [a0, 5], ->t, t
    expect: {t: [0x1cdb, 0x29f3]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x5ac: 6dad0167}}
    run: hl.lhuip [zero, 0x2d6], ->a0, a1
    expect: {a0: 0xad6d, a1: 0x6701}
  - name: RegDst0 is zero
    given: {a0: 0x674, a1: -91, memory: {0x67a: d5c4cd21}}
    run: hl.lhuip [a0, 3], ->zero, a1
    expect: {a1: 0x21cd}
  - name: RegDst1 is zero
    given: {a0: 0x9bc, a1: -91, memory: {0x9cc: f9552740}}
    run: hl.lhuip [a0, 8], ->a1, zero
    expect: {a1: 0x55f9}
  - name: discard codes
    given: {a0: 0x562, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x544: 4937777a}}
    run: |
      hl.lhuip [a0, -15], ->discard27, discard24
      hl.lhuip [a0, -15], ->discard28, discard29
      hl.lhuip [a0, -15], ->discard26, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x4d8, a0: 0x502, a1: 0x960, a2: 0xfffffffffffe06ea, a3: 0x20a58, a4: 0xade, a5: 0x89a, memory: {0x448: 673dd55f, 0x4d8: 9969afda, 0x504: 1be54b13, 0x6e8: e3d93f40, 0x8a8: 39cb2941, 0x95e: 1f70a1ee, 0xa58: a9eb232b, 0xac0: c167777e}}
    run: |
      hl.lhuip [zero, 0x224], ->a6, s5
      hl.lhuip [sp, 0], ->a7, s6
      hl.lhuip [a0, 1], ->ra, s7
      hl.lhuip [a1, -1], ->s0, s8
      hl.lhuip [a2, 0xffff], ->s1, x0
      hl.lhuip [a3, -0x10000], ->s2, x1
      hl.lhuip [a4, -15], ->s3, x2
      hl.lhuip [a5, 7], ->s4, x3
    expect: {a6: 0x3d67, a7: 0x6999, ra: 0xe51b, s0: 0x701f, s1: 0xd9e3, s2: 0xeba9, s3: 0x67c1, s4: 0xcb39, s5: 0x5fd5, s6: 0xdaaf, s7: 0x134b, s8: 0xeea1, x0: 0x403f, x1: 0x2b23, x2: 0x7e77, x3: 0x4129}
  - name: turns 8 to 15
    given: {a6: 0x706, a7: 0x91e, ra: 0xac2, s0: 0x464, s1: 0x7b6, s2: 0x7e2, s3: 0xae8, s4: 0x788, memory: {0x44a: d34e6978, 0x6f2: 79305d33, 0x76a: dfca9db5, 0x7a2: 2305c3d1, 0x7d0: 2744d18f, 0x930: 232ab581, 0xaca: 4327db39, 0xada: 4b9c3d77}}
    run: |
      hl.lhuip [a6, -10], ->s5, zero
      hl.lhuip [a7, 9], ->s6, sp
      hl.lhuip [ra, 4], ->s7, a0
      hl.lhuip [s0, -13], ->s8, a1
      hl.lhuip [s1, -10], ->x0, a2
      hl.lhuip [s2, -9], ->x1, a3
      hl.lhuip [s3, -7], ->x2, a4
      hl.lhuip [s4, -15], ->x3, a5
    expect: {sp: 0x81b5, a0: 0x39db, a1: 0x7869, a2: 0xd1c3, a3: 0x8fd1, a4: 0x773d, a5: 0xb59d, s5: 0x3079, s6: 0x2a23, s7: 0x2743, s8: 0x4ed3, x0: 0x523, x1: 0x4427, x2: 0x9c4b, x3: 0xcadf}
  - name: turns 16 to 23
    given: {s5: 0x7ce, s6: 0x76e, s7: 0x61a, s8: 0x4b6, x0: 0x5d2, x1: 0xaf0, x2: 0x74e, x3: 0x518, memory: {0x49e: c3de0335, 0x4fe: 918fb1d9, 0x5be: bddf6fdd, 0x628: 6141e574, 0x764: e7c9c149, 0x782: 9b9873ed, 0x7d8: 03e98b23, 0xae2: 8da21b80}}
    run: |
      hl.lhuip [s5, 5], ->zero, a6
      hl.lhuip [s6, 10], ->sp, a7
      hl.lhuip [s7, 7], ->a0, ra
      hl.lhuip [s8, -12], ->a1, s0
      hl.lhuip [x0, -10], ->a2, s1
      hl.lhuip [x1, -7], ->a3, s2
      hl.lhuip [x2, 11], ->a4, s3
      hl.lhuip [x3, -13], ->a5, s4
    expect: {sp: 0x989b, a0: 0x4161, a1: 0xdec3, a2: 0xdfbd, a3: 0xa28d, a4: 0xc9e7, a5: 0x8f91, a6: 0x238b, a7: 0xed73, ra: 0x74e5, s0: 0x3503, s1: 0xdd6f, s2: 0x801b, s3: 0x49c1, s4: 0xd9b1}
  - name: turns 24 to 31
    given: {t: [0x566, 0x9ee, 0x916, 0x972], u: [0x4d8, 0x4a4, 0x668, 0x89c], memory: {0x4a0: 47ac47af, 0x4de: 876e5f74, 0x558: 4beda92c, 0x650: 5d8b4111, 0x898: 15218b87, 0x922: 7f31e753, 0x956: 33079d67, 0x9e6: cf3c4362}}
    run: |
      hl.lhuip [t#1, -7], ->a6, s5
      hl.lhuip [t#2, -4], ->a7, s6
      hl.lhuip [t#3, 6], ->ra, s7
      hl.lhuip [t#4, -14], ->s0, s8
      hl.lhuip [u#1, 3], ->s1, x0
      hl.lhuip [u#2, -2], ->s2, x1
      hl.lhuip [u#3, -12], ->s3, x2
      hl.lhuip [u#4, -2], ->s4, x3
    expect: {a6: 0xed4b, a7: 0x3ccf, ra: 0x317f, s0: 0x733, s1: 0x6e87, s2: 0xac47, s3: 0x8b5d, s4: 0x2115, s5: 0x2ca9, s6: 0x6243, s7: 0x53e7, s8: 0x679d, x0: 0x745f, x1: 0xaf47, x2: 0x1141, x3: 0x878b}
