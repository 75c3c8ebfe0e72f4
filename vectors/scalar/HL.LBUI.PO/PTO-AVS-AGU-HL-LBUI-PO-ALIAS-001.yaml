id: PTO-AVS-AGU-HL-LBUI-PO-ALIAS-001
summary: "HL.LBUI.PO: routing, aliasing, nowhere, every code"
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x732], u: [28, 29, 30, 31], memory: {0x732: 71}}
    run: hl.lbui.po [t#4, -14], ->u, t
    expect: {t: [0x724, 24, 25, 26], u: [113, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x961], memory: {0x961: 81}}
    run: hl.lbui.po [u#4, 6], ->t, u
    expect: {t: [0x81, 24, 25, 26], u: [0x967, 28, 29, 30]}
  - name: U to U
    given: {u: [0xa9f], memory: {0xa9f: 57}}
    run: hl.lbui.po [u#1, -14], ->u, u
    expect: {u: [0xa91, 87, 0xa9f]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x482, memory: {0x482: 7d}}
    run: hl.lbui.po [x3, 14], ->x3, a0
    expect: {a0: 0x490, x3: 125}
  - name: RegDst1 is SrcL
    given: {x3: 0xa16, memory: {0xa16: db}}
    run: hl.lbui.po [x3, 1], ->a0, x3
    expect: {a0: 0xdb, x3: 0xa17}
  - name: both results to one register
    given: {a0: 0x9d9, x3: -91, memory: {0x9d9: 0f}}
    run: hl.lbui.po [a0, -5], ->x3, x3
    expect: {x3: 0x9d4}
  - name: both results to one queue
    given: {a0: 0x64b, memory: {0x64b: 15}}
    run: hl.lbui.po [a0, 5], ->t, t
    expect: {t: [0x650, 21]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0xabb, a1: -91, memory: {0xabb: a5}}
    run: hl.lbui.po [a0, 2], ->zero, a1
    expect: {a1: 0xabd}
  - name: RegDst1 is zero
    given: {a0: 0x98d, a1: -91, memory: {0x98d: fb}}
    run: hl.lbui.po [a0, -12], ->a1, zero
    expect: {a1: 0xfb}
  - name: discard codes
    given: {a0: 0xaad, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaad: 0b}}
    run: |
      hl.lbui.po [a0, 14], ->discard28, discard27
      hl.lbui.po [a0, 14], ->discard29, discard28
      hl.lbui.po [a0, 14], ->discard25, discard29
      hl.lbui.po [a0, 14], ->discard24, discard25
      hl.lbui.po [a0, 14], ->discard26, discard24
      hl.lbui.po [a0, 14], ->discard27, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xa97, a0: 0x51a, a1: 0x995, a2: 0x4ba, a3: 0x90d, a4: 0x55b, a5: 0x75d, memory: {0x4ba: 69, 0x51a: d9, 0x55b: 15, 0x75d: b9, 0x90d: 51, 0x995: a1, 0xa97: 83}}
    run: |
      hl.lbui.po [sp, -7], ->a7, s6
      hl.lbui.po [a0, 0], ->ra, s7
      hl.lbui.po [a1, 1], ->s0, s8
      hl.lbui.po [a2, -1], ->s1, x0
      hl.lbui.po [a3, 0xffff], ->s2, x1
      hl.lbui.po [a4, -0x10000], ->s3, x2
      hl.lbui.po [a5, 9], ->s4, x3
    expect: {a7: 0x83, ra: 0xd9, s0: 0xa1, s1: 105, s2: 81, s3: 21, s4: 0xb9, s6: 0xa90, s7: 0x51a, s8: 0x996, x0: 0x4b9, x1: 0x1090c, x2: 0xffffffffffff055b, x3: 0x766}
  - name: turns 7 to 13
    given: {a6: 0x9a5, a7: 0x96a, ra: 0x465, s0: 0x8ef, s1: 0x592, s2: 0x639, s3: 0x6cd, memory: {0x465: 6b, 0x592: e1, 0x639: d9, 0x6cd: 47, 0x8ef: eb, 0x96a: bf, 0x9a5: d1}}
    run: |
      hl.lbui.po [a6, -14], ->s5, sp
      hl.lbui.po [a7, 2], ->s6, a0
      hl.lbui.po [ra, -5], ->s7, a1
      hl.lbui.po [s0, 14], ->s8, a2
      hl.lbui.po [s1, -4], ->x0, a3
      hl.lbui.po [s2, -15], ->x1, a4
      hl.lbui.po [s3, -3], ->x2, a5
    expect: {sp: 0x997, a0: 0x96c, a1: 0x460, a2: 0x8fd, a3: 0x58e, a4: 0x62a, a5: 0x6ca, s5: 0xd1, s6: 0xbf, s7: 107, s8: 0xeb, x0: 0xe1, x1: 0xd9, x2: 71}
  - name: turns 14 to 20
    given: {s4: 0x938, s5: 0x5d4, s6: 0x95c, s7: 0x9c0, s8: 0xad0, x0: 0x45a, x1: 0xad7, memory: {0x45a: 55, 0x5d4: 5d, 0x938: f5, 0x95c: 3f, 0x9c0: 05, 0xad0: a50000000000009d}}
    run: |
      hl.lbui.po [s4, 12], ->x3, a6
      hl.lbui.po [s5, -15], ->sp, a7
      hl.lbui.po [s6, 10], ->a0, ra
      hl.lbui.po [s7, -6], ->a1, s0
      hl.lbui.po [s8, -1], ->a2, s1
      hl.lbui.po [x0, 12], ->a3, s2
      hl.lbui.po [x1, 11], ->a4, s3
    expect: {sp: 93, a0: 63, a1: 5, a2: 0xa5, a3: 85, a4: 0x9d, a6: 0x944, a7: 0x5c5, ra: 0x966, s0: 0x9ba, s1: 0xacf, s2: 0x466, s3: 0xae2, x3: 0xf5}
  - name: turns 21 to 27
    given: {sp: 0x882, x2: 0x511, x3: 0x6e3, t: [0x66f, 0x7f4, 0xa01, 0x5a0], memory: {0x511: 9d, 0x5a0: 5f, 0x66f: 2f, 0x6e3: 73, 0x7f4: dd, 0x882: 0f, 0xa01: b3}}
    run: |
      hl.lbui.po [x2, 11], ->a5, s4
      hl.lbui.po [x3, 13], ->a6, s5
      hl.lbui.po [sp, -13], ->a7, s6
      hl.lbui.po [t#1, 13], ->ra, s7
      hl.lbui.po [t#2, -10], ->s0, s8
      hl.lbui.po [t#3, -2], ->s1, x0
      hl.lbui.po [t#4, -4], ->s2, x1
    expect: {a5: 0x9d, a6: 115, a7: 15, ra: 47, s0: 0xdd, s1: 0xb3, s2: 95, s4: 0x51c, s5: 0x6f0, s6: 0x875, s7: 0x67c, s8: 0x7ea, x0: 0x9ff, x1: 0x59c}
  - name: turns 28 to 31
    given: {u: [0x462, 0x893, 0xa9f, 0x87c], memory: {0x462: 07, 0x87c: 85, 0x893: 45, 0xa9f: c9}}
    run: hl.lbui.po [u#1, -8], ->s3, x2; hl.lbui.po [u#2, -2], ->s4, x3; hl.lbui.po [u#3, 5], ->s5, sp; hl.lbui.po [u#4, 11], ->s6, a0
    expect: {sp: 0xaa4, a0: 0x887, s3: 7, s4: 69, s5: 0xc9, s6: 0x85, x2: 0x45a, x3: 0x891}
