id: PTO-AVS-AGU-LHUI-ALIAS-001
summary: "LHUI: routing, aliasing, nowhere, every code"
instruction: LHUI
origin: avs fill, with the model's results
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
    given: {a0: -91, memory: {0x780: bf9d}}
    run: lhui [zero, 0x3c0], ->a0
    expect: {a0: 0x9dbf}
  - name: RegDst is zero
    given: {a0: 0x53c, memory: {0x522: f749}}
    run: lhui [a0, -13], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xa32, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa2a: d702}}
    run: |
      lhui [a0, -4], ->discard27
      lhui [a0, -4], ->discard26
      lhui [a0, -4], ->discard29
      lhui [a0, -4], ->discard24
      lhui [a0, -4], ->discard25
      lhui [a0, -4], ->discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 11
    given: {sp: 0x848, a0: 0x812, a1: 0x934, a2: 0xfffffffffffff70a, a3: 0x16a2, a4: 0x582, a5: 0x472, a6: 0x8f6, a7: 0x7c0, ra: 0x4d6, s0: 0x800, memory: {0x470: b7b4, 0x4f0: 2198, 0x56a: f7d9, 0x6a2: f57a, 0x6d8: 1be8, 0x708: b792, 0x7d2: a1a2, 0x804: c1c0, 0x814: 7334, 0x848: 413d, 0x8d8: 951d, 0x932: 6f}}
    run: |
      lhui [zero, 0x36c], ->s1
      lhui [sp, 0], ->s2
      lhui [a0, 1], ->s3
      lhui [a1, -1], ->s4
      lhui [a2, 0x7ff], ->s5
      lhui [a3, -0x800], ->s6
      lhui [a4, -12], ->s7
      lhui [a5, -1], ->s8
      lhui [a6, -15], ->x0
      lhui [a7, 9], ->x1
      lhui [ra, 13], ->x2
      lhui [s0, 2], ->x3
    expect: {s1: 0xe81b, s2: 0x3d41, s3: 0x3473, s4: 111, s5: 0x92b7, s6: 0x7af5, s7: 0xd9f7, s8: 0xb4b7, x0: 0x1d95, x1: 0xa2a1, x2: 0x9821, x3: 0xc0c1}
  - name: turns 12 to 23
    given: {s1: 0x842, s2: 0x9d0, s3: 0xa46, s4: 0x4ae, s5: 0xa6c, s6: 0x904, s7: 0x988, s8: 0x650, x0: 0x520, x1: 0x790, x2: 0xad2, x3: 0x51c, memory: {0x4b2: 77a7, 0x4fe: a7ad, 0x514: b718, 0x63c: 875f, 0x784: 75fa, 0x828: bf83, 0x91c: 85ba, 0x994: 3356, 0x9d6: 83c7, 0xa34: 4f2f, 0xa5e: d596, 0xad6: 491d}}
    run: |
      lhui [s1, -13], ->zero
      lhui [s2, 3], ->sp
      lhui [s3, -9], ->a0
      lhui [s4, 2], ->a1
      lhui [s5, -7], ->a2
      lhui [s6, 12], ->a3
      lhui [s7, 6], ->a4
      lhui [s8, -10], ->a5
      lhui [x0, -6], ->a6
      lhui [x1, -6], ->a7
      lhui [x2, 2], ->ra
      lhui [x3, -15], ->s0
    expect: {sp: 0xc783, a0: 0x2f4f, a1: 0xa777, a2: 0x96d5, a3: 0xba85, a4: 0x5633, a5: 0x5f87, a6: 0x18b7, a7: 0xfa75, ra: 0x1d49, s0: 0xada7}
  - name: turns 24 to 31
    given: {t: [0x592, 0x96c, 0x552, 0x65a], u: [0x7ea, 0x748, 0x882, 0x7ce], memory: {0x56e: 4ff2, 0x582: d393, 0x658: f34d, 0x74a: b56d, 0x7ca: 3f72, 0x7f2: 6120, 0x864: c5ed, 0x95c: cbe7}}
    run: |
      lhui [t#1, -8], ->s1
      lhui [t#2, -8], ->s2
      lhui [t#3, 14], ->s3
      lhui [t#4, -1], ->s4
      lhui [u#1, 4], ->s5
      lhui [u#2, 1], ->s6
      lhui [u#3, -15], ->s7
      lhui [u#4, -2], ->s8
    expect: {s1: 0x93d3, s2: 0xe7cb, s3: 0xf24f, s4: 0x4df3, s5: 0x2061, s6: 0x6db5, s7: 0xedc5, s8: 0x723f}
