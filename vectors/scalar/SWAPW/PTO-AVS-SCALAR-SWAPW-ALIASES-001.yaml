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
  cases:
  - name: SrcL is zero
    given: {a0: 0x4362e036e1b76aff, a1: -91, memory: {0x0: c2a7b116}}
    run: swapw.aqrlf [zero], a0, ->a1
    expect: {a1: 0x16b1a7c2, memory: {0x0: ff6ab7e1}}
  - name: SrcR is zero
    given: {a0: 0x86c, a1: -91, memory: {0x86c: fe7347a7}}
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
  - name: turns 0 to 7
    given: {sp: 0xa7c, a0: 0x7c0, a1: 0x488, a2: 0x944, a3: 0x6c8, a4: 0x910, a5: 0x5bc, a6: 0xec5add2c8c368482, a7: 0x4023b88dcc46c89a, ra: 0x9723df0de839bda3, s0: 0xbc46b58d1efa6df9, s1: 0x716edae88c898004, s2: 0x710097dcdea27876, s3: 0x9cb86143c0fc53fd, s4: 0xe2e16b49d55fb883, memory: {0x0: a7b62e35, 0x488: b016a8f5, 0x5bc: 573ae013, 0x6c8: a4230dbc, 0x7c0: 1e3853ed, 0x910: 4f106909, 0x944: e7f35e05, 0xa7c: 06e97b56}}
    run: |
      swapw.aqf [zero], a6, ->s5
      swapw.rl [sp], a7, ->s6
      swapw.aqf [a0], ra, ->s7
      swapw.rl [a1], s0, ->s8
      swapw.aqf [a2], s1, ->x0
      swapw.rl [a3], s2, ->x1
      swapw.aqf [a4], s3, ->x2
      swapw.rl [a5], s4, ->x3
    expect: {s5: 0x352eb6a7, s6: 0x567be906, s7: 0xffffffffed53381e, s8: 0xfffffffff5a816b0, x0: 0x55ef3e7, x1: 0xffffffffbc0d23a4, x2: 0x969104f, x3: 0x13e03a57, memory: {0x0: 8284368c, 0x488: f96dfa1e, 0x5bc: 83b85fd5, 0x6c8: 7678a2de, 0x7c0: a3bd39e8, 0x910: fd53fcc0, 0x944: 0480898c, 0xa7c: 9ac846cc}}
  - name: turns 8 to 15
    given: {a6: 0x5b4, a7: 0x750, ra: 0xaa4, s0: 0x8e0, s1: 0x620, s2: 0x5f4, s3: 0x98c, s4: 0x930, s5: 0xeb7e7981e354efa1, s6: 0x68004d51d1b8511e, s7: 0x3fb4b37005d93fca, s8: 0x2458f073e04adecc, x0: 0xe949f3d17327cec7, x1: 0xf42d792cd6ee02f6, x2: 0xa61f618fe255dfb9, x3: 0x5e58f8583419343, memory: {0x5b4: dde86fe9, 0x5f4: 851943ee, 0x620: f81f9a68, 0x750: d3c5adec, 0x8e0: ae53420a, 0x930: 256c1273, 0x98c: b06b6983, 0xaa4: 83aba656}}
    run: |
      swapw.aqf [a6], s5, ->zero
      swapw.rl [a7], s6, ->sp
      swapw.aqf [ra], s7, ->a0
      swapw.rl [s0], s8, ->a1
      swapw.aqf [s1], x0, ->a2
      swapw.rl [s2], x1, ->a3
      swapw.aqf [s3], x2, ->a4
      swapw.rl [s4], x3, ->a5
    expect: {sp: 0xffffffffecadc5d3, a0: 0x56a6ab83, a1: 0xa4253ae, a2: 0x689a1ff8, a3: 0xffffffffee431985, a4: 0xffffffff83696bb0, a5: 0x73126c25, memory: {0x5b4: a1ef54e3, 0x5f4: f602eed6, 0x620: c7ce2773, 0x750: 1e51b8d1, 0x8e0: ccde4ae0, 0x930: 43934183, 0x98c: b9df55e2, 0xaa4: ca3fd905}}
  - name: turns 16 to 23
    given: {sp: 0xbe32ac6f56eed1cf, a0: 0x7fddcf9c13f6520d, a1: 0xafc92d14e802484b, a2: 0x7c0a627df069e28, a3: 0x38a2e2f8b94a8f72, a4: 0x935cdc51a75faea7, a5: 0x7be0ecd804f9dfaf, s5: 0x964, s6: 0xa58, s7: 0xaec, s8: 0x960, x0: 0x5f0, x1: 0x52c, x2: 0x69c, x3: 0x84c, memory: {0x52c: 85d15cd0, 0x5f0: 3d0b1424, 0x69c: 3bc78618, 0x84c: 74cd1849, 0x960: 16337d24bd4bf296, 0xa58: 2e32081b, 0xaec: 70f64807}}
    run: |
      swapw.aqf [s5], zero, ->a6
      swapw.rl [s6], sp, ->a7
      swapw.aqf [s7], a0, ->ra
      swapw.rl [s8], a1, ->s0
      swapw.aqf [x0], a2, ->s1
      swapw.rl [x1], a3, ->s2
      swapw.aqf [x2], a4, ->s3
      swapw.rl [x3], a5, ->s4
    expect: {a6: 0xffffffff96f24bbd, a7: 0x1b08322e, ra: 0x748f670, s0: 0x247d3316, s1: 0x24140b3d, s2: 0xffffffffd05cd185, s3: 0x1886c73b, s4: 0x4918cd74, memory: {0x52c: 728f4ab9, 0x5f0: 289e06df, 0x69c: a7ae5fa7, 0x84c: afdff904, 0x960: 4b4802e800000000, 0xa58: cfd1ee56, 0xaec: 0d52f613}}
  - name: turns 24
    given: {t: [0x968, 0x9791d883cab6b8f3], memory: {0x968: e04da864}}
    run: swapw.aqf [t#1], t#2, ->s5
    expect: {s5: 0x64a84de0, memory: {0x968: f3b8b6ca}}
  - name: turns 25
    given: {t: [24, 0x5c4, 0x9067d36b97899ab6], memory: {0x5c4: 1488b510}}
    run: swapw.rl [t#2], t#3, ->s6
    expect: {s6: 0x10b58814, memory: {0x5c4: b69a8997}}
  - name: turns 26
    given: {t: [24, 25, 0x99c, 0x44f5a588bf0dce57], memory: {0x99c: 5478b964}}
    run: swapw.aqf [t#3], t#4, ->s7
    expect: {s7: 0x64b97854, memory: {0x99c: 57ce0dbf}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x570], u: [0x2a144027931a4546], memory: {0x570: 820ec8f4}}
    run: swapw.rl [t#4], u#1, ->s8
    expect: {s8: 0xfffffffff4c80e82, memory: {0x570: 46451a93}}
  - name: turns 28
    given: {u: [0x510, 0x42ddc07d7cecb0af], memory: {0x510: df198e43}}
    run: swapw.aqf [u#1], u#2, ->x0
    expect: {x0: 0x438e19df, memory: {0x510: afb0ec7c}}
  - name: turns 29
    given: {u: [28, 0x560, 0x48a5f78fb13fee20], memory: {0x560: a810489f}}
    run: swapw.rl [u#2], u#3, ->x1
    expect: {x1: 0xffffffff9f4810a8, memory: {0x560: 20ee3fb1}}
  - name: turns 30
    given: {u: [28, 29, 0x570, 0xff4a645bdb877539], memory: {0x570: 86693b67}}
    run: swapw.aqf [u#3], u#4, ->x2
    expect: {x2: 0x673b6986, memory: {0x570: 397587db}}
  - name: turns 31
    given: {t: [0x1cd1185cf80ea36a], u: [28, 29, 30, 0x5dc], memory: {0x5dc: b1f46734}}
    run: swapw.rl [u#4], t#1, ->x3
    expect: {x3: 0x3467f4b1, memory: {0x5dc: 6aa30ef8}}
