id: PTO-AVS-AGU-HL-LWU-PR-ALIAS-001
summary: "HL.LWU.PR: routing, aliasing, nowhere, every code"
instruction: HL.LWU.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x975], u: [28, 29, 30, 7], memory: {0x97c: 7be93672}}
    run: hl.lwu.pr [t#4, u#4], ->u, t
    expect: {t: [0x97c, 24, 25, 26], u: [0x7236e97b, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 11], u: [28, 29, 30, 0x98d], memory: {0x998: dd8cf779}}
    run: hl.lwu.pr [u#4, t#4], ->t, u
    expect: {t: [0x79f78cdd, 24, 25, 26], u: [0x998, 28, 29, 30]}
  - name: U to U
    given: {u: [0x566, -14], memory: {0x558: 616570bc}}
    run: hl.lwu.pr [u#1, u#2], ->u, u
    expect: {u: [0x558, 0xbc706561, 0x566, -14]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 7, x3: 0x939, memory: {0x940: edaa87ab}}
    run: hl.lwu.pr [x3, a0], ->x3, a1
    expect: {a1: 0x940, x3: 0xab87aaed}
  - name: RegDst1 is SrcL
    given: {a0: 2, x3: 0x9d2, memory: {0x9d4: 55b62e76}}
    run: hl.lwu.pr [x3, a0], ->a1, x3
    expect: {a1: 0x762eb655, x3: 0x9d4}
  - name: RegDst0 is SrcR
    given: {a0: 0x884, x3: -8, memory: {0x87c: 67c52440}}
    run: hl.lwu.pr [a0, x3], ->x3, a1
    expect: {a1: 0x87c, x3: 0x4024c567}
  - name: RegDst1 is SrcR
    given: {a0: 0x631, x3: -9, memory: {0x628: 230e4f1f}}
    run: hl.lwu.pr [a0, x3], ->a1, x3
    expect: {a1: 0x1f4f0e23, x3: 0x628}
  - name: one register in every source
    given: {a0: -91, x3: 0x530, memory: {0xa60: 4bd8d9d1}}
    run: hl.lwu.pr [x3, x3], ->a0, a1
    expect: {a0: 0xd1d9d84b, a1: 0xa60}
  - name: both results to one register
    given: {a0: 0xa46, a1: -2, x3: -91, memory: {0xa44: bfdd83be}}
    run: hl.lwu.pr [a0, a1], ->x3, x3
    expect: {x3: 0xa44}
  - name: both results to one queue
    given: {a0: 0x5d0, a1: -4, memory: {0x5cc: 5f9c3822}}
    run: hl.lwu.pr [a0, a1], ->t, t
    expect: {t: [0x5cc, 0x22389c5f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 32, a2: -91, memory: {0x20: a38d542d}}
    run: hl.lwu.pr [zero, a0], ->a1, a2
    expect: {a1: 0x2d548da3, a2: 32}
  - name: SrcR is zero
    given: {a0: 0x768, a2: -91, memory: {0x768: 4d631d2c}}
    run: hl.lwu.pr [a0, zero], ->a1, a2
    expect: {a1: 0x2c1d634d, a2: 0x768}
  - name: RegDst0 is zero
    given: {a0: 0x58e, a1: -6, a2: -91, memory: {0x588: f50b1b47}}
    run: hl.lwu.pr [a0, a1], ->zero, a2
    expect: {a2: 0x588}
  - name: RegDst1 is zero
    given: {a0: 0x5e1, a1: -13, a2: -91, memory: {0x5d4: 9dc5e23e}}
    run: hl.lwu.pr [a0, a1], ->a2, zero
    expect: {a2: 0x3ee2c59d}
  - name: discard codes
    given: {a0: 0x7e7, a1: -11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7dc: 6bfa890c}}
    run: |
      hl.lwu.pr [a0, a1], ->discard27, discard26
      hl.lwu.pr [a0, a1], ->discard29, discard27
      hl.lwu.pr [a0, a1], ->discard28, discard29
      hl.lwu.pr [a0, a1], ->discard25, discard28
      hl.lwu.pr [a0, a1], ->discard24, discard25
      hl.lwu.pr [a0, a1], ->discard26, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff8000007f0, a0: 0x36e8, a1: 0xffffffffffea06a0, a2: 0x10006fc, a3: 0xfffffffb80000818, a5: -8, a6: 12, a7: 11, ra: -1, s0: 9, memory: {0x6a0: 6dca9ba9, 0x6e8: 1dcfcb63, 0x6fc: 77bda6f5, 0x7b0: b54e5f4b, 0x818: 21ca81a4}}
    run: |
      hl.lwu.pr [sp, a5.uw<<3], ->s2, s8
      hl.lwu.pr [a0, a6.neg<<10], ->s3, x0
      hl.lwu.pr [a1, a7<<17], ->s4, x1
      hl.lwu.pr [a2, ra.sw<<24], ->s5, x2
      hl.lwu.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x4b5f4eb5, s3: 0x63cbcf1d, s4: 0xa99bca6d, s5: 0xf5a6bd77, s6: 0xa481ca21, s8: 0x7b0, x0: 0x6e8, x1: 0x6a0, x2: 0x6fc, x3: 0x818}
  - name: turns 5 to 9
    given: {a4: 0x5bc, a5: 0x14a88, a6: 0xe00468, a7: 0xffffffffd80009dc, ra: 0x4a4, s1: -3, s2: -10, s3: -14, s4: 5, s5: -3, memory: {0x468: adcbb583, 0x4b0: 83c47b16, 0x67c: 49030926, 0x9dc: b7393c82, 0xa88: a11728ba}}
    run: |
      hl.lwu.pr [a4, s1.neg<<6], ->s7, sp
      hl.lwu.pr [a5, s2<<13], ->s8, a0
      hl.lwu.pr [a6, s3.sw<<20], ->x0, a1
      hl.lwu.pr [a7, s4.uw<<27], ->x1, a2
      hl.lwu.pr [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x67c, a0: 0xa88, a1: 0x468, a2: 0x9dc, a3: 0x4b0, s7: 0x26090349, s8: 0xba2817a1, x0: 0x83b5cbad, x1: 0x823c39b7, x2: 0x167bc483}
  - name: turns 10 to 14
    given: {s0: 0x1068, s1: 0x20af4, s2: 0xfffffffffe0005a8, s3: 0x1c00009fc, s4: 0x454, s6: -3, s7: -2, s8: 4, x0: 7, x1: 8, memory: {0x554: 253f4484, 0x5a8: 672fdc76, 0x9fc: e9c93399, 0xa68: 912c55f1, 0xaf4: d9b22c1d}}
    run: |
      hl.lwu.pr [s0, s6<<9], ->x3, a4
      hl.lwu.pr [s1, s7.sw<<16], ->sp, a5
      hl.lwu.pr [s2, s8.uw<<23], ->a0, a6
      hl.lwu.pr [s3, x0.neg<<30], ->a1, a7
      hl.lwu.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 0x1d2cb2d9, a0: 0x76dc2f67, a1: 0x9933c9e9, a2: 0x84443f25, a4: 0xa68, a5: 0xaf4, a6: 0x5a8, a7: 0x9fc, ra: 0x554, x3: 0xf1552c91}
  - name: turns 15 to 19
    given: {sp: 15, a0: -8, a1: 12, s5: 0xe5d0, s6: 0xffffffffffb008bc, s7: 0x3c00093c, s8: 0x6cc, x0: 0xfffffffffffffea0, x2: -14, x3: 10, memory: {0x5d0: 198b079c, 0x6bc: 23b2e6f2, 0x8bc: 57f1df30, 0x93c: f176a603, 0xaa0: b522fefd}}
    run: |
      hl.lwu.pr [s5, x2.sw<<12], ->a3, s0
      hl.lwu.pr [s6, x3.uw<<19], ->a4, s1
      hl.lwu.pr [s7, sp.neg<<26], ->a5, s2
      hl.lwu.pr [s8, a0<<1], ->a6, s3
      hl.lwu.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x9c078b19, a4: 0x30dff157, a5: 0x3a676f1, a6: 0xf2e6b223, a7: 0xfdfe22b5, s0: 0x5d0, s1: 0x8bc, s2: 0x93c, s3: 0x6bc, s4: 0xaa0}
  - name: turns 20 to 24
    given: {sp: 0x870, a2: -14, a3: -7, a4: -12, a5: -11, x1: 0xffff800000070ae4, x2: 0xfffffffffe400a5c, x3: 0x1800007b8, t: [0xfffff80000002654], u: [28, 29, -4], memory: {0x654: c74d5c36, 0x7b8: f3333d9a00000000 b999228b, 0xa5c: 4b97cf1d, 0xae4: 393d98b6}}
    run: |
      hl.lwu.pr [x1, a2.uw<<15], ->ra, s5
      hl.lwu.pr [x2, a3.neg<<22], ->s0, s6
      hl.lwu.pr [x3, a4<<29], ->s1, s7
      hl.lwu.pr [sp, a5.sw<<4], ->s2, s8
      hl.lwu.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xb6983d39, s0: 0x1dcf974b, s1: 0x9a3d33f3, s2: 0x8b2299b9, s3: 0x365c4dc7, s5: 0xae4, s6: 0xa5c, s7: 0x7b8, s8: 0x7c0, x0: 0x654}
  - name: turns 25 to 26
    given: {t: [-11, 0xffffffffffd00610, 0x16000688], u: [28, 29, 30, -12], memory: {0x610: 6d1b4704, 0x688: 7b7f2dd4}}
    run: hl.lwu.pr [t#2, u#4.neg<<18], ->s4, x1; hl.lwu.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x4471b6d, s5: 0xd42d7f7b, x1: 0x610, x2: 0x688}
  - name: turns 27 to 28
    given: {t: [24, 9, 12, 0x85b], u: [0x48c], memory: {0x864: 0924f332, 0xa8c: 39cbbc96}}
    run: hl.lwu.pr [t#4, t#2.sw], ->s6, x3; hl.lwu.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xa8c, s6: 0x32f32409, s7: 0x96bccb39, x3: 0x864}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -1], u: [4, 0xffffffffffffc638, 0xffffffffff800a90], memory: {0x638: 3d3ec107, 0xa90: ffd5df52}}
    run: hl.lwu.pr [u#2, t#4.neg<<14], ->s8, a0; hl.lwu.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x638, a1: 0xa90, s8: 0x7c13e3d, x0: 0x52dfd5ff}
  - name: turns 31
    given: {u: [28, 3, 30, 0xffffffffd000078c], memory: {0x78c: a14e0075}}
    run: hl.lwu.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x78c, x1: 0x75004ea1}
