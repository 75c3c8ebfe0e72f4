id: PTO-AVS-AGU-LHUI-ALIAS-001
summary: "LHUI: routing, aliasing, nowhere, every code"
instruction: LHUI
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4e4], u: [28, 29, 30, 31], memory: {0x4d4: 11ec}}
    run: lhui [t#4, -8], ->u
    expect: {u: [0xec11, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xab8], memory: {0xad6: 332d}}
    run: lhui [u#4, 15], ->t
    expect: {t: [0x2d33, 24, 25, 26]}
  - name: U to U
    given: {u: [0x614], memory: {0x626: 3d12}}
    run: lhui [u#1, 9], ->u
    expect: {u: [0x123d, 0x614]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x5a6, memory: {0x5aa: c778}}
    run: lhui [x3, 2], ->x3
    expect: {x3: 0x78c7}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0xe: bf9d}}
    run: lhui [zero, 7], ->a0
    expect: {a0: 0x9dbf}
  - name: RegDst is zero
    given: {a0: 0x914, memory: {0x8f6: cf18}}
    run: lhui [a0, -15], ->zero
  - name: discard codes
    given: {a0: 0x68a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x672: 85b7}}
    run: |
      lhui [a0, -12], ->discard25
      lhui [a0, -12], ->discard26
      lhui [a0, -12], ->discard24
      lhui [a0, -12], ->discard29
      lhui [a0, -12], ->discard28
      lhui [a0, -12], ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0x6ea, a0: 0x50c, a1: 0x6e8, a2: 0xa8e, a3: 0xfffffffffffff70a, a4: 0x16a2, a5: 0x582, a6: 0x472, a7: 0x8f6, ra: 0x7c0, s0: 0x4d6, memory: {0x470: b7b4, 0x4f0: 2198, 0x50c: efd8, 0x56a: f7d9, 0x6a2: f57a, 0x6d8: f3b5, 0x6ea: 83f5, 0x708: b792, 0x7d2: a1a2, 0x8d8: 951d, 0xa8c: 6f}}
    run: |
      lhui [sp, -9], ->s2
      lhui [a0, 0], ->s3
      lhui [a1, 1], ->s4
      lhui [a2, -1], ->s5
      lhui [a3, 0x7ff], ->s6
      lhui [a4, -0x800], ->s7
      lhui [a5, -12], ->s8
      lhui [a6, -1], ->x0
      lhui [a7, -15], ->x1
      lhui [ra, 9], ->x2
      lhui [s0, 13], ->x3
    expect: {s2: 0xb5f3, s3: 0xd8ef, s4: 0xf583, s5: 111, s6: 0x92b7, s7: 0x7af5, s8: 0xd9f7, x0: 0xb4b7, x1: 0x1d95, x2: 0xa2a1, x3: 0x9821}
  - name: turns 11 to 21
    given: {s1: 0x800, s2: 0x842, s3: 0x9d0, s4: 0xa46, s5: 0x4ae, s6: 0xa6c, s7: 0x904, s8: 0x988, x0: 0x650, x1: 0x520, x2: 0x790, memory: {0x4b2: 77a7, 0x514: b718, 0x63c: 875f, 0x784: 75fa, 0x804: c1c0, 0x828: bf83, 0x91c: 85ba, 0x994: 3356, 0x9d6: 83c7, 0xa34: 4f2f, 0xa5e: d596}}
    run: |
      lhui [s1, 2], ->sp
      lhui [s2, -13], ->a0
      lhui [s3, 3], ->a1
      lhui [s4, -9], ->a2
      lhui [s5, 2], ->a3
      lhui [s6, -7], ->a4
      lhui [s7, 12], ->a5
      lhui [s8, 6], ->a6
      lhui [x0, -10], ->a7
      lhui [x1, -6], ->ra
      lhui [x2, -6], ->s0
    expect: {sp: 0xc0c1, a0: 0x83bf, a1: 0xc783, a2: 0x2f4f, a3: 0xa777, a4: 0x96d5, a5: 0xba85, a6: 0x5633, a7: 0x5f87, ra: 0x18b7, s0: 0xfa75}
  - name: turns 22 to 31
    given: {sp: 0x51c, x3: 0xad2, t: [0x592, 0x96c, 0x552, 0x65a], u: [0x7ea, 0x748, 0x882, 0x7ce], memory: {0x4fe: a7ad, 0x56e: 4ff2, 0x582: d393, 0x658: f34d, 0x74a: b56d, 0x7ca: 3f72, 0x7f2: 6120, 0x864: c5ed, 0x95c: cbe7, 0xad6: 491d}}
    run: |
      lhui [x3, 2], ->s1
      lhui [sp, -15], ->s2
      lhui [t#1, -8], ->s3
      lhui [t#2, -8], ->s4
      lhui [t#3, 14], ->s5
      lhui [t#4, -1], ->s6
      lhui [u#1, 4], ->s7
      lhui [u#2, 1], ->s8
      lhui [u#3, -15], ->x0
      lhui [u#4, -2], ->x1
    expect: {s1: 0x1d49, s2: 0xada7, s3: 0x93d3, s4: 0xe7cb, s5: 0xf24f, s6: 0x4df3, s7: 0x2061, s8: 0x6db5, x0: 0xedc5, x1: 0x723f}
