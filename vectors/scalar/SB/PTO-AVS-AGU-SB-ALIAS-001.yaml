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
    given: {a0: 0x5069447ad5643791, a1: 13, memory: {0xd: ad}}
    run: sb a0, [zero, a1]
    expect: {memory: {0xd: 91}}
  - name: SrcR is zero
    given: {a0: 0xf5aa8804d56e2025, a1: 0x7c6, memory: {0x7c6: 05}}
    run: sb a0, [a1, zero]
    expect: {memory: {0x7c6: 25}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x9631379a82e9da2d, a0: 0x14b777b05aae0a94, a1: 0xed9b0067dc553342, a2: 0x47a025e6e900b4eb, a3: 0x9162d5433a20ac77, a4: 0xf77aaf3eeb8425, a5: 0x79e3fbc562971705, a7: 0x973, ra: 0xffffffff000006b4, s0: 0x96c, s1: 0x6be, s2: 0x4c1, s3: 0xffffffff000008ce, s4: 0x8ac, s6: -4, s7: -10, s8: 6, x0: 8, x1: 8, x2: -12, x3: 2, memory: {0x4b9: e9, 0x6aa: bb, 0x6c6: e5, 0x8ae: b3, 0x8c2: d9, 0x972: 19000000000b}}
    run: sb sp, [a7, s6.neg]; sb a0, [ra, s7.uw]; sb a1, [s0, s8.sw]; sb a2, [s1, x0]; sb a3, [s2, x1.neg]; sb a4, [s3, x2.uw]; sb a5, [s4, x3.sw]
    expect: {memory: {0x4b9: 77, 0x6aa: 94, 0x6c6: eb, 0x8ae: 05, 0x8c2: 25, 0x972: 42000000002d}}
  - name: turns 7 to 13
    given: {sp: 5, a0: -15, a1: -10, a2: -15, a3: -3, a4: -10, a5: 13, a6: 0x1fdb98446b1b68d9, a7: 0x9b659d139612c236, ra: 0xf58592796db44100, s0: 0x1b927c4b7bec43ad, s1: 0x3588485ceddbb300, s2: 0xab4de40d171fb1e1, s3: 0x85b769d5c108fae6, s5: 0x688, s6: 0x728, s7: 0xffffffff00000b07, s8: 0x466, x0: 0x4d6, x1: 0x81c, x2: 0x8b7, memory: {0x457: d9, 0x4d3: 11, 0x68d: 11, 0x737: 97, 0x826: 8b, 0x8c4: 4b, 0xafd: 59}}
    run: sb a6, [s5, sp]; sb a7, [s6, a0.neg]; sb ra, [s7, a1.uw]; sb s0, [s8, a2.sw]; sb s1, [x0, a3]; sb s2, [x1, a4.neg]; sb s3, [x2, a5.uw]
    expect: {memory: {0x457: ad, 0x4d3: 00, 0x68d: d9, 0x737: 36, 0x826: e1, 0x8c4: e6, 0xafd: 00}}
  - name: turns 14 to 20
    given: {sp: 0xa9f, a0: 0x582, a1: 0xac9, a2: 0x96e, a3: 0x5db, a4: 0x5e0, a6: 11, a7: -2, ra: 12, s0: 4, s1: 13, s2: 15, s3: 5, s4: 0xd9f9a2fe0ffd8004, s5: 0x9c0198000e591f12, s6: 0xac9295cc70b34b0f, s7: 0xfe55cce370c7a407, s8: 0x3cc3ffba1c0cc94d, x0: 0x4fc96a5cb5e739b6, x1: 0x9dd674788be77fb0, x3: 0x6d1, memory: {0x576: 71, 0x5db: 45, 0x5ea: 15, 0x6dc: 2f, 0x97b: 73, 0xa9d: e5, 0xacd: 2d}}
    run: sb s4, [x3, a6.sw]; sb s5, [sp, a7]; sb s6, [a0, ra.neg]; sb s7, [a1, s0.uw]; sb s8, [a2, s1.sw]; sb x0, [a3, s2]; sb x1, [a4, s3.neg]
    expect: {memory: {0x576: 0f, 0x5db: b0, 0x5ea: b6, 0x6dc: 04, 0x97b: 4d, 0xa9d: 12, 0xacd: 07}}
  - name: turns 21 to 24
    given: {sp: 0x659df715f21faa80, a5: 0x722, a6: 0x581, a7: 0x49d, s4: 6, s5: 15, s6: 6, x2: 0xc79430efd802edb1, x3: 0xfa6e8e686bfaafc4, t: [0xa62b5f7884102233, 0x619, -3], memory: {0x4a3: 7b, 0x590: 27, 0x61c: 41, 0x728: 35}}
    run: sb x2, [a5, s4.uw]; sb x3, [a6, s5.sw]; sb sp, [a7, s6]; sb t#1, [t#2, t#3.neg]
    expect: {memory: {0x4a3: 80, 0x590: c4, 0x61c: 33, 0x728: b1}}
  - name: turns 25
    given: {t: [24, 0xf78b4bc28e4ac7a6, 0x819, 9], memory: {0x822: a9}}
    run: sb t#2, [t#3, t#4.uw]
    expect: {memory: {0x822: a6}}
  - name: turns 26
    given: {t: [24, 25, 0xc8b6bddf62f6301e, 0x579], u: [-3], memory: {0x576: 3f}}
    run: sb t#3, [t#4, u#1.sw]
    expect: {memory: {0x576: 1e}}
  - name: turns 27
    given: {t: [24, 25, 26, 0x50d07b5171237def], u: [0x5cf, -11], memory: {0x5c4: 75}}
    run: sb t#4, [u#1, u#2]
    expect: {memory: {0x5c4: ef}}
  - name: turns 28
    given: {u: [0x4a19ce8a42ad5656, 0x7cb, -8], memory: {0x7d3: 37}}
    run: sb u#1, [u#2, u#3.neg]
    expect: {memory: {0x7d3: 56}}
  - name: turns 29
    given: {u: [28, 0xf594401a1d69e492, 0xa56, 5], memory: {0xa5b: 37}}
    run: sb u#2, [u#3, u#4.uw]
    expect: {memory: {0xa5b: 92}}
  - name: turns 30
    given: {t: [2], u: [28, 29, 0xc3c79d2b91530a98, 0x575], memory: {0x577: e5}}
    run: sb u#3, [u#4, t#1.sw]
    expect: {memory: {0x577: 98}}
  - name: turns 31
    given: {t: [0x62c, -14], u: [28, 29, 30, 0x1f89af24776a91db], memory: {0x61e: dd}}
    run: sb u#4, [t#1, t#2]
    expect: {memory: {0x61e: db}}
