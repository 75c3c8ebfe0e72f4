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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x482, memory: {0x482: 7d}}
    run: hl.lbui.po [x3, 14], ->x3, a0
    expect: {a0: 0x490, x3: 125}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0xa16, memory: {0xa16: db}}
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
    given: {a0: 0x747, a1: -91, memory: {0x747: 83}}
    run: hl.lbui.po [a0, -2], ->zero, a1
    expect: {a1: 0x745}
  - name: RegDst1 is zero
    given: {a0: 0x510, a1: -91, memory: {0x510: dd}}
    run: hl.lbui.po [a0, 8], ->a1, zero
    expect: {a1: 0xdd}
  - name: discard codes
    given: {a0: 0xa8f, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa8f: ff}}
    run: |
      hl.lbui.po [a0, -3], ->discard26, discard24
      hl.lbui.po [a0, -3], ->discard29, discard28
      hl.lbui.po [a0, -3], ->discard27, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0x56b, a0: 0x83c, a1: 0xa0e, a2: 0x4ba, a3: 0x90d, a4: 0x55b, a5: 0x75d, memory: {0x4ba: 69, 0x55b: 15, 0x56b: d5, 0x75d: b9, 0x83c: 19, 0x90d: 51, 0xa0e: a1}}
    run: |
      hl.lbui.po [sp, 0], ->a7, s6
      hl.lbui.po [a0, 1], ->ra, s7
      hl.lbui.po [a1, -1], ->s0, s8
      hl.lbui.po [a2, 0xffff], ->s1, x0
      hl.lbui.po [a3, -0x10000], ->s2, x1
      hl.lbui.po [a4, 2], ->s3, x2
      hl.lbui.po [a5, 9], ->s4, x3
    expect: {a7: 0xd5, ra: 25, s0: 0xa1, s1: 105, s2: 81, s3: 21, s4: 0xb9, s6: 0x56b, s7: 0x83d, s8: 0xa0d, x0: 0x104b9, x1: 0xffffffffffff090d, x2: 0x55d, x3: 0x766}
  - name: turns 8 to 15
    given: {a6: 0x9a5, a7: 0x96a, ra: 0x465, s0: 0x8ef, s1: 0x592, s2: 0x639, s3: 0x6cd, s4: 0x938, memory: {0x465: 6b, 0x592: e1, 0x639: d9, 0x6cd: 47, 0x8ef: eb, 0x938: f5, 0x96a: bf, 0x9a5: d1}}
    run: |
      hl.lbui.po [a6, -14], ->s5, zero
      hl.lbui.po [a7, 2], ->s6, sp
      hl.lbui.po [ra, -5], ->s7, a0
      hl.lbui.po [s0, 14], ->s8, a1
      hl.lbui.po [s1, -4], ->x0, a2
      hl.lbui.po [s2, -15], ->x1, a3
      hl.lbui.po [s3, -3], ->x2, a4
      hl.lbui.po [s4, 12], ->x3, a5
    expect: {sp: 0x96c, a0: 0x460, a1: 0x8fd, a2: 0x58e, a3: 0x62a, a4: 0x6ca, a5: 0x944, s5: 0xd1, s6: 0xbf, s7: 107, s8: 0xeb, x0: 0xe1, x1: 0xd9, x2: 71, x3: 0xf5}
  - name: turns 16 to 23
    given: {s5: 0x5d4, s6: 0x95c, s7: 0x9c0, s8: 0xad0, x0: 0x45a, x1: 0xad7, x2: 0x511, x3: 0x6e3, memory: {0x45a: 55, 0x511: 9d, 0x5d4: 5d, 0x6e3: 73, 0x95c: 3f, 0x9c0: 05, 0xad0: a50000000000009d}}
    run: |
      hl.lbui.po [s5, -15], ->zero, a6
      hl.lbui.po [s6, 10], ->sp, a7
      hl.lbui.po [s7, -6], ->a0, ra
      hl.lbui.po [s8, -1], ->a1, s0
      hl.lbui.po [x0, 12], ->a2, s1
      hl.lbui.po [x1, 11], ->a3, s2
      hl.lbui.po [x2, 11], ->a4, s3
      hl.lbui.po [x3, 13], ->a5, s4
    expect: {sp: 63, a0: 5, a1: 0xa5, a2: 85, a3: 0x9d, a4: 0x9d, a5: 115, a6: 0x5c5, a7: 0x966, ra: 0x9ba, s0: 0xacf, s1: 0x466, s2: 0xae2, s3: 0x51c, s4: 0x6f0}
  - name: turns 24 to 31
    given: {t: [0x882, 0x66f, 0x7f4, 0xa01], u: [0x5a0, 0x462, 0x893, 0xa9f], memory: {0x462: 07, 0x5a0: 5f, 0x66f: 2f, 0x7f4: dd, 0x882: 0f, 0x893: 45, 0xa01: b3, 0xa9f: c9}}
    run: |
      hl.lbui.po [t#1, -13], ->a6, s5
      hl.lbui.po [t#2, 13], ->a7, s6
      hl.lbui.po [t#3, -10], ->ra, s7
      hl.lbui.po [t#4, -2], ->s0, s8
      hl.lbui.po [u#1, -4], ->s1, x0
      hl.lbui.po [u#2, -8], ->s2, x1
      hl.lbui.po [u#3, -2], ->s3, x2
      hl.lbui.po [u#4, 5], ->s4, x3
    expect: {a6: 15, a7: 47, ra: 0xdd, s0: 0xb3, s1: 95, s2: 7, s3: 69, s4: 0xc9, s5: 0x875, s6: 0x67c, s7: 0x7ea, s8: 0x9ff, x0: 0x59c, x1: 0x45a, x2: 0x891, x3: 0xaa4}
