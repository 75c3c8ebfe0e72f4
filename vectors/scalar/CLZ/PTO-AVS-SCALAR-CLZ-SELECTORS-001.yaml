id: PTO-AVS-SCALAR-CLZ-SELECTORS-001
summary: "CLZ: routing, own queue, aliasing, nowhere, every code"
instruction: CLZ
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x400810000000], u: [28, 29, 30, 31]}
    run: clz t#4, 5, 26, ->u
    expect: {u: [2, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x100040000]}
    run: clz u#4, 31, 22, ->t
    expect: {t: [20, 24, 25, 26]}
  - name: U to U
    given: {u: [0x401000000]}
    run: clz u#1, 38, 45, ->u
    expect: {u: [45, 0x401000000]}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x900000000000080]}
    run: clz t#1, 10, 60, ->t; clz t#1, 10, 60, ->t
    expect: {t: [2, 10, 0x900000000000080]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x80000000000]}
    run: clz t#4, 28, 19, ->t
    expect: {t: [3, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x10000]}
    run: clz u#1, 54, 38, ->u; clz u#1, 54, 38, ->u
    expect: {u: [24, 11, 0x10000]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x20000000000020]}
    run: clz u#4, 23, 29, ->u
    expect: {u: [29, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 64}
    run: clz x3, 4, 54, ->x3
    expect: {x3: 51}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: clz zero, 50, 26, ->a0
    expect: {a0: 26}
  - name: RegDst is zero
    given: {a0: 1}
    run: clz a0, 50, 31, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x1004004000000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      clz a0, 57, 14, ->discard29
      clz a0, 57, 14, ->discard27
      clz a0, 57, 14, ->discard26
      clz a0, 57, 14, ->discard24
      clz a0, 57, 14, ->discard28
      clz a0, 57, 14, ->discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x18080, a0: 0xc00000, a1: 0x200000000840, a2: 0x40000000000000, a3: 0x400000000, a4: 0x1000000004020000, a5: 0x20440, a6: 0x100000000, a7: 0x800000080000, ra: 0x400000100000008, s0: 0x800}
    run: |
      clz zero, 1, 3, ->s1
      clz sp, 4, 8, ->s2
      clz a0, 7, 13, ->s3
      clz a1, 10, 18, ->s4
      clz a2, 13, 23, ->s5
      clz a3, 16, 28, ->s6
      clz a4, 19, 33, ->s7
      clz a5, 22, 38, ->s8
      clz a6, 25, 43, ->x0
      clz a7, 28, 48, ->x1
      clz ra, 31, 53, ->x2
      clz s0, 34, 58, ->x3
    expect: {s1: 3, s2: 4, s3: 13, s4: 16, s5: 23, s6: 9, s7: 25, s8: 38, x0: 35, x1: 28, x2: 16, x3: 16}
  - name: turns 12 to 23
    given: {s1: 0x1400000000, s2: 0x2080002000000000, s3: 0x1080000000000000, s4: 0x800000000000, s5: 0x44000, s6: 0x1000080000, s7: 0x800200000000000, s8: 0x4000100000000, x0: 0x100000000000, x1: 0x400102000, x2: 0x400000001002000, x3: 0x2800000}
    run: |
      clz s1, 37, 63, ->zero
      clz s2, 40, 4, ->sp
      clz s3, 43, 9, ->a0
      clz s4, 46, 14, ->a1
      clz s5, 49, 19, ->a2
      clz s6, 52, 24, ->a3
      clz s7, 55, 29, ->a4
      clz s8, 58, 34, ->a5
      clz x0, 61, 39, ->a6
      clz x1, 0, 44, ->a7
      clz x2, 3, 49, ->ra
      clz x3, 6, 54, ->s0
    expect: {sp: 4, a0: 9, a1: 12, a2: 19, a3: 24, a4: 24, a5: 34, a6: 39, a7: 9, ra: 27, s0: 34}
  - name: turns 24 to 35
    given: {a6: 0x92000000, a7: 0x100801000, ra: 0x9000040000, s0: 0x10000002, t: [0x2000000000, 0x3000000000, 0x100, 0x40000084], u: [0x2000000000000000, 0x2000000200002, 0x104008000000000, 0x1000000120000000]}
    run: |
      clz t#1, 9, 59, ->s1
      clz t#2, 12, 64, ->s2
      clz t#3, 15, 5, ->s3
      clz t#4, 18, 10, ->s4
      clz u#1, 21, 15, ->s5
      clz u#2, 24, 20, ->s6
      clz u#3, 27, 25, ->s7
      clz u#4, 30, 30, ->s8
      clz a6, 33, 35, ->x0
      clz a7, 36, 40, ->x1
      clz ra, 39, 45, ->x2
      clz s0, 42, 50, ->x3
    expect: {s1: 30, s2: 38, s3: 5, s4: 10, s5: 15, s6: 20, s7: 1, s8: 27, x0: 35, x1: 40, x2: 1, x3: 26}
  - name: turns 36 to 47
    given: {s1: 0x20000000000, s2: 0x40000, s3: 0x280800, s4: 0x40010000, s5: 0x841000000000, s6: 0x8010000020, s7: 0x800400000000, s8: 0xc0000800000, x0: 0x241000000000, x1: 0x20000000000, x2: 0x4001020, x3: 0x8001000000000}
    run: |
      clz s1, 45, 55, ->zero
      clz s2, 48, 60, ->sp
      clz s3, 51, 1, ->a0
      clz s4, 54, 6, ->a1
      clz s5, 57, 11, ->a2
      clz s6, 60, 16, ->a3
      clz s7, 63, 21, ->a4
      clz s8, 2, 26, ->a5
      clz x0, 5, 31, ->a6
      clz x1, 8, 36, ->a7
      clz x2, 11, 41, ->ra
      clz x3, 14, 46, ->s0
    expect: {sp: 25, a0: 1, a1: 6, a2: 11, a3: 6, a4: 21, a5: 4, a6: 31, a7: 2, ra: 25, s0: 8}
  - name: turns 48 to 60
    given: {sp: 0x20000020080000, a0: 0x200000000000000, a1: 0x400000200, a2: 0x5000000000004, a3: 0x8000000000400020, a4: 0x10000000000000, a5: 0x800, t: [0x80400000100, 0x2000000000000008, 0x800c0000000, 0x2140000], u: [0x400000001000]}
    run: |
      clz zero, 17, 51, ->s1
      clz sp, 20, 56, ->s2
      clz a0, 23, 61, ->s3
      clz a1, 26, 2, ->s4
      clz a2, 29, 7, ->s5
      clz a3, 32, 12, ->s6
      clz a4, 35, 17, ->s7
      clz a5, 38, 22, ->s8
      clz t#1, 41, 27, ->x0
      clz t#2, 44, 32, ->x1
      clz t#3, 47, 37, ->x2
      clz t#4, 50, 42, ->x3
      clz u#1, 53, 47, ->zero
    expect: {s1: 51, s2: 22, s3: 26, s4: 2, s5: 7, s6: 12, s7: 17, s8: 22, x0: 24, x1: 8, x2: 37, x3: 2}
  - name: turns 61 to 63
    given: {u: [28, 0x10000008000008, 0x800020000002000, 0x804004]}
    run: clz u#2, 56, 52, ->sp; clz u#3, 59, 57, ->a0; clz u#4, 62, 62, ->a1
    expect: {sp: 16, a0: 10, a1: 36}
