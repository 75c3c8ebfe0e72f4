id: PTO-AVS-AGU-HL-LWUP-ALIAS-001
summary: "HL.LWUP: routing, aliasing, nowhere, every code"
instruction: HL.LWUP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x4f1], u: [28, 29, 30, -9], memory: {0x4e8: 2706c818f763b0a7}}
    run: hl.lwup [t#4, u#4], ->u, t
    expect: {t: [0xa7b063f7, 24, 25, 26], u: [0x18c80627, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -6], u: [28, 29, 30, 0x6fa], memory: {0x6f4: 01faf32a259e495e}}
    run: hl.lwup [u#4, t#4], ->t, u
    expect: {t: [0x2af3fa01, 24, 25, 26], u: [0x5e499e25, 28, 29, 30]}
  - name: U to U
    given: {u: [0x69a, -14], memory: {0x68c: 3d41039b5f1dc4aa}}
    run: hl.lwup [u#1, u#2], ->u, u
    expect: {u: [0xaac41d5f, 0x9b03413d, 0x69a, -14]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 13, a1: -91, x3: 0x64b, memory: {0x658: c142fca1d150eb2c}}
    run: hl.lwup [x3, a0], ->x3, a1
    expect: {a1: 0x2ceb50d1, x3: 0xa1fc42c1}
  - name: RegDst1 is SrcL
    given: {a0: 8, a1: -91, x3: 0x794, memory: {0x79c: 69967ef0ef66de3c}}
    run: hl.lwup [x3, a0], ->a1, x3
    expect: {a1: 0xf07e9669, x3: 0x3cde66ef}
  - name: RegDst0 is SrcR
    given: {a0: 0x91c, a1: -91, x3: 12, memory: {0x928: af59a2524b9e1658}}
    run: hl.lwup [a0, x3], ->x3, a1
    expect: {a1: 0x58169e4b, x3: 0x52a259af}
  - name: RegDst1 is SrcR
    given: {a0: 0x6b2, a1: -91, x3: 14, memory: {0x6c0: d9da87af496b7619}}
    run: hl.lwup [a0, x3], ->a1, x3
    expect: {a1: 0xaf87dad9, x3: 0x19766b49}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x3a8, memory: {0x750: 475e82cdb354150a}}
    run: hl.lwup [x3, x3], ->a0, a1
    expect: {a0: 0xcd825e47, a1: 0xa1554b3}
  - name: both results to one register
    given: {a0: 0x6cd, a1: 7, x3: -91, memory: {0x6d4: 25be6f1c2d888243}}
    run: hl.lwup [a0, a1], ->x3, x3
    expect: {x3: 0x4382882d}
  - name: both results to one queue
    given: {a0: 0x966, a1: -14, memory: {0x958: 2f546ef8cd8407a8}}
    run: hl.lwup [a0, a1], ->t, t
    expect: {t: [0xa80784cd, 0xf86e542f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x704, a1: -91, a2: -91, memory: {0x704: a9f0772af3825f43}}
    run: hl.lwup [zero, a0], ->a1, a2
    expect: {a1: 0x2a77f0a9, a2: 0x435f82f3}
  - name: SrcR is zero
    given: {a0: 0x898, a1: -91, a2: -91, memory: {0x898: 0310c54d47d4302b}}
    run: hl.lwup [a0, zero], ->a1, a2
    expect: {a1: 0x4dc51003, a2: 0x2b30d447}
  - name: RegDst0 is zero
    given: {a0: 0x8df, a1: 5, a2: -91, memory: {0x8e4: dfdd7e4df7f1a4d5}}
    run: hl.lwup [a0, a1], ->zero, a2
    expect: {a2: 0xd5a4f1f7}
  - name: RegDst1 is zero
    given: {a0: 0x78c, a1: 12, a2: -91, memory: {0x798: b743a4004521c4a4}}
    run: hl.lwup [a0, a1], ->a2, zero
    expect: {a2: 0xa443b7}
  - name: discard codes
    given: {a0: 0xa83, a1: -3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa80: a17a3d19c758b168}}
    run: |
      hl.lwup [a0, a1], ->discard27, discard24
      hl.lwup [a0, a1], ->discard28, discard25
      hl.lwup [a0, a1], ->discard29, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xfffffffffffff844, a0: 0xfffffffffff606bc, a1: 0x20006e8, a2: 0x800000038000044c, a3: 0x850, a5: -4, a6: 5, a7: -2, ra: -7, s0: -1, memory: {0x44c: 4facc0f30b3ef576, 0x6bc: b5b586c73f603d25, 0x6e8: bd4ecf6e59d953c5, 0x844: 2beabb8c251ee2b7, 0x890: 8f3c58d97576b60a}}
    run: |
      hl.lwup [sp, a5.neg<<10], ->s2, s8
      hl.lwup [a0, a6<<17], ->s3, x0
      hl.lwup [a1, a7.sw<<24], ->s4, x1
      hl.lwup [a2, ra.uw<<31], ->s5, x2
      hl.lwup [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0x8cbbea2b, s3: 0xc786b5b5, s4: 0x6ecf4ebd, s5: 0xf3c0ac4f, s6: 0xd9583c8f, s8: 0xb7e21e25, x0: 0x253d603f, x1: 0xc553d959, x2: 0x76f53e0b, x3: 0xab67675}
  - name: turns 6 to 11
    given: {a4: 0x8aec, a5: 0xfffffffffff007f4, a6: 0xffffffffd800071c, a7: 0x6f8, ra: 0x2278, s0: 0xe0710, s1: -4, s2: 1, s3: 5, s4: -1, s5: -13, s6: -14, memory: {0x6fc: df581317f382d942, 0x710: abff0fdef9891ec4 00000000d3eee2af 13a73c5f, 0x7f4: e5c616c507bda270, 0x878: cd35fda6a1ce2dc7, 0xaec: 1303e3d51d01efb1}}
    run: |
      hl.lwup [a4, s1<<13], ->s7, zero
      hl.lwup [a5, s2.sw<<20], ->s8, sp
      hl.lwup [a6, s3.uw<<27], ->x0, a0
      hl.lwup [a7, s4.neg<<2], ->x1, a1
      hl.lwup [ra, s5<<9], ->x2, a2
      hl.lwup [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0x70a2bd07, a0: 0x5f3ca713, a1: 0x42d982f3, a2: 0xc72dcea1, a3: 0xc41e89f9, s7: 0xd5e30313, s8: 0xc516c6e5, x0: 0xafe2eed3, x1: 0x171358df, x2: 0xa6fd35cd, x3: 0xde0fffab}
  - name: turns 12 to 17
    given: {s1: 0xfffffffff90005dc, s2: 0x140000634, s3: 0x8fc, s4: 0xffffffffffff9af4, s5: 0xffffffffffb00478, s6: 0xc00050c, s7: 14, s8: 5, x0: 4, x1: 7, x2: 10, x3: 3, memory: {0x478: 674572abf96ade7b, 0x50c: ed7916dc318abcea, 0x5dc: 434dc77ef5d6e071, 0x634: 01e09d377bfa632a, 0x97c: 9b43501e6bb000f7, 0xaf4: c7b2067c8d0bf7da}}
    run: |
      hl.lwup [s1, s7.uw<<23], ->zero, a4
      hl.lwup [s2, s8.neg<<30], ->sp, a5
      hl.lwup [s3, x0<<5], ->a0, a6
      hl.lwup [s4, x1.sw<<12], ->a1, a7
      hl.lwup [s5, x2.uw<<19], ->a2, ra
      hl.lwup [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0x379de001, a0: 0x1e50439b, a1: 0x7c06b2c7, a2: 0xab724567, a3: 0xdc1679ed, a4: 0x71e0d6f5, a5: 0x2a63fa7b, a6: 0xf700b06b, a7: 0xdaf70b8d, ra: 0x7bde6af9, s0: 0xeabc8a31}
  - name: turns 18 to 23
    given: {sp: 5, a0: -6, a1: -8, a2: 12, a3: 3, s7: 0xa20, s8: 0x29c, x0: 0xffff800000030980, x1: 0xfffffffffe000540, x2: 0xfffffffe80000858, x3: 0x554, memory: {0x540: 2fc53eb2b5733ad8, 0x584: db6578263b33ea97, 0x79c: 95e68fb025a521f3, 0x858: 1d0bfbfb7b667974, 0x980: dd824a0ce9032dc9, 0xa20: dbe8680a99c9f1e4}}
    run: |
      hl.lwup [s7, zero<<1], ->a4, s1
      hl.lwup [s8, sp.sw<<8], ->a5, s2
      hl.lwup [x0, a0.uw<<15], ->a6, s3
      hl.lwup [x1, a1.neg<<22], ->a7, s4
      hl.lwup [x2, a2<<29], ->ra, s5
      hl.lwup [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0xa68e8db, a5: 0xb08fe695, a6: 0xc4a82dd, a7: 0xb23ec52f, ra: 0xfbfb0b1d, s0: 0x267865db, s1: 0xe4f1c999, s2: 0xf321a525, s3: 0xc92d03e9, s4: 0xd83a73b5, s5: 0x7479667b, s6: 0x97ea333b}
  - name: turns 24 to 25
    given: {t: [0xffffffffffffa0b8, 0x24055c], u: [28, 29, 13, 9], memory: {0x55c: f773a3b5f12c89c9, 0x8b8: 2de2a9fb238711bf}}
    run: hl.lwup [t#1, u#3.uw<<11], ->s1, s7; hl.lwup [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0xfba9e22d, s2: 0xb5a373f7, s7: 0xbf118723, s8: 0xc9892cf1}
  - name: turns 26 to 27
    given: {t: [5, -8, 0xfffffffff6000554, 0xacc], memory: {0x554: e5329526b3cd9462, 0xac4: fb6d95e6bffe09f6}}
    run: hl.lwup [t#3, t#1<<25], ->s3, x0; hl.lwup [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0x269532e5, s4: 0xe6956dfb, x0: 0x6294cdb3, x1: 0xf609febf}
  - name: turns 28 to 29
    given: {t: [24, 25, 10, 11], u: [0x194, 0x2c640], memory: {0x640: 97b40d232749a50c, 0x694: 7f671ab3fba35a65}}
    run: hl.lwup [u#1, t#3.uw<<7], ->s5, x2; hl.lwup [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0xb31a677f, s6: 0x230db497, x2: 0x655aa3fb, x3: 0xca54927}
  - name: turns 30 to 31
    given: {u: [-3, 2, 0x6009d0, 0xffffffffe00009e8], memory: {0x9d0: 7d486936f3d51258, 0x9e8: 6387e29b13a9b742}}
    run: hl.lwup [u#3, u#1<<21], ->s7, zero; hl.lwup [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0x42b7a913, s7: 0x3669487d, s8: 0x9be28763}
