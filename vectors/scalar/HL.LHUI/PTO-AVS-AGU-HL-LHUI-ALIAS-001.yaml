id: PTO-AVS-AGU-HL-LHUI-ALIAS-001
summary: "HL.LHUI: routing, aliasing, nowhere, every code"
instruction: HL.LHUI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x564], u: [28, 29, 30, 31], memory: {0x578: 93e1}}
    run: hl.lhui [t#4, 10], ->u
    expect: {u: [0xe193, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x50c], memory: {0x522: d7ce}}
    run: hl.lhui [u#4, 11], ->t
    expect: {t: [0xced7, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4bc], memory: {0x4ac: 6321}}
    run: hl.lhui [u#1, -8], ->u
    expect: {u: [0x2163, 0x4bc]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xa92, memory: {0xa82: c115}}
    run: hl.lhui [x3, -8], ->x3
    expect: {x3: 0x15c1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xa: 2d6e}}
    run: hl.lhui [zero, 5], ->a0
    expect: {a0: 0x6e2d}
  - name: RegDst is zero
    given: {a0: 0x79a, memory: {0x796: e769}}
    run: hl.lhui [a0, -2], ->zero
  - name: discard codes
    given: {a0: 0x696, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x694: b543}}
    run: |
      hl.lhui [a0, -1], ->discard29
      hl.lhui [a0, -1], ->discard26
      hl.lhui [a0, -1], ->discard28
      hl.lhui [a0, -1], ->discard25
      hl.lhui [a0, -1], ->discard24
      hl.lhui [a0, -1], ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x862, a0: 0x9e6, a1: 0x932, a2: 0x85a, a3: 0xffffffffffc00894, a4: 0x400a9c, a5: 0x82e, a6: 0x99a, a7: 0x748, ra: 0x722, s0: 0x8e0, memory: {0x728: 8b89, 0x742: 878b, 0x810: 5fa8, 0x850: 0b4e000000000000 6172, 0x892: fbb7, 0x8e2: cf05, 0x934: c99f, 0x994: 6179, 0x9e6: 49a8, 0xa9c: 9566}}
    run: |
      hl.lhui [sp, -9], ->s2
      hl.lhui [a0, 0], ->s3
      hl.lhui [a1, 1], ->s4
      hl.lhui [a2, -1], ->s5
      hl.lhui [a3, 0x1fffff], ->s6
      hl.lhui [a4, -0x200000], ->s7
      hl.lhui [a5, -15], ->s8
      hl.lhui [a6, -3], ->x0
      hl.lhui [a7, -3], ->x1
      hl.lhui [ra, 3], ->x2
      hl.lhui [s0, 1], ->x3
    expect: {s2: 0x4e0b, s3: 0xa849, s4: 0x9fc9, s5: 0x7261, s6: 0xb7fb, s7: 0x6695, s8: 0xa85f, x0: 0x7961, x1: 0x8b87, x2: 0x898b, x3: 0x5cf}
  - name: turns 11 to 21
    given: {s1: 0x988, s2: 0x44c, s3: 0x794, s4: 0x94e, s5: 0xa84, s6: 0x96c, s7: 0x650, s8: 0x6ac, x0: 0x72a, x1: 0x70c, x2: 0x4c6, memory: {0x44e: 1b8e, 0x4ce: 9fdf, 0x644: 3545, 0x6b2: 5d85, 0x71c: 3153, 0x78c: 9d22, 0x964: 3ba0ef5a, 0x97c: b58d, 0xa94: 5370}}
    run: |
      hl.lhui [s1, -6], ->sp
      hl.lhui [s2, 1], ->a0
      hl.lhui [s3, -4], ->a1
      hl.lhui [s4, 12], ->a2
      hl.lhui [s5, 8], ->a3
      hl.lhui [s6, -4], ->a4
      hl.lhui [s7, -6], ->a5
      hl.lhui [s8, 3], ->a6
      hl.lhui [x0, -7], ->a7
      hl.lhui [x1, 8], ->ra
      hl.lhui [x2, 4], ->s0
    expect: {sp: 0x8db5, a0: 0x8e1b, a1: 0x229d, a2: 0x5aef, a3: 0x7053, a4: 0xa03b, a5: 0x4535, a6: 0x855d, a7: 0x5331, ra: 0x5331, s0: 0xdf9f}
  - name: turns 22 to 31
    given: {sp: 0x628, x3: 0x52c, t: [0x7ba, 0x6e2, 0x484, 0x6c4], u: [0x61a, 0xa5c, 0x7f6, 0x7c0], memory: {0x49e: 8974, 0x52e: 8755, 0x61c: 45a9, 0x640: 0769, 0x6a6: 2d6e, 0x6f2: 9db8, 0x7ac: 01e7, 0x7b8: 2d55, 0x7f0: 812b, 0xa5e: e594}}
    run: |
      hl.lhui [x3, 1], ->s1
      hl.lhui [sp, 12], ->s2
      hl.lhui [t#1, -7], ->s3
      hl.lhui [t#2, 8], ->s4
      hl.lhui [t#3, 13], ->s5
      hl.lhui [t#4, -15], ->s6
      hl.lhui [u#1, 1], ->s7
      hl.lhui [u#2, 1], ->s8
      hl.lhui [u#3, -3], ->x0
      hl.lhui [u#4, -4], ->x1
    expect: {s1: 0x5587, s2: 0x6907, s3: 0xe701, s4: 0xb89d, s5: 0x7489, s6: 0x6e2d, s7: 0xa945, s8: 0x94e5, x0: 0x2b81, x1: 0x552d}
