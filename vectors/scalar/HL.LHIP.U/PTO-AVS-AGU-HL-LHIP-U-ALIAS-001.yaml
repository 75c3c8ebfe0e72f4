id: PTO-AVS-AGU-HL-LHIP-U-ALIAS-001
summary: "HL.LHIP.U: routing, aliasing, nowhere, every code"
instruction: HL.LHIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa75], u: [28, 29, 30, 31], memory: {0xa7c: 058eb31a}}
    run: hl.lhip.u [t#4, 7], ->u, t
    expect: {t: [0x1ab3, 24, 25, 26], u: [0xffffffffffff8e05, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x91b], memory: {0x92a: c50da1a1}}
    run: hl.lhip.u [u#4, 15], ->t, u
    expect: {t: [0xdc5, 24, 25, 26], u: [0xffffffffffffa1a1, 28, 29, 30]}
  - name: U to U
    given: {u: [0x782], memory: {0x784: 0b3b311a}}
    run: hl.lhip.u [u#1, 2], ->u, u
    expect: {u: [0x1a31, 0x3b0b, 0x782]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x66a, memory: {0x672: ffb44d4f}}
    run: hl.lhip.u [x3, 8], ->x3, a0
    expect: {a0: 0x4f4d, x3: 0xffffffffffffb4ff}
  - name: RegDst1 is SrcL
    given: {x3: 0x682, memory: {0x680: 1522499a}}
    run: hl.lhip.u [x3, -2], ->a0, x3
    expect: {a0: 0x2215, x3: 0xffffffffffff9a49}
  - name: both results to one register
    given: {a0: 0x825, x3: -91, memory: {0x81a: 5d907fd3}}
    run: hl.lhip.u [a0, -11], ->x3, x3
    expect: {x3: 0xffffffffffffd37f}
  - name: both results to one queue
    given: {a0: 0x727, memory: {0x732: c3b9d984}}
    run: hl.lhip.u [a0, 11], ->t, t
    expect: {t: [0xffffffffffff84d9, 0xffffffffffffb9c3]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x12: 9bfc9b68}}
    run: hl.lhip.u [zero, 18], ->a0, a1
    expect: {a0: 0xfffffffffffffc9b, a1: 0x689b}
  - name: RegDst0 is zero
    given: {a0: 0x9e2, a1: -91, memory: {0x9d8: c1072724}}
    run: hl.lhip.u [a0, -10], ->zero, a1
    expect: {a1: 0x2427}
  - name: RegDst1 is zero
    given: {a0: 0x486, a1: -91, memory: {0x484: 45b0ad68}}
    run: hl.lhip.u [a0, -2], ->a1, zero
    expect: {a1: 0xffffffffffffb045}
  - name: discard codes
    given: {a0: 0x4a3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4ae: b9da516c}}
    run: |
      hl.lhip.u [a0, 11], ->discard26, discard28
      hl.lhip.u [a0, 11], ->discard29, discard26
      hl.lhip.u [a0, 11], ->discard25, discard29
      hl.lhip.u [a0, 11], ->discard24, discard25
      hl.lhip.u [a0, 11], ->discard27, discard24
      hl.lhip.u [a0, 11], ->discard28, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x69b, a0: 0x490, a1: 0x5bb, a2: 0x52b, a3: 0xffffffffffff050b, a4: 0x10828, a5: 0x617, memory: {0x490: 95f5374c, 0x50a: dde53193, 0x52a: 77d8d14f, 0x5bc: 79c0f96b, 0x624: 4f2d4312, 0x69a: 2f3f21ce, 0x828: c3a84b61}}
    run: |
      hl.lhip.u [sp, -1], ->a7, s6
      hl.lhip.u [a0, 0], ->ra, s7
      hl.lhip.u [a1, 1], ->s0, s8
      hl.lhip.u [a2, -1], ->s1, x0
      hl.lhip.u [a3, 0xffff], ->s2, x1
      hl.lhip.u [a4, -0x10000], ->s3, x2
      hl.lhip.u [a5, 13], ->s4, x3
    expect: {a7: 0x3f2f, ra: 0xfffffffffffff595, s0: 0xffffffffffffc079, s1: 0xffffffffffffd877, s2: 0xffffffffffffe5dd, s3: 0xffffffffffffa8c3, s4: 0x2d4f, s6: 0xffffffffffffce21, s7: 0x4c37, s8: 0x6bf9, x0: 0x4fd1, x1: 0xffffffffffff9331, x2: 0x614b, x3: 0x1243}
  - name: turns 7 to 13
    given: {a6: 0x696, a7: 0x84a, ra: 0x45c, s0: 0x8cb, s1: 0x6a3, s2: 0x4f4, s3: 0x7e9, memory: {0x458: 57e58940, 0x4fc: 535c7967, 0x69a: 2b6361c40000c9e9 ad2d, 0x7da: b58ea9ea, 0x854: 2fd6a33d, 0x8c4: 694b895b}}
    run: |
      hl.lhip.u [a6, 4], ->s5, sp
      hl.lhip.u [a7, 10], ->s6, a0
      hl.lhip.u [ra, -4], ->s7, a1
      hl.lhip.u [s0, -7], ->s8, a2
      hl.lhip.u [s1, -3], ->x0, a3
      hl.lhip.u [s2, 8], ->x1, a4
      hl.lhip.u [s3, -15], ->x2, a5
    expect: {sp: 0xffffffffffffc461, a0: 0x3da3, a1: 0x4089, a2: 0x5b89, a3: 0x2dad, a4: 0x6779, a5: 0xffffffffffffeaa9, s5: 0x632b, s6: 0xffffffffffffd62f, s7: 0xffffffffffffe557, s8: 0x4b69, x0: 0xffffffffffffe9c9, x1: 0x5c53, x2: 0xffffffffffff8eb5}
  - name: turns 14 to 20
    given: {s4: 0x8aa, s5: 0x501, s6: 0x98d, s7: 0x768, s8: 0x83e, x0: 0x6fe, x1: 0x4e4, memory: {0x4de: 7f3a1508, 0x4f2: 6dd69375, 0x6fc: 89f4d923, 0x762: 037c9529, 0x846: dba42be2, 0x8a0: b569a34a, 0x992: 251da528}}
    run: |
      hl.lhip.u [s4, -10], ->x3, a6
      hl.lhip.u [s5, -15], ->sp, a7
      hl.lhip.u [s6, 5], ->a0, ra
      hl.lhip.u [s7, -6], ->a1, s0
      hl.lhip.u [s8, 8], ->a2, s1
      hl.lhip.u [x0, -2], ->a3, s2
      hl.lhip.u [x1, -6], ->a4, s3
    expect: {sp: 0xffffffffffffd66d, a0: 0x1d25, a1: 0x7c03, a2: 0xffffffffffffa4db, a3: 0xfffffffffffff489, a4: 0x3a7f, a6: 0x4aa3, a7: 0x7593, ra: 0x28a5, s0: 0x2995, s1: 0xffffffffffffe22b, s2: 0x23d9, s3: 0x815, x3: 0x69b5}
  - name: turns 21 to 27
    given: {sp: 0xa3f, x2: 0x8ca, x3: 0x8a8, t: [0x5b8, 0xa5c, 0x4c6, 0x519], memory: {0x4cc: e791335c, 0x518: e389d7be, 0x5ac: f176adc4, 0x8b4: 359d81ff, 0x8d6: 07340166, 0xa42: 4f9c530e, 0xa50: 932cbde2}}
    run: |
      hl.lhip.u [x2, 12], ->a5, s4
      hl.lhip.u [x3, 12], ->a6, s5
      hl.lhip.u [sp, 3], ->a7, s6
      hl.lhip.u [t#1, -12], ->ra, s7
      hl.lhip.u [t#2, -12], ->s0, s8
      hl.lhip.u [t#3, 6], ->s1, x0
      hl.lhip.u [t#4, -1], ->s2, x1
    expect: {a5: 0x3407, a6: 0xffffffffffff9d35, a7: 0xffffffffffff9c4f, ra: 0x76f1, s0: 0x2c93, s1: 0xffffffffffff91e7, s2: 0xffffffffffff89e3, s4: 0x6601, s5: -127, s6: 0xe53, s7: 0xffffffffffffc4ad, s8: 0xffffffffffffe2bd, x0: 0x5c33, x1: 0xffffffffffffbed7}
  - name: turns 28 to 31
    given: {u: [0x823, 0x536, 0x459, 0x934], memory: {0x45a: fd0641c1, 0x532: 09f53d4e, 0x816: 2583fbe0, 0x938: 1dc17f9d}}
    run: hl.lhip.u [u#1, -13], ->s3, x2; hl.lhip.u [u#2, -4], ->s4, x3; hl.lhip.u [u#3, 1], ->s5, sp; hl.lhip.u [u#4, 4], ->s6, a0
    expect: {sp: 0xffffffffffffc141, a0: 0xffffffffffff9d7f, s3: 0xffffffffffff8325, s4: 0xfffffffffffff509, s5: 0x6fd, s6: 0xffffffffffffc11d, x2: 0xffffffffffffe0fb, x3: 0x4e3d}
