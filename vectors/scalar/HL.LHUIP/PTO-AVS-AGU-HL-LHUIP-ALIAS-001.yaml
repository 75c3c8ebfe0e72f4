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
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x710, memory: {0x70a: b51f07d6}}
    run: hl.lhuip [x3, -3], ->x3, a0
    expect: {a0: 0xd607, x3: 0x1fb5}
  - name: RegDst1 is SrcL
    given: {x3: 0xaac, memory: {0xabc: bf1b29d5}}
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
    given: {a0: -91, a1: -91, memory: {0x6: 6dad0167}}
    run: hl.lhuip [zero, 3], ->a0, a1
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
      hl.lhuip [a0, -15], ->discard29, discard27
      hl.lhuip [a0, -15], ->discard28, discard29
      hl.lhuip [a0, -15], ->discard25, discard28
      hl.lhuip [a0, -15], ->discard26, discard25
      hl.lhuip [a0, -15], ->discard24, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x450, a0: 0x6a4, a1: 0x7e2, a2: 0x4de, a3: 0xfffffffffffe0ade, a4: 0x20a58, a5: 0xade, memory: {0x448: d55f0532, 0x4dc: dd03d9be, 0x6a4: d36607a1, 0x7e4: 4592ad7f, 0xa58: a9eb232b, 0xac0: c167777e, 0xadc: e3d93f40}}
    run: |
      hl.lhuip [sp, -4], ->a7, s6
      hl.lhuip [a0, 0], ->ra, s7
      hl.lhuip [a1, 1], ->s0, s8
      hl.lhuip [a2, -1], ->s1, x0
      hl.lhuip [a3, 0xffff], ->s2, x1
      hl.lhuip [a4, -0x10000], ->s3, x2
      hl.lhuip [a5, -15], ->s4, x3
    expect: {a7: 0x5fd5, ra: 0x66d3, s0: 0x9245, s1: 0x3dd, s2: 0xd9e3, s3: 0xeba9, s4: 0x67c1, s6: 0x3205, s7: 0xa107, s8: 0x7fad, x0: 0xbed9, x1: 0x403f, x2: 0x2b23, x3: 0x7e77}
  - name: turns 7 to 13
    given: {a6: 0x89a, a7: 0x706, ra: 0x91e, s0: 0xac2, s1: 0x464, s2: 0x7b6, s3: 0x7e2, memory: {0x44a: d34e6978, 0x6f2: 79305d33, 0x7a2: 2305c3d1, 0x7d0: 2744d18f, 0x8a8: 39cb2941, 0x930: 232ab581, 0xaca: 4327db39}}
    run: |
      hl.lhuip [a6, 7], ->s5, sp
      hl.lhuip [a7, -10], ->s6, a0
      hl.lhuip [ra, 9], ->s7, a1
      hl.lhuip [s0, 4], ->s8, a2
      hl.lhuip [s1, -13], ->x0, a3
      hl.lhuip [s2, -10], ->x1, a4
      hl.lhuip [s3, -9], ->x2, a5
    expect: {sp: 0x4129, a0: 0x335d, a1: 0x81b5, a2: 0x39db, a3: 0x7869, a4: 0xd1c3, a5: 0x8fd1, s5: 0xcb39, s6: 0x3079, s7: 0x2a23, s8: 0x2743, x0: 0x4ed3, x1: 0x523, x2: 0x4427}
  - name: turns 14 to 20
    given: {s4: 0xae8, s5: 0x788, s6: 0x7ce, s7: 0x76e, s8: 0x61a, x0: 0x4b6, x1: 0x5d2, memory: {0x49e: c3de0335, 0x5be: bddf6fdd, 0x628: 6141e574, 0x76a: dfca9db5, 0x782: 9b9873ed, 0x7d8: 03e98b23, 0xada: 4b9c3d77}}
    run: |
      hl.lhuip [s4, -7], ->x3, a6
      hl.lhuip [s5, -15], ->sp, a7
      hl.lhuip [s6, 5], ->a0, ra
      hl.lhuip [s7, 10], ->a1, s0
      hl.lhuip [s8, 7], ->a2, s1
      hl.lhuip [x0, -12], ->a3, s2
      hl.lhuip [x1, -10], ->a4, s3
    expect: {sp: 0xcadf, a0: 0xe903, a1: 0x989b, a2: 0x4161, a3: 0xdec3, a4: 0xdfbd, a6: 0x773d, a7: 0xb59d, ra: 0x238b, s0: 0xed73, s1: 0x74e5, s2: 0x3503, s3: 0xdd6f, x3: 0x9c4b}
  - name: turns 21 to 27
    given: {sp: 0x518, x2: 0xaf0, x3: 0x74e, t: [0x566, 0x9ee, 0x916, 0x972], memory: {0x4fe: 918fb1d9, 0x558: 4beda92c, 0x764: e7c9c149, 0x922: 7f31e753, 0x956: 33079d67, 0x9e6: cf3c4362, 0xae2: 8da21b80}}
    run: |
      hl.lhuip [x2, -7], ->a5, s4
      hl.lhuip [x3, 11], ->a6, s5
      hl.lhuip [sp, -13], ->a7, s6
      hl.lhuip [t#1, -7], ->ra, s7
      hl.lhuip [t#2, -4], ->s0, s8
      hl.lhuip [t#3, 6], ->s1, x0
      hl.lhuip [t#4, -14], ->s2, x1
    expect: {a5: 0xa28d, a6: 0xc9e7, a7: 0x8f91, ra: 0xed4b, s0: 0x3ccf, s1: 0x317f, s2: 0x733, s4: 0x801b, s5: 0x49c1, s6: 0xd9b1, s7: 0x2ca9, s8: 0x6243, x0: 0x53e7, x1: 0x679d}
  - name: turns 28 to 31
    given: {u: [0x4d8, 0x4a4, 0x668, 0x89c], memory: {0x4a0: 47ac47af, 0x4de: 876e5f74, 0x650: 5d8b4111, 0x898: 15218b87}}
    run: hl.lhuip [u#1, 3], ->s3, x2; hl.lhuip [u#2, -2], ->s4, x3; hl.lhuip [u#3, -12], ->s5, sp; hl.lhuip [u#4, -2], ->s6, a0
    expect: {sp: 0x1141, a0: 0x878b, s3: 0x6e87, s4: 0xac47, s5: 0x8b5d, s6: 0x2115, x2: 0x745f, x3: 0xaf47}
