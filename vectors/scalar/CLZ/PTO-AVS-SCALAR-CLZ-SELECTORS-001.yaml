id: PTO-AVS-SCALAR-CLZ-SELECTORS-001
summary: "CLZ: routing, own queue, aliasing, nowhere, every code"
instruction: CLZ
origin: avs fill, with the model's results
expect: {}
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
    run: "(clz t#1, 10, 60, ->t)*2"
    expect: {t: [2, 10, 0x900000000000080]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x80000000000]}
    run: clz t#4, 28, 19, ->t
    expect: {t: [3, 24, 25, 26]}
  - name: all from u#1
    given: {u: [0x10000]}
    run: "(clz u#1, 54, 38, ->u)*2"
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
  - name: discard codes
    given: {a0: 0x1004004000000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      clz a0, 57, 14, ->discard29
      clz a0, 57, 14, ->discard27
      clz a0, 57, 14, ->discard26
      clz a0, 57, 14, ->discard24
      clz a0, 57, 14, ->discard28
      clz a0, 57, 14, ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x400001, a0: 0x18080, a1: 0xc00000, a2: 0x200000000840, a3: 0x40000000000000, a4: 0x400000000, a5: 0x1000000004020000, a6: 0x20440, a7: 0x100000000, ra: 0x800000080000, s0: 0x400000100000008}
    run: |
      clz sp, 1, 3, ->s2
      clz a0, 4, 8, ->s3
      clz a1, 7, 13, ->s4
      clz a2, 10, 18, ->s5
      clz a3, 13, 23, ->s6
      clz a4, 16, 28, ->s7
      clz a5, 19, 33, ->s8
      clz a6, 22, 38, ->x0
      clz a7, 25, 43, ->x1
      clz ra, 28, 48, ->x2
      clz s0, 31, 53, ->x3
    expect: {s2: 3, s3: 4, s4: 13, s5: 16, s6: 23, s7: 9, s8: 25, x0: 38, x1: 35, x2: 28, x3: 16}
  - name: turns 11 to 21
    given: {s1: 0x800, s2: 0x1400000000, s3: 0x2080002000000000, s4: 0x1080000000000000, s5: 0x800000000000, s6: 0x44000, s7: 0x1000080000, s8: 0x800200000000000, x0: 0x4000100000000, x1: 0x100000000000, x2: 0x400102000}
    run: |
      clz s1, 34, 58, ->sp
      clz s2, 37, 63, ->a0
      clz s3, 40, 4, ->a1
      clz s4, 43, 9, ->a2
      clz s5, 46, 14, ->a3
      clz s6, 49, 19, ->a4
      clz s7, 52, 24, ->a5
      clz s8, 55, 29, ->a6
      clz x0, 58, 34, ->a7
      clz x1, 61, 39, ->ra
      clz x2, 0, 44, ->s0
    expect: {sp: 16, a0: 1, a1: 4, a2: 9, a3: 12, a4: 19, a5: 24, a6: 24, a7: 34, ra: 39, s0: 9}
  - name: turns 22 to 32
    given: {sp: 0x2800000, ra: 0x92000000, x3: 0x400000001002000, t: [0x2000000000, 0x3000000000, 0x100, 0x40000084], u: [0x2000000000000000, 0x2000000200002, 0x104008000000000, 0x1000000120000000]}
    run: |
      clz x3, 3, 49, ->s1
      clz sp, 6, 54, ->s2
      clz t#1, 9, 59, ->s3
      clz t#2, 12, 64, ->s4
      clz t#3, 15, 5, ->s5
      clz t#4, 18, 10, ->s6
      clz u#1, 21, 15, ->s7
      clz u#2, 24, 20, ->s8
      clz u#3, 27, 25, ->x0
      clz u#4, 30, 30, ->x1
      clz ra, 33, 35, ->x2
    expect: {s1: 27, s2: 34, s3: 30, s4: 38, s5: 5, s6: 10, s7: 15, s8: 20, x0: 1, x1: 27, x2: 35}
  - name: turns 33 to 43
    given: {s0: 0x100801000, s1: 0x9000040000, s2: 0x10000002, s3: 0x20000000000, s4: 0x40000, s5: 0x280800, s6: 0x40010000, s7: 0x841000000000, s8: 0x8010000020, x0: 0x800400000000, x1: 0xc0000800000}
    run: |
      clz s0, 36, 40, ->x3
      clz s1, 39, 45, ->sp
      clz s2, 42, 50, ->a0
      clz s3, 45, 55, ->a1
      clz s4, 48, 60, ->a2
      clz s5, 51, 1, ->a3
      clz s6, 54, 6, ->a4
      clz s7, 57, 11, ->a5
      clz s8, 60, 16, ->a6
      clz x0, 63, 21, ->a7
      clz x1, 2, 26, ->ra
    expect: {sp: 1, a0: 26, a1: 55, a2: 25, a3: 1, a4: 6, a5: 11, a6: 6, a7: 21, ra: 4, x3: 40}
  - name: turns 44 to 54
    given: {sp: 0x4001020, a0: 0x8001000000000, a1: 0x10000000000000, a2: 0x20000020080000, a3: 0x200000000000000, a4: 0x400000200, a5: 0x5000000000004, a6: 0x8000000000400020, a7: 0x10000000000000, x2: 0x241000000000, x3: 0x20000000000}
    run: |
      clz x2, 5, 31, ->s0
      clz x3, 8, 36, ->s1
      clz sp, 11, 41, ->s2
      clz a0, 14, 46, ->s3
      clz a1, 17, 51, ->s4
      clz a2, 20, 56, ->s5
      clz a3, 23, 61, ->s6
      clz a4, 26, 2, ->s7
      clz a5, 29, 7, ->s8
      clz a6, 32, 12, ->x0
      clz a7, 35, 17, ->x1
    expect: {s0: 31, s1: 2, s2: 25, s3: 8, s4: 15, s5: 22, s6: 26, s7: 2, s8: 7, x0: 12, x1: 17}
  - name: turns 55 to 63
    given: {ra: 0x800, t: [0x80400000100, 0x2000000000000008, 0x800c0000000, 0x2140000], u: [0x400000001000, 0x10000008000008, 0x800020000002000, 0x804004]}
    run: |
      clz ra, 38, 22, ->x2
      clz t#1, 41, 27, ->x3
      clz t#2, 44, 32, ->sp
      clz t#3, 47, 37, ->a0
      clz t#4, 50, 42, ->a1
      clz u#1, 53, 47, ->a2
      clz u#2, 56, 52, ->a3
      clz u#3, 59, 57, ->a4
      clz u#4, 62, 62, ->a5
    expect: {sp: 8, a0: 37, a1: 2, a2: 23, a3: 16, a4: 10, a5: 36, x2: 22, x3: 24}
