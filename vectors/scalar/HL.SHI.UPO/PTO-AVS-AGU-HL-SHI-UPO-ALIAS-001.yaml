id: PTO-AVS-AGU-HL-SHI-UPO-ALIAS-001
summary: "HL.SHI.UPO: routing, aliasing, nowhere, every code"
instruction: HL.SHI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xb933f74f3ae3989d], u: [28, 29, 30, 0x6aa], memory: {0x6aa: 39ff}}
    run: hl.shi.upo t#4, [u#4, 13], ->u
    expect: {u: [0x6b7, 28, 29, 30], memory: {0x6aa: 9d98}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa1c], u: [28, 29, 30, 0x1567be604405ab93], memory: {0xa1c: 5b0b}}
    run: hl.shi.upo u#4, [t#4, 5], ->t
    expect: {t: [0xa21, 24, 25, 26], memory: {0xa1c: 93ab}}
  - name: U to U
    given: {u: [0xf93f4082d142dc8e, 0xa18], memory: {0xa18: f5b8}}
    run: hl.shi.upo u#1, [u#2, -12], ->u
    expect: {u: [0xa0c, 0xf93f4082d142dc8e, 0xa18], memory: {0xa18: 8edc}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x5ac, x3: 0x2617054ade750c5c, memory: {0x5ac: 4f73}}
    run: hl.shi.upo x3, [a0, 15], ->x3
    expect: {x3: 0x5bb, memory: {0x5ac: 5c0c}}
  - name: RegDst is SrcR
    given: {a0: 0xdc38582a15c8a96b, x3: 0x970, memory: {0x970: 3f37}}
    run: hl.shi.upo a0, [x3, -9], ->x3
    expect: {x3: 0x967, memory: {0x970: 6ba9}}
  - name: one register in every source
    given: {a0: -91, x3: 0x968, memory: {0x968: 43cc}}
    run: hl.shi.upo x3, [x3, 14], ->a0
    expect: {a0: 0x976, memory: {0x968: 6809}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x9ba, a1: -91, memory: {0x9ba: 4985}}
    run: hl.shi.upo zero, [a0, 6], ->a1
    expect: {a1: 0x9c0, memory: {0x9ba: 0000}}
  - name: RegDst is zero
    given: {a0: 0xe8c84c20bbcba188, a1: 0x610, memory: {0x610: 27c7}}
    run: hl.shi.upo a0, [a1, 5], ->zero
    expect: {memory: {0x610: 88a1}}
  - name: discard codes
    given: {a0: 0x964cfed995bdee82, a1: 0x5e2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5e2: 19f7}}
    run: |
      hl.shi.upo a0, [a1, 5], ->discard27
      hl.shi.upo a0, [a1, 5], ->discard28
      hl.shi.upo a0, [a1, 5], ->discard24
      hl.shi.upo a0, [a1, 5], ->discard29
      hl.shi.upo a0, [a1, 5], ->discard26
      hl.shi.upo a0, [a1, 5], ->discard25
    expect: {memory: {0x5e2: 82ee}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x5fe419122b4853f9, a0: 0xe0aa99afb334f298, a1: 0xd158b4c937232f28, a2: 0xd9f067cf10f6947c, a3: 0x87644b59caebe8f8, a4: 0xb7bf700cdc172f15, a5: 0x358ff3a5fdbd6568, a7: 0x4d2, ra: 0x484, s0: 0x47c, s1: 0xa7e, s2: 0x982, s3: 0x9ea, s4: 0x7a6, memory: {0x47c: ed47000000000000 034e, 0x4d2: 1955, 0x7a6: cf35, 0x982: 2f65, 0x9ea: bb35, 0xa7e: a79b}}
    run: |
      hl.shi.upo sp, [a7, -9], ->s6
      hl.shi.upo a0, [ra, 0], ->s7
      hl.shi.upo a1, [s0, 1], ->s8
      hl.shi.upo a2, [s1, -1], ->x0
      hl.shi.upo a3, [s2, 0xffff], ->x1
      hl.shi.upo a4, [s3, -0x10000], ->x2
      hl.shi.upo a5, [s4, 5], ->x3
    expect: {s6: 0x4c9, s7: 0x484, s8: 0x47d, x0: 0xa7d, x1: 0x10981, x2: 0xffffffffffff09ea, x3: 0x7ab, memory: {0x47c: 282f000000000000 98f2, 0x4d2: f953, 0x7a6: 6865, 0x982: f8e8, 0x9ea: 152f, 0xa7e: 7c94}}
  - name: turns 7 to 13
    given: {a6: 0x6aa2a535da0e389, a7: 0xca0db53e90a52849, ra: 0xafa5d5965253a300, s0: 0xea489350c7fa52f5, s1: 0x9576266f34a60f5d, s2: 0xcd4c73bfefa7c89c, s3: 0x333926485d89cfaf, s5: 0x958, s6: 0x4dc, s7: 0x682, s8: 0x838, x0: 0x888, x1: 0x5f6, x2: 0x66e, memory: {0x4dc: 8d2a, 0x5f6: f577, 0x66e: 9fcc, 0x682: 0b37, 0x838: a557, 0x888: 6b67, 0x958: 977b}}
    run: |
      hl.shi.upo a6, [s5, -6], ->sp
      hl.shi.upo a7, [s6, 7], ->a0
      hl.shi.upo ra, [s7, -1], ->a1
      hl.shi.upo s0, [s8, 10], ->a2
      hl.shi.upo s1, [x0, -12], ->a3
      hl.shi.upo s2, [x1, 2], ->a4
      hl.shi.upo s3, [x2, 11], ->a5
    expect: {sp: 0x952, a0: 0x4e3, a1: 0x681, a2: 0x842, a3: 0x87c, a4: 0x5f8, a5: 0x679, memory: {0x4dc: 4928, 0x5f6: 9cc8, 0x66e: afcf, 0x682: 00a3, 0x838: f552, 0x888: 5d0f, 0x958: 89e3}}
  - name: turns 14 to 20
    given: {sp: 0x5e8, a0: 0x51e, a1: 0x732, a2: 0x65a, a3: 0x4c6, a4: 0xaa2, s4: 0x6ef01634c610c03d, s5: 0xef504bcebeccf950, s6: 0xa44211ea2c35c1ba, s7: 0xa1f2af19249f59e, s8: 0xbbc6609469d7c657, x0: 0xf6d6ef2b3ab8a151, x1: 0x99481b8822864431, x3: 0x7c0, memory: {0x4c6: 31f8, 0x51e: 071a, 0x5e8: a3f9, 0x65a: 03b4, 0x732: a7e3, 0x7c0: 377d, 0xaa2: 294b}}
    run: |
      hl.shi.upo s4, [x3, -2], ->a6
      hl.shi.upo s5, [sp, -6], ->a7
      hl.shi.upo s6, [a0, 13], ->ra
      hl.shi.upo s7, [a1, 1], ->s0
      hl.shi.upo s8, [a2, 15], ->s1
      hl.shi.upo x0, [a3, 6], ->s2
      hl.shi.upo x1, [a4, 9], ->s3
    expect: {a6: 0x7be, a7: 0x5e2, ra: 0x52b, s0: 0x733, s1: 0x669, s2: 0x4cc, s3: 0xaab, memory: {0x4c6: 51a1, 0x51e: bac1, 0x5e8: 50, 0x65a: 57c6, 0x732: 9ef5, 0x7c0: 3dc0, 0xaa2: 3144}}
  - name: turns 21 to 24
    given: {sp: 0x8a4a207808025acc, a5: 0x8bc, a6: 0x628, a7: 0xa2e, x2: 0xd7188bf59bf3aa0c, x3: 0xcb2838f1c4026155, t: [0x9d744efae3198529, 0x474], memory: {0x474: edff, 0x628: 8314, 0x8bc: 117e, 0xa2e: bb66}}
    run: hl.shi.upo x2, [a5, 9], ->s4; hl.shi.upo x3, [a6, -6], ->s5; hl.shi.upo sp, [a7, -9], ->s6; hl.shi.upo t#1, [t#2, -5], ->s7
    expect: {s4: 0x8c5, s5: 0x622, s6: 0xa25, s7: 0x46f, memory: {0x474: 2985, 0x628: 5561, 0x8bc: 0caa, 0xa2e: cc5a}}
  - name: turns 25
    given: {t: [24, 0xf7521bf5587efa9b, 0xafc], memory: {0xafc: a1f3}}
    run: hl.shi.upo t#2, [t#3, -12], ->s8
    expect: {s8: 0xaf0, memory: {0xafc: 9bfa}}
  - name: turns 26
    given: {t: [24, 25, 0x3968bdb5a454d45f, 0x85e], memory: {0x85e: b71c}}
    run: hl.shi.upo t#3, [t#4, -5], ->x0
    expect: {x0: 0x859, memory: {0x85e: 5fd4}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xd57f16c8dac41bc7], u: [0x9e2], memory: {0x9e2: e97a}}
    run: hl.shi.upo t#4, [u#1, -7], ->x1
    expect: {x1: 0x9db, memory: {0x9e2: c71b}}
  - name: turns 28
    given: {u: [0xdc995fb90ec8c1fb, 0x858], memory: {0x858: 4ba7}}
    run: hl.shi.upo u#1, [u#2, -2], ->x2
    expect: {x2: 0x856, memory: {0x858: fbc1}}
  - name: turns 29
    given: {u: [28, 0x21dc9e0fd8b69451, 0x6e8], memory: {0x6e8: 81f2}}
    run: hl.shi.upo u#2, [u#3, 11], ->x3
    expect: {x3: 0x6f3, memory: {0x6e8: 5194}}
  - name: turns 30
    given: {u: [28, 29, 0xa40417e212d1b34f, 0x640], memory: {0x640: 774f}}
    run: hl.shi.upo u#3, [u#4, -11], ->sp
    expect: {sp: 0x635, memory: {0x640: 4fb3}}
  - name: turns 31
    given: {t: [0xabc], u: [28, 29, 30, 0x382bbbdc35472f12], memory: {0xabc: 09c7}}
    run: hl.shi.upo u#4, [t#1, -12], ->a0
    expect: {a0: 0xab0, memory: {0xabc: 122f}}
