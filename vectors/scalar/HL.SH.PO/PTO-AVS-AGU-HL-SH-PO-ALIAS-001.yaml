id: PTO-AVS-AGU-HL-SH-PO-ALIAS-001
summary: "HL.SH.PO: routing, aliasing, nowhere, every code"
instruction: HL.SH.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [9, 25, 26, 0xe741ebf3d7f6a53a], u: [28, 29, 30, 0xa56], memory: {0xa56: 79ac}}
    run: hl.sh.po t#4, [u#4, t#1<<1], ->u
    expect: {u: [0xa68, 28, 29, 30], memory: {0xa56: 3aa5}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x776], u: [12, 29, 30, 0x8d6abb6c13471a2a], memory: {0x776: e7f0}}
    run: hl.sh.po u#4, [t#4, u#1<<1], ->t
    expect: {t: [0x78e, 24, 25, 26], memory: {0x776: 2a1a}}
  - name: U to U
    given: {u: [0x4792255f8c02ef42, 0x73a, 1], memory: {0x73a: 0183}}
    run: hl.sh.po u#1, [u#2, u#3<<1], ->u
    expect: {u: [0x73c, 0x4792255f8c02ef42, 0x73a, 1], memory: {0x73a: 42ef}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x456, a1: 9, x3: 0x10add3ef6c2a81bd, memory: {0x456: 4148}}
    run: hl.sh.po x3, [a0, a1<<1], ->x3
    expect: {x3: 0x468, memory: {0x456: bd81}}
  - name: RegDst is SrcL
    given: {a0: 0x996495861453b50c, a1: 15, x3: 0x8ba, memory: {0x8ba: a35b}}
    run: hl.sh.po a0, [x3, a1<<1], ->x3
    expect: {x3: 0x8d8, memory: {0x8ba: 0cb5}}
  - name: RegDst is SrcR
    given: {a0: 0xcc4c08e320314b0c, a1: 0x8f2, x3: -7, memory: {0x8f2: 599a}}
    run: hl.sh.po a0, [a1, x3<<1], ->x3
    expect: {x3: 0x8e4, memory: {0x8f2: 0c4b}}
  - name: one register in every source
    given: {a0: -91, x3: 0x9f0, memory: {0x9f0: c185}}
    run: hl.sh.po x3, [x3, x3<<1], ->a0
    expect: {a0: 0x1dd0, memory: {0x9f0: f009}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x9ba, a1: -1, memory: {0x9ba: 3dc5}}
    run: hl.sh.po zero, [a0, a1<<1], ->a2
    expect: {a2: 0x9b8, memory: {0x9ba: 0000}}
  - name: SrcR is zero
    given: {a0: 0x9f326288bae7598e, a1: 0x5b0, memory: {0x5b0: 15e0}}
    run: hl.sh.po a0, [a1, zero<<1], ->a2
    expect: {a2: 0x5b0, memory: {0x5b0: 8e59}}
  - name: RegDst is zero
    given: {a0: 0xa664f4f9f97a307b, a1: 0x920, a2: 2, memory: {0x920: 2d6f}}
    run: hl.sh.po a0, [a1, a2<<1], ->zero
    expect: {memory: {0x920: 7b30}}
  - name: discard codes
    given: {a0: 0x9aa3074986184d51, a1: 0x902, a2: 5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x902: a5b7}}
    run: |
      hl.sh.po a0, [a1, a2<<1], ->discard28
      hl.sh.po a0, [a1, a2<<1], ->discard25
      hl.sh.po a0, [a1, a2<<1], ->discard24
      hl.sh.po a0, [a1, a2<<1], ->discard26
      hl.sh.po a0, [a1, a2<<1], ->discard29
      hl.sh.po a0, [a1, a2<<1], ->discard27
    expect: {memory: {0x902: 514d}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x4c7482121a2d3f7, a0: 0x205b4620eca67661, a1: 0xa8da1bba626129e4, a2: 0xbb090ebabdf7859c, a3: 0x98f9b29c946cd186, a5: 0x914, a6: 0x78c, a7: 0x858, ra: 0x9bc, s0: 0x492, s2: 7, s3: -2, s4: -7, s5: 2, s6: 11, memory: {0x492: 756a, 0x78c: 258f, 0x858: d124, 0x914: c54a, 0x9bc: eb6b}}
    run: |
      hl.sh.po sp, [a5, s2.neg<<1], ->s8
      hl.sh.po a0, [a6, s3.uw<<1], ->x0
      hl.sh.po a1, [a7, s4.sw<<1], ->x1
      hl.sh.po a2, [ra, s5<<1], ->x2
      hl.sh.po a3, [s0, s6.neg<<1], ->x3
    expect: {s8: 0x906, x0: 0x200000788, x1: 0x84a, x2: 0x9c0, x3: 0x47c, memory: {0x492: 86d1, 0x78c: 6176, 0x858: e429, 0x914: f7d3, 0x9bc: 9c85}}
  - name: turns 5 to 9
    given: {a4: 0x67e88c6d6688d392, a5: 0x9b172f61cb95b231, a6: 0x81fc4382333f4ad7, a7: 0x19dc94edf99644d2, ra: 0x790d8058dbfaae9a, s1: 0x77c, s2: 0x874, s3: 0x49e, s4: 0x9c4, s5: 0x4e6, s7: 2, s8: -5, x0: -8, x1: -5, x2: 9, memory: {0x49e: 6535, 0x4e6: f3fb, 0x77c: f5f9, 0x874: e101, 0x9c4: 476f}}
    run: |
      hl.sh.po a4, [s1, s7.uw<<1], ->sp
      hl.sh.po a5, [s2, s8.sw<<1], ->a0
      hl.sh.po a6, [s3, x0<<1], ->a1
      hl.sh.po a7, [s4, x1.neg<<1], ->a2
      hl.sh.po ra, [s5, x2.uw<<1], ->a3
    expect: {sp: 0x780, a0: 0x86a, a1: 0x48e, a2: 0x9ce, a3: 0x4f8, memory: {0x49e: d74a, 0x4e6: 9aae, 0x77c: 92d3, 0x874: 31b2, 0x9c4: d244}}
  - name: turns 10 to 14
    given: {sp: 9, a0: -8, a1: 11, a2: -14, s0: 0x8f2b477ba592e53f, s1: 0x904cc993a46e768f, s2: 0xfbc86149e2bd8e16, s3: 0xf3741bb6035175e5, s4: 0x1c6b86d94ed29220, s6: 0x622, s7: 0x948, s8: 0x554, x0: 0xa5a, x1: 0xac8, x3: -15, memory: {0x554: 1962, 0x622: 0bd7, 0x948: 05f9, 0xa5a: a72d, 0xac8: 2bb6}}
    run: |
      hl.sh.po s0, [s6, x3.sw<<1], ->a4
      hl.sh.po s1, [s7, sp<<1], ->a5
      hl.sh.po s2, [s8, a0.neg<<1], ->a6
      hl.sh.po s3, [x0, a1.uw<<1], ->a7
      hl.sh.po s4, [x1, a2.sw<<1], ->ra
    expect: {a4: 0x604, a5: 0x95a, a6: 0x564, a7: 0xa70, ra: 0xaac, memory: {0x554: 168e, 0x622: 3fe5, 0x948: 8f76, 0xa5a: e575, 0xac8: 2092}}
  - name: turns 15 to 19
    given: {sp: 0x858, a0: 0x882, a1: 0x8b8, a3: 4, a4: 9, a5: -14, a6: 6, a7: 1, s5: 0x481dd9c283c0ccc0, s6: 0x5e580a67f4d6184a, s7: 0xb698765deb94b80d, s8: 0x88aa7b9a3e4f7cbb, x0: 0x72ed5f3c020c4c36, x2: 0x810, x3: 0x59e, memory: {0x59e: 73fa, 0x810: 73fd, 0x858: e30f, 0x882: 957c, 0x8b8: 9d48}}
    run: |
      hl.sh.po s5, [x2, a3<<1], ->s0
      hl.sh.po s6, [x3, a4.neg<<1], ->s1
      hl.sh.po s7, [sp, a5.uw<<1], ->s2
      hl.sh.po s8, [a0, a6.sw<<1], ->s3
      hl.sh.po x0, [a1, a7<<1], ->s4
    expect: {s0: 0x818, s1: 0x58c, s2: 0x20000083c, s3: 0x88e, s4: 0x8ba, memory: {0x59e: 4a18, 0x810: c0cc, 0x858: 0db8, 0x882: bb, 0x8b8: 364c}}
  - name: turns 20 to 24
    given: {sp: 0x8c5741db5009ae04, a2: 0x702, a3: 0xa5e, a4: 0x648, a5: 0x98a, ra: -15, s0: 5, s1: -3, s2: 1, x1: 0x9ba11d1cafb58d42, x2: 0xe920685ee5c612b6, x3: 0x1eedbab6a4e206ba, t: [0x2e69443fd566d3], u: [28, -5, 0x492], memory: {0x492: 4335, 0x648: 3586, 0x702: 21e1, 0x98a: a782, 0xa5e: 795c}}
    run: |
      hl.sh.po x1, [a2, ra.neg<<1], ->s5
      hl.sh.po x2, [a3, s0.uw<<1], ->s6
      hl.sh.po x3, [a4, s1.sw<<1], ->s7
      hl.sh.po sp, [a5, s2<<1], ->s8
      hl.sh.po t#1, [u#3, u#2.neg<<1], ->x0
    expect: {s5: 0x720, s6: 0xa68, s7: 0x642, s8: 0x98c, x0: 0x49c, memory: {0x492: d366, 0x648: ba06, 0x702: 428d, 0x98a: 04ae, 0xa5e: b612}}
  - name: turns 25
    given: {t: [24, 0x1bd0e854d6944e8a], u: [28, 29, 8, 0xa84], memory: {0xa84: 6f61}}
    run: hl.sh.po t#2, [u#4, u#3.uw<<1], ->x1
    expect: {x1: 0xa94, memory: {0xa84: 8a4e}}
  - name: turns 26
    given: {t: [0xace, 25, 0x77a7999a8a06c948], u: [28, 29, 30, -14], memory: {0xace: 1336}}
    run: hl.sh.po t#3, [t#1, u#4.sw<<1], ->x2
    expect: {x2: 0xab2, memory: {0xace: 48c9}}
  - name: turns 27
    given: {t: [-14, 0x88c, 26, 0x9ece555cb8ebba94], memory: {0x88c: 1dce}}
    run: hl.sh.po t#4, [t#2, t#1<<1], ->x3
    expect: {x3: 0x870, memory: {0x88c: 94ba}}
  - name: turns 28
    given: {t: [24, -4, 0xac0], u: [0x20bd00f686f9be55], memory: {0xac0: ab78}}
    run: hl.sh.po u#1, [t#3, t#2.neg<<1], ->sp
    expect: {sp: 0xac8, memory: {0xac0: 55be}}
  - name: turns 29
    given: {t: [24, 25, 9, 0x87c], u: [28, 0xc4aa77a5d94a4e4c], memory: {0x87c: 3162}}
    run: hl.sh.po u#2, [t#4, t#3.uw<<1], ->a0
    expect: {a0: 0x88e, memory: {0x87c: 4c4e}}
  - name: turns 30
    given: {t: [24, 25, 26, -4], u: [0xa70, 29, 0xd8d2fd04c7c3f63e], memory: {0xa70: e549}}
    run: hl.sh.po u#3, [u#1, t#4.sw<<1], ->a1
    expect: {a1: 0xa68, memory: {0xa70: 3ef6}}
  - name: turns 31
    given: {u: [1, 0x98e, 30, 0x92c40ad65dcb010a], memory: {0x98e: e108}}
    run: hl.sh.po u#4, [u#2, u#1<<1], ->a2
    expect: {a2: 0x990, memory: {0x98e: 0a01}}
