id: PTO-AVS-SCALAR-CTZ-SELECTORS-001
summary: "CTZ: routing, own queue, aliasing, nowhere, every code"
instruction: CTZ
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x810000000], u: [28, 29, 30, 31]}
    run: ctz t#4, 17, 15, ->u
    expect: {u: [11, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x4001000000000001]}
    run: ctz u#4, 35, 45, ->t
    expect: {t: [13, 24, 25, 26]}
  - name: U to U
    given: {u: [0x1000010000000]}
    run: ctz u#1, 17, 50, ->u
    expect: {u: [11, 0x1000010000000]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x400000000000000]}
    run: ctz t#1, 23, 49, ->t; ctz t#1, 23, 49, ->t
    expect: {t: [41, 35, 0x400000000000000]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x80000000000000]}
    run: ctz t#4, 31, 1, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x2000060000000000]}
    run: ctz u#1, 47, 34, ->u; ctz u#1, 47, 34, ->u
    expect: {u: [18, 14, 0x2000060000000000]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x40000010]}
    run: ctz u#4, 46, 9, ->u
    expect: {u: [9, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x800000000}
    run: ctz x3, 30, 38, ->x3
    expect: {x3: 5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: ctz zero, 44, 53, ->a0
    expect: {a0: 53}
  - name: RegDst is zero
    given: {a0: 64}
    run: ctz a0, 30, 8, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x4000000000000000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      ctz a0, 12, 31, ->discard24
      ctz a0, 12, 31, ->discard26
      ctz a0, 12, 31, ->discard25
      ctz a0, 12, 31, ->discard28
      ctz a0, 12, 31, ->discard29
      ctz a0, 12, 31, ->discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x8010000000, a0: 0x20110000, a1: 0x10000004010, a2: 0x4000000000000, a3: 0x2800000000000, a4: 0x4008000200000000, a5: 0x8001000000000004, a6: 0x1000000001, a7: 0x4000000000040, ra: 0x400000, s0: 0x100000000000000}
    run: |
      ctz zero, 1, 3, ->s1
      ctz sp, 4, 8, ->s2
      ctz a0, 7, 13, ->s3
      ctz a1, 10, 18, ->s4
      ctz a2, 13, 23, ->s5
      ctz a3, 16, 28, ->s6
      ctz a4, 19, 33, ->s7
      ctz a5, 22, 38, ->s8
      ctz a6, 25, 43, ->x0
      ctz a7, 28, 48, ->x1
      ctz ra, 31, 53, ->x2
      ctz s0, 34, 58, ->x3
    expect: {s1: 3, s2: 8, s3: 9, s4: 4, s5: 23, s6: 28, s7: 14, s8: 26, x0: 11, x1: 22, x2: 53, x3: 22}
  - name: turns 12 to 23
    given: {s1: 0x800000040000000, s2: 0x100000000800, s3: 0x2800, s4: 0x2000, s5: 0x2000200000000000, s6: 0x80000400000000, s7: 0x200000000a000000, s8: 0x40000400000, x0: 0x80002000000100, x1: 0x200004100000, x2: 0x100000000400002, x3: 0x10000000020000}
    run: |
      ctz s1, 37, 63, ->zero
      ctz s2, 40, 4, ->sp
      ctz s3, 43, 9, ->a0
      ctz s4, 46, 14, ->a1
      ctz s5, 49, 19, ->a2
      ctz s6, 52, 24, ->a3
      ctz s7, 55, 29, ->a4
      ctz s8, 58, 34, ->a5
      ctz x0, 61, 39, ->a6
      ctz x1, 0, 44, ->a7
      ctz x2, 3, 49, ->ra
      ctz x3, 6, 54, ->s0
    expect: {sp: 4, a0: 9, a1: 14, a2: 12, a3: 3, a4: 6, a5: 28, a6: 11, a7: 20, ra: 19, s0: 11}
  - name: turns 24 to 35
    given: {a6: 0x4000000000, a7: 0x802002, ra: 0x100000000000, s0: 0x2000000000000, t: [0x10000000000000, 0x300, 0x8000000, 0x400000008400], u: [0x4000000000004040, 0x2000090000, 0x4000, 0x400100000040]}
    run: |
      ctz t#1, 9, 59, ->s1
      ctz t#2, 12, 64, ->s2
      ctz t#3, 15, 5, ->s3
      ctz t#4, 18, 10, ->s4
      ctz u#1, 21, 15, ->s5
      ctz u#2, 24, 20, ->s6
      ctz u#3, 27, 25, ->s7
      ctz u#4, 30, 30, ->s8
      ctz a6, 33, 35, ->x0
      ctz a7, 36, 40, ->x1
      ctz ra, 39, 45, ->x2
      ctz s0, 42, 50, ->x3
    expect: {s1: 43, s2: 60, s3: 5, s4: 10, s5: 15, s6: 13, s7: 25, s8: 2, x0: 5, x1: 29, x2: 5, x3: 7}
  - name: turns 36 to 47
    given: {s1: 0x100100000020000, s2: 0x8000000002, s3: 0x820000008000, s4: 0x800400000100, s5: 0x4000000, s6: 8, s7: 0x81000000000, s8: 0x4000028000, x0: 0x4000400, x1: 0x1000000000010, x2: 0x800000000200000, x3: 0x8000000040000000}
    run: |
      ctz s1, 45, 55, ->zero
      ctz s2, 48, 60, ->sp
      ctz s3, 51, 1, ->a0
      ctz s4, 54, 6, ->a1
      ctz s5, 57, 11, ->a2
      ctz s6, 60, 16, ->a3
      ctz s7, 63, 21, ->a4
      ctz s8, 2, 26, ->a5
      ctz x0, 5, 31, ->a6
      ctz x1, 8, 36, ->a7
      ctz x2, 11, 41, ->ra
      ctz x3, 14, 46, ->s0
    expect: {sp: 17, a0: 1, a1: 6, a2: 11, a3: 7, a4: 21, a5: 13, a6: 5, a7: 36, ra: 10, s0: 16}
  - name: turns 48 to 60
    given: {sp: 0x10000000000, a0: 0x100000000, a1: 0x2000000000008, a2: 0x200000000000, a3: 0x100000000, a4: 0x1000000000400000, a5: 0x40000000000004, t: [0x40180000000, 0x4000001000000200, 0x401000000020000, 0x80000040000], u: [0x4000000100010000]}
    run: |
      ctz zero, 17, 51, ->s1
      ctz sp, 20, 56, ->s2
      ctz a0, 23, 61, ->s3
      ctz a1, 26, 2, ->s4
      ctz a2, 29, 7, ->s5
      ctz a3, 32, 12, ->s6
      ctz a4, 35, 17, ->s7
      ctz a5, 38, 22, ->s8
      ctz t#1, 41, 27, ->x0
      ctz t#2, 44, 32, ->x1
      ctz t#3, 47, 37, ->x2
      ctz t#4, 50, 42, ->x3
      ctz u#1, 53, 47, ->zero
    expect: {s1: 51, s2: 20, s3: 9, s4: 2, s5: 7, s7: 17, s8: 16, x0: 1, x1: 18, x2: 1, x3: 32}
  - name: turns 61 to 63
    given: {u: [28, 0x800000000, 0x40000000208, 0x800000001000]}
    run: ctz u#2, 56, 52, ->sp; ctz u#3, 59, 57, ->a0; ctz u#4, 62, 62, ->a1
    expect: {sp: 43, a0: 8, a1: 14}
