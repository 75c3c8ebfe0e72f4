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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x66a, memory: {0x672: ffb44d4f}}
    run: hl.lhip.u [x3, 8], ->x3, a0
    expect: {a0: 0x4f4d, x3: 0xffffffffffffb4ff}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x682, memory: {0x680: 1522499a}}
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
    given: {a0: -91, a1: -91, memory: {0x898: 9bfc9b68}}
    run: hl.lhip.u [zero, 0x898], ->a0, a1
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
      hl.lhip.u [a0, 11], ->discard25, discard29
      hl.lhip.u [a0, 11], ->discard27, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x7c4, a0: 0x739, a1: 0x991, a2: 0xffffffffffff0775, a3: 0x10a00, a4: 0x829, a5: 0x617, memory: {0x624: 4f2d4312, 0x69a: cf8f2f3f, 0x73a: bf8a79c0, 0x774: 7b8cc7a2, 0x7c4: 094195f5, 0x828: c3a84b61, 0x990: 674f15a4, 0xa00: dde53193}}
    run: |
      hl.lhip.u [zero, 0x69a], ->a6, s5
      hl.lhip.u [sp, 0], ->a7, s6
      hl.lhip.u [a0, 1], ->ra, s7
      hl.lhip.u [a1, -1], ->s0, s8
      hl.lhip.u [a2, 0xffff], ->s1, x0
      hl.lhip.u [a3, -0x10000], ->s2, x1
      hl.lhip.u [a4, -1], ->s3, x2
      hl.lhip.u [a5, 13], ->s4, x3
    expect: {a6: 0xffffffffffff8fcf, a7: 0x4109, ra: 0xffffffffffff8abf, s0: 0x4f67, s1: 0xffffffffffff8c7b, s2: 0xffffffffffffe5dd, s3: 0xffffffffffffa8c3, s4: 0x2d4f, s5: 0x3f2f, s6: 0xfffffffffffff595, s7: 0xffffffffffffc079, s8: 0xffffffffffffa415, x0: 0xffffffffffffa2c7, x1: 0xffffffffffff9331, x2: 0x614b, x3: 0x1243}
  - name: turns 8 to 15
    given: {a6: 0x696, a7: 0x84a, ra: 0x45c, s0: 0x8cb, s1: 0x6a3, s2: 0x4f4, s3: 0x7e9, s4: 0x8aa, memory: {0x458: 57e58940, 0x4fc: 535c7967, 0x69a: 2b6361c40000c9e9 ad2d, 0x7da: b58ea9ea, 0x854: 2fd6a33d, 0x8a0: b569a34a, 0x8c4: 694b895b}}
    run: |
      hl.lhip.u [a6, 4], ->s5, zero
      hl.lhip.u [a7, 10], ->s6, sp
      hl.lhip.u [ra, -4], ->s7, a0
      hl.lhip.u [s0, -7], ->s8, a1
      hl.lhip.u [s1, -3], ->x0, a2
      hl.lhip.u [s2, 8], ->x1, a3
      hl.lhip.u [s3, -15], ->x2, a4
      hl.lhip.u [s4, -10], ->x3, a5
    expect: {sp: 0x3da3, a0: 0x4089, a1: 0x5b89, a2: 0x2dad, a3: 0x6779, a4: 0xffffffffffffeaa9, a5: 0x4aa3, s5: 0x632b, s6: 0xffffffffffffd62f, s7: 0xffffffffffffe557, s8: 0x4b69, x0: 0xffffffffffffe9c9, x1: 0x5c53, x2: 0xffffffffffff8eb5, x3: 0x69b5}
  - name: turns 16 to 23
    given: {s5: 0x501, s6: 0x98d, s7: 0x768, s8: 0x83e, x0: 0x6fe, x1: 0x4e4, x2: 0x8ca, x3: 0x8a8, memory: {0x4de: 7f3a1508, 0x4f2: 6dd69375, 0x6fc: 89f4d923, 0x762: 037c9529, 0x846: dba42be2, 0x8b4: 359d81ff, 0x8d6: 07340166, 0x992: 251da528}}
    run: |
      hl.lhip.u [s5, -15], ->zero, a6
      hl.lhip.u [s6, 5], ->sp, a7
      hl.lhip.u [s7, -6], ->a0, ra
      hl.lhip.u [s8, 8], ->a1, s0
      hl.lhip.u [x0, -2], ->a2, s1
      hl.lhip.u [x1, -6], ->a3, s2
      hl.lhip.u [x2, 12], ->a4, s3
      hl.lhip.u [x3, 12], ->a5, s4
    expect: {sp: 0x1d25, a0: 0x7c03, a1: 0xffffffffffffa4db, a2: 0xfffffffffffff489, a3: 0x3a7f, a4: 0x3407, a5: 0xffffffffffff9d35, a6: 0x7593, a7: 0x28a5, ra: 0x2995, s0: 0xffffffffffffe22b, s1: 0x23d9, s2: 0x815, s3: 0x6601, s4: -127}
  - name: turns 24 to 31
    given: {t: [0xa3f, 0x5b8, 0xa5c, 0x4c6], u: [0x519, 0x823, 0x536, 0x459], memory: {0x45a: fd0641c1, 0x4cc: e791335c, 0x518: e389d7be, 0x532: 09f53d4e, 0x5ac: f176adc4, 0x816: 2583fbe0, 0xa42: 4f9c530e, 0xa50: 932cbde2}}
    run: |
      hl.lhip.u [t#1, 3], ->a6, s5
      hl.lhip.u [t#2, -12], ->a7, s6
      hl.lhip.u [t#3, -12], ->ra, s7
      hl.lhip.u [t#4, 6], ->s0, s8
      hl.lhip.u [u#1, -1], ->s1, x0
      hl.lhip.u [u#2, -13], ->s2, x1
      hl.lhip.u [u#3, -4], ->s3, x2
      hl.lhip.u [u#4, 1], ->s4, x3
    expect: {a6: 0xffffffffffff9c4f, a7: 0x76f1, ra: 0x2c93, s0: 0xffffffffffff91e7, s1: 0xffffffffffff89e3, s2: 0xffffffffffff8325, s3: 0xfffffffffffff509, s4: 0x6fd, s5: 0xe53, s6: 0xffffffffffffc4ad, s7: 0xffffffffffffe2bd, s8: 0x5c33, x0: 0xffffffffffffbed7, x1: 0xffffffffffffe0fb, x2: 0x4e3d, x3: 0xffffffffffffc141}
