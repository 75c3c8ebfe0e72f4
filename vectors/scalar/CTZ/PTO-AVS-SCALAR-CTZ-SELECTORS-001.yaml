id: PTO-AVS-SCALAR-CTZ-SELECTORS-001
summary: "CTZ: routing, own queue, aliasing, nowhere, every code"
instruction: CTZ
origin: avs fill, with the model's results
expect: {}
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
    run: "(ctz t#1, 23, 49, ->t)*2"
    expect: {t: [41, 35, 0x400000000000000]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x80000000000000]}
    run: ctz t#4, 31, 1, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x2000060000000000]}
    run: "(ctz u#1, 47, 34, ->u)*2"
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
  - name: discard codes
    given: {a0: 0x4000000000000000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      ctz a0, 12, 31, ->discard24
      ctz a0, 12, 31, ->discard26
      ctz a0, 12, 31, ->discard25
      ctz a0, 12, 31, ->discard28
      ctz a0, 12, 31, ->discard29
      ctz a0, 12, 31, ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x1000000, a0: 0x8010000000, a1: 0x20110000, a2: 0x10000004010, a3: 0x4000000000000, a4: 0x2800000000000, a5: 0x4008000200000000, a6: 0x8001000000000004, a7: 0x1000000001, ra: 0x4000000000040, s0: 0x400000}
    run: |
      ctz sp, 1, 3, ->s2
      ctz a0, 4, 8, ->s3
      ctz a1, 7, 13, ->s4
      ctz a2, 10, 18, ->s5
      ctz a3, 13, 23, ->s6
      ctz a4, 16, 28, ->s7
      ctz a5, 19, 33, ->s8
      ctz a6, 22, 38, ->x0
      ctz a7, 25, 43, ->x1
      ctz ra, 28, 48, ->x2
      ctz s0, 31, 53, ->x3
    expect: {s2: 3, s3: 8, s4: 9, s5: 4, s6: 23, s7: 28, s8: 14, x0: 26, x1: 11, x2: 22, x3: 53}
  - name: turns 11 to 21
    given: {s1: 0x100000000000000, s2: 0x800000040000000, s3: 0x100000000800, s4: 0x2800, s5: 0x2000, s6: 0x2000200000000000, s7: 0x80000400000000, s8: 0x200000000a000000, x0: 0x40000400000, x1: 0x80002000000100, x2: 0x200004100000}
    run: |
      ctz s1, 34, 58, ->sp
      ctz s2, 37, 63, ->a0
      ctz s3, 40, 4, ->a1
      ctz s4, 43, 9, ->a2
      ctz s5, 46, 14, ->a3
      ctz s6, 49, 19, ->a4
      ctz s7, 52, 24, ->a5
      ctz s8, 55, 29, ->a6
      ctz x0, 58, 34, ->a7
      ctz x1, 61, 39, ->ra
      ctz x2, 0, 44, ->s0
    expect: {sp: 22, a0: 22, a1: 4, a2: 9, a3: 14, a4: 12, a5: 3, a6: 6, a7: 28, ra: 11, s0: 20}
  - name: turns 22 to 32
    given: {sp: 0x10000000020000, ra: 0x4000000000, x3: 0x100000000400002, t: [0x10000000000000, 0x300, 0x8000000, 0x400000008400], u: [0x4000000000004040, 0x2000090000, 0x4000, 0x400100000040]}
    run: |
      ctz x3, 3, 49, ->s1
      ctz sp, 6, 54, ->s2
      ctz t#1, 9, 59, ->s3
      ctz t#2, 12, 64, ->s4
      ctz t#3, 15, 5, ->s5
      ctz t#4, 18, 10, ->s6
      ctz u#1, 21, 15, ->s7
      ctz u#2, 24, 20, ->s8
      ctz u#3, 27, 25, ->x0
      ctz u#4, 30, 30, ->x1
      ctz ra, 33, 35, ->x2
    expect: {s1: 19, s2: 11, s3: 43, s4: 60, s5: 5, s6: 10, s7: 15, s8: 13, x0: 25, x1: 2, x2: 5}
  - name: turns 33 to 43
    given: {s0: 0x802002, s1: 0x100000000000, s2: 0x2000000000000, s3: 0x100100000020000, s4: 0x8000000002, s5: 0x820000008000, s6: 0x800400000100, s7: 0x4000000, s8: 8, x0: 0x81000000000, x1: 0x4000028000}
    run: |
      ctz s0, 36, 40, ->x3
      ctz s1, 39, 45, ->sp
      ctz s2, 42, 50, ->a0
      ctz s3, 45, 55, ->a1
      ctz s4, 48, 60, ->a2
      ctz s5, 51, 1, ->a3
      ctz s6, 54, 6, ->a4
      ctz s7, 57, 11, ->a5
      ctz s8, 60, 16, ->a6
      ctz x0, 63, 21, ->a7
      ctz x1, 2, 26, ->ra
    expect: {sp: 5, a0: 7, a1: 11, a2: 17, a3: 1, a4: 6, a5: 11, a6: 7, a7: 21, ra: 13, x3: 29}
  - name: turns 44 to 54
    given: {sp: 0x800000000200000, a0: 0x8000000040000000, a1: 0x2000020000000, a2: 0x10000000000, a3: 0x100000000, a4: 0x2000000000008, a5: 0x200000000000, a6: 0x100000000, a7: 0x1000000000400000, x2: 0x4000400, x3: 0x1000000000010}
    run: |
      ctz x2, 5, 31, ->s0
      ctz x3, 8, 36, ->s1
      ctz sp, 11, 41, ->s2
      ctz a0, 14, 46, ->s3
      ctz a1, 17, 51, ->s4
      ctz a2, 20, 56, ->s5
      ctz a3, 23, 61, ->s6
      ctz a4, 26, 2, ->s7
      ctz a5, 29, 7, ->s8
      ctz a6, 32, 12, ->x0
      ctz a7, 35, 17, ->x1
    expect: {s0: 5, s1: 36, s2: 10, s3: 16, s4: 12, s5: 20, s6: 9, s7: 2, s8: 7, x1: 17}
  - name: turns 55 to 63
    given: {ra: 0x40000000000004, t: [0x40180000000, 0x4000001000000200, 0x401000000020000, 0x80000040000], u: [0x4000000100010000, 0x800000000, 0x40000000208, 0x800000001000]}
    run: |
      ctz ra, 38, 22, ->x2
      ctz t#1, 41, 27, ->x3
      ctz t#2, 44, 32, ->sp
      ctz t#3, 47, 37, ->a0
      ctz t#4, 50, 42, ->a1
      ctz u#1, 53, 47, ->a2
      ctz u#2, 56, 52, ->a3
      ctz u#3, 59, 57, ->a4
      ctz u#4, 62, 62, ->a5
    expect: {sp: 18, a0: 1, a1: 32, a2: 9, a3: 43, a4: 8, a5: 14, x2: 16, x3: 1}
