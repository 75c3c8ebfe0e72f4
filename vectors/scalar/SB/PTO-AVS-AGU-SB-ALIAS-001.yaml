id: PTO-AVS-AGU-SB-ALIAS-001
summary: "SB: routing, aliasing, nowhere, every code"
instruction: SB
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [-7, 25, 26, 0x7a7ba3713d1a55c4], u: [28, 29, 30, 0xa2d], memory: {0xa26: 61}}
    run: sb t#4, [u#4, t#1]
    expect: {memory: {0xa26: c4}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x4d8], u: [28, 29, -4, 0x5cd67b8c1053e62], memory: {0x4d4: df}}
    run: sb u#4, [t#4, u#3]
    expect: {memory: {0x4d4: 62}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x390, memory: {0x720: 1b}}
    run: sb x3, [x3, x3]
    expect: {memory: {0x720: 90}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x699, a1: -14, memory: {0x68b: 0f}}
    run: sb zero, [a0, a1]
    expect: {memory: {0x68b: 00}}
  - name: SrcL is zero
    given: {a0: 0x5069447ad5643791, a1: 0xa86, memory: {0xa86: ad}}
    run: sb a0, [zero, a1]
    expect: {memory: {0xa86: 91}}
  - name: SrcR is zero
    given: {a0: 0xf5aa8804d56e2025, a1: 0x986, memory: {0x986: 05}}
    run: sb a0, [a1, zero]
    expect: {memory: {0x986: 25}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 7
    given: {sp: 0x14b777b05aae0a94, a0: 0xed9b0067dc553342, a1: 0x47a025e6e900b4eb, a2: 0x9162d5433a20ac77, a3: 0xf77aaf3eeb8425, a4: 0x79e3fbc562971705, a5: 0x1fdb98446b1b68d9, a6: 0x973, a7: 0xffffffff000006b4, ra: 0x96c, s0: 0x6be, s1: 0x4c1, s2: 0xffffffff000008ce, s3: 0x8ac, s4: 0x688, s5: -4, s6: -10, s7: 6, s8: 8, x0: 8, x1: -12, x2: 2, x3: 5, memory: {0x4b9: e9, 0x68d: 11, 0x6aa: bb, 0x6c6: e5, 0x8ae: b3, 0x8c2: d9, 0x972: 19000000000b}}
    run: |
      sb zero, [a6, s5.neg]
      sb sp, [a7, s6.uw]
      sb a0, [ra, s7.sw]
      sb a1, [s0, s8]
      sb a2, [s1, x0.neg]
      sb a3, [s2, x1.uw]
      sb a4, [s3, x2.sw]
      sb a5, [s4, x3]
    expect: {memory: {0x4b9: 77, 0x68d: d9, 0x6aa: 94, 0x6c6: eb, 0x8ae: 05, 0x8c2: 25, 0x972: 420000000000}}
  - name: turns 8 to 15
    given: {sp: -10, a0: -15, a1: -3, a2: -10, a3: 13, a4: 11, a5: -2, a6: 0x9b659d139612c236, a7: 0xf58592796db44100, ra: 0x1b927c4b7bec43ad, s0: 0x3588485ceddbb300, s1: 0xab4de40d171fb1e1, s2: 0x85b769d5c108fae6, s3: 0xd9f9a2fe0ffd8004, s4: 0x9c0198000e591f12, s5: 0x737, s6: 0xffffffff00000b07, s7: 0x466, s8: 0x4d6, x0: 0x81c, x1: 0x8b7, x2: 0x6d1, x3: 0xa9f, memory: {0x457: d9, 0x4d3: 11, 0x6dc: 2f, 0x737: 97, 0x826: 8b, 0x8c4: 4b, 0xa9d: e5, 0xafd: 59}}
    run: |
      sb a6, [s5, zero.neg]
      sb a7, [s6, sp.uw]
      sb ra, [s7, a0.sw]
      sb s0, [s8, a1]
      sb s1, [x0, a2.neg]
      sb s2, [x1, a3.uw]
      sb s3, [x2, a4.sw]
      sb s4, [x3, a5]
    expect: {memory: {0x457: ad, 0x4d3: 00, 0x6dc: 04, 0x737: 36, 0x826: e1, 0x8c4: e6, 0xa9d: 12, 0xafd: 00}}
  - name: turns 17 to 23
    given: {sp: 0x71e, a0: 0x7a4, a1: 0x719, a2: 0x9a5, a3: 0x5d6, a4: 0x722, a5: 0x581, a7: 11, ra: -8, s0: -4, s1: 15, s2: 5, s3: 6, s4: 15, s6: 0xd208625f1bb95771, s7: 0x883a2a2dfe55cce3, s8: 0xda04c761201aeb73, x0: 0x4fc96a5cb5e739b6, x1: 0x9dd674788be77fb0, x2: 0xc79430efd802edb1, x3: 0xfa6e8e686bfaafc4, memory: {0x590: 27, 0x5db: 45, 0x715: 2d, 0x728: 3529, 0x79c: 83, 0x996: 15}}
    run: |
      sb s6, [sp, a7.uw]
      sb s7, [a0, ra.sw]
      sb s8, [a1, s0]
      sb x0, [a2, s1.neg]
      sb x1, [a3, s2.uw]
      sb x2, [a4, s3.sw]
      sb x3, [a5, s4]
    expect: {memory: {0x590: c4, 0x5db: b0, 0x715: 73, 0x728: b171, 0x79c: e3, 0x996: b6}}
  - name: turns 24
    given: {t: [0x659df715f21faa80, 0x4a9, 6], memory: {0x4a3: 7b}}
    run: sb t#1, [t#2, t#3.neg]
    expect: {memory: {0x4a3: 80}}
  - name: turns 25
    given: {t: [24, 0xa62b5f7884102233, 0xffffffff0000061f, -3], memory: {0x61c: 41}}
    run: sb t#2, [t#3, t#4.uw]
    expect: {memory: {0x61c: 33}}
  - name: turns 26
    given: {t: [24, 25, 0xf78b4bc28e4ac7a6, 0x819], u: [9], memory: {0x822: a9}}
    run: sb t#3, [t#4, u#1.sw]
    expect: {memory: {0x822: a6}}
  - name: turns 27
    given: {t: [24, 25, 26, 0xc8b6bddf62f6301e], u: [0x579, -3], memory: {0x576: 3f}}
    run: sb t#4, [u#1, u#2]
    expect: {memory: {0x576: 1e}}
  - name: turns 28
    given: {u: [0x50d07b5171237def, 0x5b9, -11], memory: {0x5c4: 75}}
    run: sb u#1, [u#2, u#3.neg]
    expect: {memory: {0x5c4: ef}}
  - name: turns 29
    given: {u: [28, 0x4a19ce8a42ad5656, 0xffffffff000007db, -8], memory: {0x7d3: 37}}
    run: sb u#2, [u#3, u#4.uw]
    expect: {memory: {0x7d3: 56}}
  - name: turns 30
    given: {t: [5], u: [28, 29, 0xf594401a1d69e492, 0xa56], memory: {0xa5b: 37}}
    run: sb u#3, [u#4, t#1.sw]
    expect: {memory: {0xa5b: 92}}
  - name: turns 31
    given: {t: [0x575, 2], u: [28, 29, 30, 0xc3c79d2b91530a98], memory: {0x577: e5}}
    run: sb u#4, [t#1, t#2]
    expect: {memory: {0x577: 98}}
