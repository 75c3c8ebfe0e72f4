id: PTO-AVS-AGU-LHUI-U-ALIAS-001
summary: "LHUI.U: routing, aliasing, nowhere, every code"
instruction: LHUI.U
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x8d9], u: [28, 29, 30, 31], memory: {0x8d6: 4d19}}
    run: lhui.u [t#4, -3], ->u
    expect: {u: [0x194d, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x9ef], memory: {0x9e0: fb9b}}
    run: lhui.u [u#4, -15], ->t
    expect: {t: [0x9bfb, 24, 25, 26]}
  - name: U to U
    given: {u: [0x76b], memory: {0x774: e9c0}}
    run: lhui.u [u#1, 9], ->u
    expect: {u: [0xc0e9, 0x76b]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x4e1, memory: {0x4d6: 11c1}}
    run: lhui.u [x3, -11], ->x3
    expect: {x3: 0xc111}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x18: 4fde}}
    run: lhui.u [zero, 24], ->a0
    expect: {a0: 0xde4f}
  - name: RegDst is zero
    given: {a0: 0x8f1, memory: {0x8ea: 05d0}}
    run: lhui.u [a0, -7], ->zero
  - name: discard codes
    given: {a0: 0x6cf, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6c2: 6598}}
    run: |
      lhui.u [a0, -13], ->discard25
      lhui.u [a0, -13], ->discard27
      lhui.u [a0, -13], ->discard28
      lhui.u [a0, -13], ->discard24
      lhui.u [a0, -13], ->discard26
      lhui.u [a0, -13], ->discard29
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x84d, a0: 0x74a, a1: 0x7c7, a2: 0x833, a3: 0xfffffffffffffdeb, a4: 0x1174, a5: 0x8a6, a6: 0x8ff, a7: 0x735, ra: 0x715, s0: 0x475, memory: {0x47a: 1bee, 0x5ea: 9d7c, 0x71e: b387, 0x744: 6da4000000001fb0, 0x7c8: 5528, 0x832: f507, 0x84e: 0f4a, 0x89a: 6b01, 0x908: 9f45, 0x974: e9b9}}
    run: |
      lhui.u [sp, 1], ->s2
      lhui.u [a0, 0], ->s3
      lhui.u [a1, 1], ->s4
      lhui.u [a2, -1], ->s5
      lhui.u [a3, 0x7ff], ->s6
      lhui.u [a4, -0x800], ->s7
      lhui.u [a5, -12], ->s8
      lhui.u [a6, 9], ->x0
      lhui.u [a7, 15], ->x1
      lhui.u [ra, 9], ->x2
      lhui.u [s0, 5], ->x3
    expect: {s2: 0x4a0f, s3: 0xb01f, s4: 0x2855, s5: 0x7f5, s6: 0x7c9d, s7: 0xb9e9, s8: 0x16b, x0: 0x459f, x1: 0xa46d, x2: 0x87b3, x3: 0xee1b}
  - name: turns 11 to 21
    given: {s1: 0x7c2, s2: 0x458, s3: 0x775, s4: 0x6b2, s5: 0x89f, s6: 0x90b, s7: 0x985, s8: 0x515, x0: 0x452, x1: 0x51a, x2: 0x855, memory: {0x444: 5963, 0x456: 2925, 0x520: 55660000d7f2, 0x6be: 7519, 0x77a: 83d6, 0x7c4: 3b55, 0x84c: 5f2a, 0x8a6: 9976, 0x916: d38d, 0x98c: abe8}}
    run: |
      lhui.u [s1, 2], ->sp
      lhui.u [s2, -2], ->a0
      lhui.u [s3, 5], ->a1
      lhui.u [s4, 12], ->a2
      lhui.u [s5, 7], ->a3
      lhui.u [s6, 11], ->a4
      lhui.u [s7, 7], ->a5
      lhui.u [s8, 11], ->a6
      lhui.u [x0, -14], ->a7
      lhui.u [x1, 10], ->ra
      lhui.u [x2, -9], ->s0
    expect: {sp: 0x553b, a0: 0x2529, a1: 0xd683, a2: 0x1975, a3: 0x7699, a4: 0x8dd3, a5: 0xe8ab, a6: 0x6655, a7: 0x6359, ra: 0xf2d7, s0: 0x2a5f}
  - name: turns 22 to 31
    given: {sp: 0x66e, x3: 0x828, t: [0xaad, 0x548, 0x4aa, 0x71b], u: [0x757, 0x985, 0x867, 0xa8c], memory: {0x49c: 69c2, 0x550: eb11, 0x662: 4f86, 0x722: 853f, 0x74a: 8548, 0x81a: 5546, 0x860: 8d8c, 0x97e: c582, 0xa88: 350e, 0xaaa: bdc7}}
    run: |
      lhui.u [x3, -14], ->s1
      lhui.u [sp, -12], ->s2
      lhui.u [t#1, -3], ->s3
      lhui.u [t#2, 8], ->s4
      lhui.u [t#3, -14], ->s5
      lhui.u [t#4, 7], ->s6
      lhui.u [u#1, -13], ->s7
      lhui.u [u#2, -7], ->s8
      lhui.u [u#3, -7], ->x0
      lhui.u [u#4, -4], ->x1
    expect: {s1: 0x4655, s2: 0x864f, s3: 0xc7bd, s4: 0x11eb, s5: 0xc269, s6: 0x3f85, s7: 0x4885, s8: 0x82c5, x0: 0x8c8d, x1: 0xe35}
