id: PTO-AVS-AGU-HL-LHUI-ALIAS-001
summary: "HL.LHUI: routing, aliasing, nowhere, every code"
instruction: HL.LHUI
origin: avs fill, with the model's results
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
    given: {a0: -91, memory: {0x6ba: 2d6e}}
    run: hl.lhui [zero, 0x35d], ->a0
    expect: {a0: 0x6e2d}
  - name: RegDst is zero
    given: {a0: 0x462, memory: {0x454: 05b4}}
    run: hl.lhui [a0, -7], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x696, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x694: b543}}
    run: |
      hl.lhui [a0, -1], ->discard27
      hl.lhui [a0, -1], ->discard25
      hl.lhui [a0, -1], ->discard28
      hl.lhui [a0, -1], ->discard29
      hl.lhui [a0, -1], ->discard26
      hl.lhui [a0, -1], ->discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x86a, a0: 0x9e4, a1: 0x936, a2: 0xffffffffffc0085a, a3: 0x400892, a4: 0xa82, a5: 0x82e, a6: 0x99a, a7: 0x748, ra: 0x722, s0: 0x8e0, memory: {0x728: 8b89, 0x742: 878b, 0x810: 5fa8, 0x850: 7f62000000000000 6172, 0x86a: 0b4e, 0x892: fbb7, 0x8e2: cf05, 0x934: c99f, 0x994: 6179, 0x9e6: 49a8, 0xa9c: 9566}}
    run: |
      hl.lhui [zero, 0x428], ->s1
      hl.lhui [sp, 0], ->s2
      hl.lhui [a0, 1], ->s3
      hl.lhui [a1, -1], ->s4
      hl.lhui [a2, 0x1fffff], ->s5
      hl.lhui [a3, -0x200000], ->s6
      hl.lhui [a4, 13], ->s7
      hl.lhui [a5, -15], ->s8
      hl.lhui [a6, -3], ->x0
      hl.lhui [a7, -3], ->x1
      hl.lhui [ra, 3], ->x2
      hl.lhui [s0, 1], ->x3
    expect: {s1: 0x627f, s2: 0x4e0b, s3: 0xa849, s4: 0x9fc9, s5: 0x7261, s6: 0xb7fb, s7: 0x6695, s8: 0xa85f, x0: 0x7961, x1: 0x8b87, x2: 0x898b, x3: 0x5cf}
  - name: turns 12 to 23
    given: {s1: 0x988, s2: 0x44c, s3: 0x794, s4: 0x94e, s5: 0xa84, s6: 0x96c, s7: 0x650, s8: 0x6ac, x0: 0x72a, x1: 0x70c, x2: 0x4c6, x3: 0x52c, memory: {0x44e: 1b8e, 0x4ce: 9fdf, 0x52e: 8755, 0x644: 3545, 0x6b2: 5d85, 0x71c: 3153, 0x78c: 9d22, 0x964: 3ba0ef5a, 0x97c: b58d, 0xa94: 5370}}
    run: |
      hl.lhui [s1, -6], ->zero
      hl.lhui [s2, 1], ->sp
      hl.lhui [s3, -4], ->a0
      hl.lhui [s4, 12], ->a1
      hl.lhui [s5, 8], ->a2
      hl.lhui [s6, -4], ->a3
      hl.lhui [s7, -6], ->a4
      hl.lhui [s8, 3], ->a5
      hl.lhui [x0, -7], ->a6
      hl.lhui [x1, 8], ->a7
      hl.lhui [x2, 4], ->ra
      hl.lhui [x3, 1], ->s0
    expect: {sp: 0x8e1b, a0: 0x229d, a1: 0x5aef, a2: 0x7053, a3: 0xa03b, a4: 0x4535, a5: 0x855d, a6: 0x5331, a7: 0x5331, ra: 0xdf9f, s0: 0x5587}
  - name: turns 24 to 31
    given: {t: [0x628, 0x7ba, 0x6e2, 0x484], u: [0x6c4, 0x61a, 0xa5c, 0x7f6], memory: {0x49e: 8974, 0x61c: 45a9, 0x640: 0769, 0x6a6: 2d6e, 0x6f2: 9db8, 0x7ac: 01e7, 0x7f0: 812b, 0xa5e: e594}}
    run: |
      hl.lhui [t#1, 12], ->s1
      hl.lhui [t#2, -7], ->s2
      hl.lhui [t#3, 8], ->s3
      hl.lhui [t#4, 13], ->s4
      hl.lhui [u#1, -15], ->s5
      hl.lhui [u#2, 1], ->s6
      hl.lhui [u#3, 1], ->s7
      hl.lhui [u#4, -3], ->s8
    expect: {s1: 0x6907, s2: 0xe701, s3: 0xb89d, s4: 0x7489, s5: 0x6e2d, s6: 0xa945, s7: 0x94e5, s8: 0x2b81}
