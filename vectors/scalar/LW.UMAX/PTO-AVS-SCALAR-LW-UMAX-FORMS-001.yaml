id: PTO-AVS-SCALAR-LW-UMAX-FORMS-001
summary: "LW.UMAX: routing, aliasing, nowhere, every code"
instruction: LW.UMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x638], u: [28, 29, 30, 0x7d7b534f], memory: {0x638: ce17e449}}
    run: lw.umax.rlf [t#4], u#4, ->u
    expect: {u: [0x49e417ce, 28, 29, 30], memory: {0x638: 4f537b7d}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x688d7af4], u: [28, 29, 30, 0x578], memory: {0x578: 51c08066}}
    run: lw.umax [u#4], t#4, ->t
    expect: {t: [0x6680c051, 24, 25, 26], memory: {0x578: f47a8d68}}
  - name: U to U
    given: {u: [0x5e8, 0x695bea10], memory: {0x5e8: fcad744f}}
    run: lw.umax.rl [u#1], u#2, ->u
    expect: {u: [0x4f74adfc, 0x5e8, 0x695bea10], memory: {0x5e8: 10ea5b69}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x7e26b548, x3: 0xa20, memory: {0xa20: 8907bb49}}
    run: lw.umax.f [x3], a0, ->x3
    expect: {x3: 0x49bb0789, memory: {0xa20: 48b5267e}}
  - name: RegDst is SrcR
    given: {a0: 0x620, x3: 0x571942ca, memory: {0x620: c3cf2b52}}
    run: lw.umax.aqrlf [a0], x3, ->x3
    expect: {x3: 0x522bcfc3, memory: {0x620: ca421957}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa80, memory: {0xa80: 520e3874}}
    run: lw.umax.rl [x3], x3, ->a0
    expect: {a0: 0x74380e52}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x6aed52f9, memory: {0x0: 9d1e3e62}}
    run: lw.umax.aqrlf [zero], a0, ->a1
    expect: {a1: 0x623e1e9d, memory: {0x0: f952ed6a}}
  - name: SrcR is zero
    given: {a0: 0x80c, memory: {0x80c: 3a9b5344}}
    run: lw.umax.aq [a0], zero, ->a1
    expect: {a1: 0x44539b3a}
  - name: RegDst is zero
    given: {a0: 0x800, a1: 0x6444054c, memory: {0x800: 09ce7059}}
    run: lw.umax.rlf [a0], a1, ->zero
    expect: {memory: {0x800: 4c054464}}
  - name: discard codes
    given: {a0: 0x554, a1: 0x71fbecbe, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x554: 8d1d604c}}
    run: |
      lw.umax [a0], a1, ->discard24
      lw.umax [a0], a1, ->discard26
      lw.umax [a0], a1, ->discard29
      lw.umax [a0], a1, ->discard27
      lw.umax [a0], a1, ->discard28
      lw.umax [a0], a1, ->discard25
    expect: {memory: {0x554: beecfb71}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x6f0, a0: 0xa78, a1: 0x72c, a2: 0x5a0, a3: 0x654, a4: 0x9d4, a5: 0xacc, a7: 0x7f0ac79a, ra: 0x7aac30e6, s0: 0x774f0878, s1: 0x7c661439, s2: 0x5e1f71b1, s3: 0x554659d5, s4: 0x5c4017b8, memory: {0x5a0: 6ed85971, 0x654: b3efea4d, 0x6f0: ceb00262, 0x72c: 18a2ea67, 0x9d4: 34a25d44, 0xa78: 6fc2da51, 0xacc: 6e3bd55b}}
    run: |
      lw.umax.aqf [sp], a7, ->s6
      lw.umax.rl [a0], ra, ->s7
      lw.umax.aqf [a1], s0, ->s8
      lw.umax.rl [a2], s1, ->x0
      lw.umax.aqf [a3], s2, ->x1
      lw.umax.rl [a4], s3, ->x2
      lw.umax.aqf [a5], s4, ->x3
    expect: {s6: 0x6202b0ce, s7: 0x51dac26f, s8: 0x67eaa218, x0: 0x7159d86e, x1: 0x4deaefb3, x2: 0x445da234, x3: 0x5bd53b6e, memory: {0x5a0: 3914667c, 0x654: b1711f5e, 0x6f0: 9ac70a7f, 0x72c: 78084f77, 0x9d4: d5594655, 0xa78: e630ac7a, 0xacc: b817405c}}
  - name: turns 7 to 13
    given: {a6: 0x668, a7: 0x964, ra: 0x5b4, s0: 0x660, s1: 0x5e0, s2: 0x64c, s3: 0xac8, s5: 0x7fd642b0, s6: 0x71ebf04b, s7: 0x62075bfe, s8: 0x7862be50, x0: 0x630e7379, x1: 0x7e2bbca0, x2: 0x598e1ed6, memory: {0x5b4: 3eca025a, 0x5e0: 6547d049, 0x64c: 1be64a77, 0x660: 32c8907500000000 4002f354, 0x964: 8f414469, 0xac8: cc12a444}}
    run: |
      lw.umax.rl [a6], s5, ->sp
      lw.umax.aqf [a7], s6, ->a0
      lw.umax.rl [ra], s7, ->a1
      lw.umax.aqf [s0], s8, ->a2
      lw.umax.rl [s1], x0, ->a3
      lw.umax.aqf [s2], x1, ->a4
      lw.umax.rl [s3], x2, ->a5
    expect: {sp: 0x54f30240, a0: 0x6944418f, a1: 0x5a02ca3e, a2: 0x7590c832, a3: 0x49d04765, a4: 0x774ae61b, a5: 0x44a412cc, memory: {0x5b4: fe5b0762, 0x5e0: 79730e63, 0x64c: a0bc2b7e, 0x660: 50be627800000000 b042d67f, 0x964: 4bf0eb71, 0xac8: d61e8e59}}
  - name: turns 14 to 20
    given: {sp: 0x52d94633, a0: 0x6e16d2e4, a1: 0x733133e4, a2: 0x6f183eb8, a3: 0x5f9d6b4a, a4: 0x58803a38, s4: 0x9f8, s5: 0x510, s6: 0x6d4, s7: 0x628, s8: 0x814, x0: 0x7b4, x1: 0xa54, x3: 0x6ee6c186, memory: {0x510: 6641964d, 0x628: 111efd51, 0x6d4: ab97216c, 0x7b4: e0b7ca41, 0x814: 3c2b825e, 0x9f8: a695374c, 0xa54: a8c7eb42}}
    run: |
      lw.umax.aqf [s4], x3, ->a6
      lw.umax.rl [s5], sp, ->a7
      lw.umax.aqf [s6], a0, ->ra
      lw.umax.rl [s7], a1, ->s0
      lw.umax.aqf [s8], a2, ->s1
      lw.umax.rl [x0], a3, ->s2
      lw.umax.aqf [x1], a4, ->s3
    expect: {a6: 0x4c3795a6, a7: 0x4d964166, ra: 0x6c2197ab, s0: 0x51fd1e11, s1: 0x5e822b3c, s2: 0x41cab7e0, s3: 0x42ebc7a8, memory: {0x510: 3346d952, 0x628: e4333173, 0x6d4: e4d2166e, 0x7b4: 4a6b9d5f, 0x814: b83e186f, 0x9f8: 86c1e66e, 0xa54: 383a8058}}
  - name: turns 21 to 24
    given: {sp: 0xa8c, a5: 0x516d5ecd, a6: 0x494f5706, a7: 0x7b0bf3cb, x2: 0x820, x3: 0x4ec, t: [0x778, 0x7b12777a], memory: {0x4ec: 544c0343, 0x778: 22544656, 0x820: e4028c46, 0xa8c: e9ab884c}}
    run: lw.umax.rl [x2], a5, ->s4; lw.umax.aqf [x3], a6, ->s5; lw.umax.rl [sp], a7, ->s6; lw.umax.aqf [t#1], t#2, ->s7
    expect: {s4: 0x468c02e4, s5: 0x43034c54, s6: 0x4c88abe9, s7: 0x56465422, memory: {0x4ec: 06574f49, 0x778: 7a77127b, 0x820: cd5e6d51, 0xa8c: cbf30b7b}}
  - name: turns 25
    given: {t: [24, 0x4d0, 0x6ac05d02], memory: {0x4d0: fd645768}}
    run: lw.umax.rl [t#2], t#3, ->s8
    expect: {s8: 0x685764fd, memory: {0x4d0: 025dc06a}}
  - name: turns 26
    given: {t: [24, 25, 0x498, 0x5d4b9c13], memory: {0x498: 3ed51956}}
    run: lw.umax.aqf [t#3], t#4, ->x0
    expect: {x0: 0x5619d53e, memory: {0x498: 139c4b5d}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xae4], u: [0x7d9ada50], memory: {0xae4: 51083d6a}}
    run: lw.umax.rl [t#4], u#1, ->x1
    expect: {x1: 0x6a3d0851, memory: {0xae4: 50da9a7d}}
  - name: turns 28
    given: {u: [0x494, 0x671b23a4], memory: {0x494: d86c3d48}}
    run: lw.umax.aqf [u#1], u#2, ->x2
    expect: {x2: 0x483d6cd8, memory: {0x494: a4231b67}}
  - name: turns 29
    given: {u: [28, 0x5e4, 0x4c550086], memory: {0x5e4: 98cb0047}}
    run: lw.umax.rl [u#2], u#3, ->x3
    expect: {x3: 0x4700cb98, memory: {0x5e4: 8600554c}}
  - name: turns 30
    given: {u: [28, 29, 0x694, 0x5e490f36], memory: {0x694: 55386749}}
    run: lw.umax.aqf [u#3], u#4, ->sp
    expect: {sp: 0x49673855, memory: {0x694: 360f495e}}
  - name: turns 31
    given: {t: [0x71c4fba7], u: [28, 29, 30, 0xa74], memory: {0xa74: 02bd556a}}
    run: lw.umax.rl [u#4], t#1, ->a0
    expect: {a0: 0x6a55bd02, memory: {0xa74: a7fbc471}}
