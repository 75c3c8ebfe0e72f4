id: PTO-AVS-SCALAR-SWAPW-ALIASES-001
summary: "SWAPW: routing, own queue, aliasing, nowhere, every code"
instruction: SWAPW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9fc], u: [28, 29, 30, 0x1b00fdbd4a65c2ed], memory: {0x9fc: 046ae044}}
    run: swapw.rlf [t#4], u#4, ->u
    expect: {u: [0x44e06a04, 28, 29, 30], memory: {0x9fc: edc2654a}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xda421225d2c739e2], u: [28, 29, 30, 0x998], memory: {0x998: ac8f6fb6}}
    run: swapw.f [u#4], t#4, ->t
    expect: {t: [0xffffffffb66f8fac, 24, 25, 26], memory: {0x998: e239c7d2}}
  - name: U to U
    given: {u: [0x798, 0xb4e3095b6aa5a666], memory: {0x798: eeb6608e}}
    run: swapw.aqrl [u#1], u#2, ->u
    expect: {u: [0xffffffff8e60b6ee, 0x798, 0xb4e3095b6aa5a666], memory: {0x798: 66a6a56a}}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x94c], memory: {0x94c: 9127bf6d}}
    run: swapw.f [t#1], t#1, ->t
    expect: {t: [0x6dbf2791, 0x94c], memory: {0x94c: 4c090000}}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x930], memory: {0x930: 29b0c4a8}}
    run: swapw.aqrl [t#4], t#4, ->t
    expect: {t: [0xffffffffa8c4b029, 24, 25, 26], memory: {0x930: 30090000}}
  - name: all from u#1
    given: {u: [0x93c], memory: {0x93c: 17b0e4d1}}
    run: swapw.f [u#1], u#1, ->u
    expect: {u: [0xffffffffd1e4b017, 0x93c], memory: {0x93c: 3c090000}}
  - name: all from u#4
    given: {u: [28, 29, 30, 0x4b0], memory: {0x4b0: 01c06831}}
    run: swapw.rl [u#4], u#4, ->u
    expect: {u: [0x3168c001, 28, 29, 30], memory: {0x4b0: b0040000}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x353b0ebeda0e4edb, x3: 0x9b8, memory: {0x9b8: cbabbfc6}}
    run: swapw.rlf [x3], a0, ->x3
    expect: {x3: 0xffffffffc6bfabcb, memory: {0x9b8: db4e0eda}}
  - name: RegDst is SrcR
    given: {a0: 0x778, x3: 0x5a63ee54609e9fd, memory: {0x778: 5c605d70}}
    run: swapw.aqf [a0], x3, ->x3
    expect: {x3: 0x705d605c, memory: {0x778: fde90946}}
  - name: one register in every source
    given: {a0: -91, x3: 0xa78, memory: {0xa78: 8100f6dc}}
    run: swapw.rlf [x3], x3, ->a0
    expect: {a0: 0xffffffffdcf60081, memory: {0xa78: 780a0000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 0x4362e036e1b76aff, memory: {0x0: c2a7b116}}
    run: swapw.aqrlf [zero], a0, ->a1
    expect: {a1: 0x16b1a7c2, memory: {0x0: ff6ab7e1}}
  - name: SrcR is zero
    given: {a0: 0x86c, memory: {0x86c: fe7347a7}}
    run: swapw.aqrlf [a0], zero, ->a1
    expect: {a1: 0xffffffffa74773fe, memory: {0x86c: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x624, a1: 0x33238e471318c019, memory: {0x624: b8e95639}}
    run: swapw.aqrl [a0], a1, ->zero
    expect: {memory: {0x624: 19c01813}}
  - name: discard codes
    given: {a0: 0xa14, a1: 0x7433134e91448341, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa14: f80b5f}}
    run: |
      swapw.aqrlf [a0], a1, ->discard26
      swapw.aqrlf [a0], a1, ->discard28
      swapw.aqrlf [a0], a1, ->discard24
      swapw.aqrlf [a0], a1, ->discard27
      swapw.aqrlf [a0], a1, ->discard25
      swapw.aqrlf [a0], a1, ->discard29
    expect: {memory: {0xa14: 41834491}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x4d0, a0: 0xa7c, a1: 0x7c0, a2: 0x488, a3: 0x944, a4: 0x6c8, a5: 0x910, a7: 0xec5add2c8c368482, ra: 0xdfcb593c4023b88d, s0: 0x9723df0de839bda3, s1: 0xbc46b58d1efa6df9, s2: 0x716edae88c898004, s3: 0x710097dcdea27876, s4: 0x9cb86143c0fc53fd, memory: {0x488: b016a8f5, 0x4d0: a7b62e35, 0x6c8: a4230dbc, 0x7c0: 1e3853ed, 0x910: 4f106909, 0x944: e7f35e05, 0xa7c: baf9fc34}}
    run: |
      swapw.aqf [sp], a7, ->s6
      swapw.rl [a0], ra, ->s7
      swapw.aqf [a1], s0, ->s8
      swapw.rl [a2], s1, ->x0
      swapw.aqf [a3], s2, ->x1
      swapw.rl [a4], s3, ->x2
      swapw.aqf [a5], s4, ->x3
    expect: {s6: 0x352eb6a7, s7: 0x34fcf9ba, s8: 0xffffffffed53381e, x0: 0xfffffffff5a816b0, x1: 0x55ef3e7, x2: 0xffffffffbc0d23a4, x3: 0x969104f, memory: {0x488: f96dfa1e, 0x4d0: 8284368c, 0x6c8: 7678a2de, 0x7c0: a3bd39e8, 0x910: fd53fcc0, 0x944: 0480898c, 0xa7c: 8db82340}}
  - name: turns 7 to 13
    given: {a6: 0x5bc, a7: 0x5b4, ra: 0x750, s0: 0xaa4, s1: 0x8e0, s2: 0x620, s3: 0x5f4, s5: 0xe2e16b49d55fb883, s6: 0xeb7e7981e354efa1, s7: 0x68004d51d1b8511e, s8: 0x3fb4b37005d93fca, x0: 0x2458f073e04adecc, x1: 0xe949f3d17327cec7, x2: 0xf42d792cd6ee02f6, memory: {0x5b4: dde86fe900000000 573ae013, 0x5f4: 851943ee, 0x620: f81f9a68, 0x750: d3c5adec, 0x8e0: ae53420a, 0xaa4: 83aba656}}
    run: |
      swapw.rl [a6], s5, ->sp
      swapw.aqf [a7], s6, ->a0
      swapw.rl [ra], s7, ->a1
      swapw.aqf [s0], s8, ->a2
      swapw.rl [s1], x0, ->a3
      swapw.aqf [s2], x1, ->a4
      swapw.rl [s3], x2, ->a5
    expect: {sp: 0x13e03a57, a0: 0xffffffffe96fe8dd, a1: 0xffffffffecadc5d3, a2: 0x56a6ab83, a3: 0xa4253ae, a4: 0x689a1ff8, a5: 0xffffffffee431985, memory: {0x5b4: a1ef54e300000000 83b85fd5, 0x5f4: f602eed6, 0x620: c7ce2773, 0x750: 1e51b8d1, 0x8e0: ccde4ae0, 0xaa4: ca3fd905}}
  - name: turns 14 to 20
    given: {sp: 0x5e58f8583419343, a0: 0xd295f6ee9578b366, a1: 0xbe32ac6f56eed1cf, a2: 0x7fddcf9c13f6520d, a3: 0xafc92d14e802484b, a4: 0x7c0a627df069e28, s4: 0x98c, s5: 0x930, s6: 0x964, s7: 0xa58, s8: 0xaec, x0: 0x960, x1: 0x5f0, x3: 0xa61f618fe255dfb9, memory: {0x5f0: 3d0b1424, 0x930: 256c1273, 0x960: 16337d24bd4bf296, 0x98c: b06b6983, 0xa58: 2e32081b, 0xaec: 70f64807}}
    run: |
      swapw.aqf [s4], x3, ->a6
      swapw.rl [s5], sp, ->a7
      swapw.aqf [s6], a0, ->ra
      swapw.rl [s7], a1, ->s0
      swapw.aqf [s8], a2, ->s1
      swapw.rl [x0], a3, ->s2
      swapw.aqf [x1], a4, ->s3
    expect: {a6: 0xffffffff83696bb0, a7: 0x73126c25, ra: 0xffffffff96f24bbd, s0: 0x1b08322e, s1: 0x748f670, s2: 0x247d3316, s3: 0x24140b3d, memory: {0x5f0: 289e06df, 0x930: 43934183, 0x960: 4b4802e866b37895, 0x98c: b9df55e2, 0xa58: cfd1ee56, 0xaec: 0d52f613}}
  - name: turns 21 to 24
    given: {sp: 0x84c, a5: 0x38a2e2f8b94a8f72, a6: 0x935cdc51a75faea7, a7: 0x7be0ecd804f9dfaf, x2: 0x52c, x3: 0x69c, t: [0x968, 0x9791d883cab6b8f3], memory: {0x52c: 85d15cd0, 0x69c: 3bc78618, 0x84c: 74cd1849, 0x968: e04da864}}
    run: swapw.rl [x2], a5, ->s4; swapw.aqf [x3], a6, ->s5; swapw.rl [sp], a7, ->s6; swapw.aqf [t#1], t#2, ->s7
    expect: {s4: 0xffffffffd05cd185, s5: 0x1886c73b, s6: 0x4918cd74, s7: 0x64a84de0, memory: {0x52c: 728f4ab9, 0x69c: a7ae5fa7, 0x84c: afdff904, 0x968: f3b8b6ca}}
  - name: turns 25
    given: {t: [24, 0x5c4, 0x9067d36b97899ab6], memory: {0x5c4: 1488b510}}
    run: swapw.rl [t#2], t#3, ->s8
    expect: {s8: 0x10b58814, memory: {0x5c4: b69a8997}}
  - name: turns 26
    given: {t: [24, 25, 0x99c, 0x44f5a588bf0dce57], memory: {0x99c: 5478b964}}
    run: swapw.aqf [t#3], t#4, ->x0
    expect: {x0: 0x64b97854, memory: {0x99c: 57ce0dbf}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x570], u: [0x2a144027931a4546], memory: {0x570: 820ec8f4}}
    run: swapw.rl [t#4], u#1, ->x1
    expect: {x1: 0xfffffffff4c80e82, memory: {0x570: 46451a93}}
  - name: turns 28
    given: {u: [0x510, 0x42ddc07d7cecb0af], memory: {0x510: df198e43}}
    run: swapw.aqf [u#1], u#2, ->x2
    expect: {x2: 0x438e19df, memory: {0x510: afb0ec7c}}
  - name: turns 29
    given: {u: [28, 0x560, 0x48a5f78fb13fee20], memory: {0x560: a810489f}}
    run: swapw.rl [u#2], u#3, ->x3
    expect: {x3: 0xffffffff9f4810a8, memory: {0x560: 20ee3fb1}}
  - name: turns 30
    given: {u: [28, 29, 0x570, 0xff4a645bdb877539], memory: {0x570: 86693b67}}
    run: swapw.aqf [u#3], u#4, ->sp
    expect: {sp: 0x673b6986, memory: {0x570: 397587db}}
  - name: turns 31
    given: {t: [0x1cd1185cf80ea36a], u: [28, 29, 30, 0x5dc], memory: {0x5dc: b1f46734}}
    run: swapw.rl [u#4], t#1, ->a0
    expect: {a0: 0x3467f4b1, memory: {0x5dc: 6aa30ef8}}
