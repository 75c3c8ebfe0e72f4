id: PTO-AVS-AGU-HL-LWUIP-ALIAS-001
summary: "HL.LWUIP: routing, aliasing, nowhere, every code"
instruction: HL.LWUIP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x7f4], u: [28, 29, 30, 31], memory: {0x820: d7f7f0a8a1166433}}
    run: hl.lwuip [t#4, 11], ->u, t
    expect: {t: [0x336416a1, 24, 25, 26], u: [0xa8f0f7d7, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x49c], memory: {0x464: 61c4a32fbd44c01c}}
    run: hl.lwuip [u#4, -14], ->t, u
    expect: {t: [0x2fa3c461, 24, 25, 26], u: [0x1cc044bd, 28, 29, 30]}
  - name: U to U
    given: {u: [0xaac], memory: {0xac8: bb2920b48fb060c9}}
    run: hl.lwuip [u#1, 7], ->u, u
    expect: {u: [0xc960b08f, 0xb42029bb, 0xaac]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a0: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {x3: 0x720, memory: {0x704: 257e21e34ffe0abd}}
    run: hl.lwuip [x3, -7], ->x3, a0
    expect: {a0: 0xbd0afe4f, x3: 0xe3217e25}
  - name: RegDst1 is SrcL
    given: {x3: 0x8b8, memory: {0x8b4: 29bf1e8ecdaa2b6d}}
    run: hl.lwuip [x3, -1], ->a0, x3
    expect: {a0: 0x8e1ebf29, x3: 0x6d2baacd}
  - name: both results to one register
    given: {a0: 0x924, x3: -91, memory: {0x908: f546e0b75f1ecdc7}}
    run: hl.lwuip [a0, -7], ->x3, x3
    expect: {x3: 0xc7cd1e5f}
  - name: both results to one queue
    given: {a0: 0x794, memory: {0x758: e3baf18295578891}}
    run: hl.lwuip [a0, -15], ->t, t
    expect: {t: [0x91885795, 0x82f1bae3]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x4: cf63d8783bed571a}}
    run: hl.lwuip [zero, 1], ->a0, a1
    expect: {a0: 0x78d863cf, a1: 0x1a57ed3b}
  - name: RegDst0 is zero
    given: {a0: 0x594, a1: -91, memory: {0x59c: 6f9c8a2795053dd6}}
    run: hl.lwuip [a0, 2], ->zero, a1
    expect: {a1: 0xd63d0595}
  - name: RegDst1 is zero
    given: {a0: 0x514, a1: -91, memory: {0x500: fd17ba00d3de5279}}
    run: hl.lwuip [a0, -5], ->a1, zero
    expect: {a1: 0xba17fd}
  - name: discard codes
    given: {a0: 0x938, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x904: 494660f16d8531ea}}
    run: |
      hl.lwuip [a0, -13], ->discard28, discard25
      hl.lwuip [a0, -13], ->discard24, discard28
      hl.lwuip [a0, -13], ->discard29, discard24
      hl.lwuip [a0, -13], ->discard26, discard29
      hl.lwuip [a0, -13], ->discard27, discard26
      hl.lwuip [a0, -13], ->discard25, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x468, a0: 0x704, a1: 0x9e4, a2: 0x910, a3: 0xfffffffffffc0960, a4: 0x40754, a5: 0xa48, memory: {0x458: 41bf5965c9033eb0, 0x704: 51aa0dbaf5129834, 0x754: 89921589e193d13b, 0x90c: d1289473316dd8fe, 0x95c: 6723791d4db6ac39, 0x9e8: db7a6b16ab66b774, 0xa7c: af6d2aa8d98f4e20}}
    run: |
      hl.lwuip [sp, -4], ->a7, s6
      hl.lwuip [a0, 0], ->ra, s7
      hl.lwuip [a1, 1], ->s0, s8
      hl.lwuip [a2, -1], ->s1, x0
      hl.lwuip [a3, 0xffff], ->s2, x1
      hl.lwuip [a4, -0x10000], ->s3, x2
      hl.lwuip [a5, 13], ->s4, x3
    expect: {a7: 0x6559bf41, ra: 0xba0daa51, s0: 0x166b7adb, s1: 0x739428d1, s2: 0x1d792367, s3: 0x89159289, s4: 0xa82a6daf, s6: 0xb03e03c9, s7: 0x349812f5, s8: 0x74b766ab, x0: 0xfed86d31, x1: 0x39acb64d, x2: 0x3bd193e1, x3: 0x204e8fd9}
  - name: turns 7 to 13
    given: {a6: 0x584, a7: 0x85c, ra: 0x6bc, s0: 0x730, s1: 0x584, s2: 0x7b8, s3: 0x9d4, memory: {0x560: 79c750d7c55ef7f5, 0x590: 35f4ca77a1ed53a8, 0x6f8: 2f8a8b04bf711070, 0x750: 7b18bdb065d23744, 0x7ec: 79d9539b1da80cc0, 0x840: 5789f5392f44d3fe, 0x9e4: a7203fffc58e6569}}
    run: |
      hl.lwuip [a6, -9], ->s5, sp
      hl.lwuip [a7, -7], ->s6, a0
      hl.lwuip [ra, 15], ->s7, a1
      hl.lwuip [s0, 8], ->s8, a2
      hl.lwuip [s1, 3], ->x0, a3
      hl.lwuip [s2, 13], ->x1, a4
      hl.lwuip [s3, 4], ->x2, a5
    expect: {sp: 0xf5f75ec5, a0: 0xfed3442f, a1: 0x701071bf, a2: 0x4437d265, a3: 0xa853eda1, a4: 0xc00ca81d, a5: 0x69658ec5, s5: 0xd750c779, s6: 0x39f58957, s7: 0x48b8a2f, s8: 0xb0bd187b, x0: 0x77caf435, x1: 0x9b53d979, x2: 0xff3f20a7}
  - name: turns 14 to 20
    given: {s4: 0xa58, s5: 0x83c, s6: 0x460, s7: 0xad0, s8: 0x528, x0: 0x5e0, x1: 0xa40, memory: {0x494: 27a8e466651137b8, 0x558: a5d9bb29bbd0d3f2, 0x5a8: 575c7d799312ac47, 0x874: 090c833d09274278, 0xa70: 892c5c219dedd5db b577ec8c8df337ba, 0xae8: db4875265dd11ce9}}
    run: |
      hl.lwuip [s4, 8], ->x3, a6
      hl.lwuip [s5, 14], ->sp, a7
      hl.lwuip [s6, 13], ->a0, ra
      hl.lwuip [s7, 6], ->a1, s0
      hl.lwuip [s8, 12], ->a2, s1
      hl.lwuip [x0, -14], ->a3, s2
      hl.lwuip [x1, 12], ->a4, s3
    expect: {sp: 0x3d830c09, a0: 0x66e4a827, a1: 0x267548db, a2: 0x29bbd9a5, a3: 0x797d5c57, a4: 0x215c2c89, a6: 0xba37f38d, a7: 0x78422709, ra: 0xb8371165, s0: 0xe91cd15d, s1: 0xf2d3d0bb, s2: 0x47ac1293, s3: 0xdbd5ed9d, x3: 0x8cec77b5}
  - name: turns 21 to 27
    given: {sp: 0x788, x2: 0x9dc, x3: 0x8bc, t: [0xa1c, 0x8ec, 0x95c, 0xa78], memory: {0x764: 3f696146ed6ee863, 0x8f4: 59ddd690a1c2f727, 0x924: b7fb986a092de7e6, 0xa08: 41283d2075117807, 0xa54: e1ba8c88198b337a f1895a63af3ef627}}
    run: |
      hl.lwuip [x2, 11], ->a5, s4
      hl.lwuip [x3, 14], ->a6, s5
      hl.lwuip [sp, -9], ->a7, s6
      hl.lwuip [t#1, 14], ->ra, s7
      hl.lwuip [t#2, 2], ->s0, s8
      hl.lwuip [t#3, -14], ->s1, x0
      hl.lwuip [t#4, -7], ->s2, x1
    expect: {a5: 0x203d2841, a6: 0x90d6dd59, a7: 0x4661693f, ra: 0x888cbae1, s0: 0x90d6dd59, s1: 0x6a98fbb7, s2: 0x635a89f1, s4: 0x7781175, s5: 0x27f7c2a1, s6: 0x63e86eed, s7: 0x7a338b19, s8: 0x27f7c2a1, x0: 0xe6e72d09, x1: 0x27f63eaf}
  - name: turns 28 to 31
    given: {u: [0x5c4, 0x5a0, 0x7bc, 0x770], memory: {0x5bc: 059bf7189f66eda0, 0x5ec: 7d5ca5c879fe35b0, 0x794: 5b8196b8a3d4a68c, 0x7ac: c7bd4ee9c1287c56}}
    run: hl.lwuip [u#1, 10], ->s3, x2; hl.lwuip [u#2, 7], ->s4, x3; hl.lwuip [u#3, -10], ->s5, sp; hl.lwuip [u#4, 15], ->s6, a0
    expect: {sp: 0x8ca6d4a3, a0: 0x567c28c1, s3: 0xc8a55c7d, s4: 0x18f79b05, s5: 0xb896815b, s6: 0xe94ebdc7, x2: 0xb035fe79, x3: 0xa0ed669f}
