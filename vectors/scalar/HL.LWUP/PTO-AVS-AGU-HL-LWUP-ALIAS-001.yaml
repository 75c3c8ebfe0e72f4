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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 13, x3: 0x64b, memory: {0x658: c142fca1d150eb2c}}
    run: hl.lwup [x3, a0], ->x3, a1
    expect: {a1: 0x2ceb50d1, x3: 0xa1fc42c1}
  - name: RegDst1 is SrcL
    given: {a0: 8, x3: 0x794, memory: {0x79c: 69967ef0ef66de3c}}
    run: hl.lwup [x3, a0], ->a1, x3
    expect: {a1: 0xf07e9669, x3: 0x3cde66ef}
  - name: RegDst0 is SrcR
    given: {a0: 0x91c, x3: 12, memory: {0x928: af59a2524b9e1658}}
    run: hl.lwup [a0, x3], ->x3, a1
    expect: {a1: 0x58169e4b, x3: 0x52a259af}
  - name: RegDst1 is SrcR
    given: {a0: 0x6b2, x3: 14, memory: {0x6c0: d9da87af496b7619}}
    run: hl.lwup [a0, x3], ->a1, x3
    expect: {a1: 0xaf87dad9, x3: 0x19766b49}
  - name: one register in every source
    given: {a0: -91, x3: 0x3a8, memory: {0x750: 475e82cdb354150a}}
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
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 24, a2: -91, memory: {0x18: a9f0772af3825f43}}
    run: hl.lwup [zero, a0], ->a1, a2
    expect: {a1: 0x2a77f0a9, a2: 0x435f82f3}
  - name: SrcR is zero
    given: {a0: 0x898, a2: -91, memory: {0x898: 0310c54d47d4302b}}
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
      hl.lwup [a0, a1], ->discard25, discard27
      hl.lwup [a0, a1], ->discard28, discard25
      hl.lwup [a0, a1], ->discard26, discard28
      hl.lwup [a0, a1], ->discard29, discard26
      hl.lwup [a0, a1], ->discard24, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff800000858, a0: 0x1abc, a1: 0x406e8, a2: 0x700044c, a3: 0x8000000080000890, a5: -4, a6: 5, a7: -2, ra: -7, s0: -1, memory: {0x44c: 4facc0f30b3ef576, 0x6bc: b5b586c73f603d25, 0x6e8: bd4ecf6e59d953c5, 0x838: 2beabb8c251ee2b7, 0x890: 8f3c58d97576b60a}}
    run: |
      hl.lwup [sp, a5.uw<<3], ->s2, s8
      hl.lwup [a0, a6.neg<<10], ->s3, x0
      hl.lwup [a1, a7<<17], ->s4, x1
      hl.lwup [a2, ra.sw<<24], ->s5, x2
      hl.lwup [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x8cbbea2b, s3: 0xc786b5b5, s4: 0x6ecf4ebd, s5: 0xf3c0ac4f, s6: 0xd9583c8f, s8: 0xb7e21e25, x0: 0x253d603f, x1: 0xc553d959, x2: 0x76f53e0b, x3: 0xab67675}
  - name: turns 5 to 9
    given: {a4: 0x9ec, a5: 0xffffffffffffe7f4, a6: 0xffffffffffb0071c, a7: 0xf8000000080006fc, ra: 0x844, s1: -4, s2: 1, s3: 5, s4: -1, s5: -13, memory: {0x6fc: df581317f382d942, 0x71c: d3eee2af13a73c5f, 0x7f4: e5c616c507bda270, 0x878: cd35fda6a1ce2dc7, 0xaec: 1303e3d51d01efb1}}
    run: |
      hl.lwup [a4, s1.neg<<6], ->s7, sp
      hl.lwup [a5, s2<<13], ->s8, a0
      hl.lwup [a6, s3.sw<<20], ->x0, a1
      hl.lwup [a7, s4.uw<<27], ->x1, a2
      hl.lwup [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0xb1ef011d, a0: 0x70a2bd07, a1: 0x5f3ca713, a2: 0x42d982f3, a3: 0xc72dcea1, s7: 0xd5e30313, s8: 0xc516c6e5, x0: 0xafe2eed3, x1: 0x171358df, x2: 0xa6fd35cd}
  - name: turns 10 to 14
    given: {s0: 0x2310, s1: 0xfffffffffff205dc, s2: 0xfffffffffd800634, s3: 0x10000097c, s4: 0xa14, s6: -14, s7: 14, s8: 5, x0: 4, x1: 7, memory: {0x5dc: 434dc77ef5d6e071, 0x634: 01e09d377bfa632a, 0x710: abff0fdef9891ec4, 0x97c: 9b43501e6bb000f7, 0xaf4: c7b2067c8d0bf7da}}
    run: |
      hl.lwup [s0, s6<<9], ->x3, a4
      hl.lwup [s1, s7.sw<<16], ->sp, a5
      hl.lwup [s2, s8.uw<<23], ->a0, a6
      hl.lwup [s3, x0.neg<<30], ->a1, a7
      hl.lwup [s4, x1<<5], ->a2, ra
    expect: {sp: 0x7ec74d43, a0: 0x379de001, a1: 0x1e50439b, a2: 0x7c06b2c7, a4: 0xc41e89f9, a5: 0x71e0d6f5, a6: 0x2a63fa7b, a7: 0xf700b06b, ra: 0xdaf70b8d, x3: 0xde0fffab}
  - name: turns 15 to 19
    given: {sp: -3, a0: 5, a1: -6, s5: 0xffffffffffff6478, s6: 0xffffffffffe8050c, s7: 0xfffffffff4000a20, s8: 0x792, x0: 0xf80, x2: 10, x3: 3, memory: {0x478: 674572abf96ade7b, 0x50c: ed7916dc318abcea, 0x79c: 95e68fb025a521f3, 0x980: dd824a0ce9032dc9, 0xa20: dbe8680a99c9f1e4}}
    run: |
      hl.lwup [s5, x2.sw<<12], ->a3, s0
      hl.lwup [s6, x3.uw<<19], ->a4, s1
      hl.lwup [s7, sp.neg<<26], ->a5, s2
      hl.lwup [s8, a0<<1], ->a6, s3
      hl.lwup [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xab724567, a4: 0xdc1679ed, a5: 0xa68e8db, a6: 0xb08fe695, a7: 0xc4a82dd, s0: 0x7bde6af9, s1: 0xeabc8a31, s2: 0xe4f1c999, s3: 0xf321a525, s4: 0xc92d03e9}
  - name: turns 20 to 24
    given: {sp: 0x7e8, a2: -8, a3: 12, a4: 3, a5: 13, x1: 0xffff800000040540, x2: 0x3000858, x3: 0xffffffffa0000584, t: [0xffffffffffffbd5c], u: [28, 29, 9], memory: {0x540: 2fc53eb2b5733ad8, 0x55c: f773a3b5f12c89c9, 0x584: db6578263b33ea97, 0x858: 1d0bfbfb7b667974, 0x8b8: 2de2a9fb238711bf}}
    run: |
      hl.lwup [x1, a2.uw<<15], ->ra, s5
      hl.lwup [x2, a3.neg<<22], ->s0, s6
      hl.lwup [x3, a4<<29], ->s1, s7
      hl.lwup [sp, a5.sw<<4], ->s2, s8
      hl.lwup [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xb23ec52f, s0: 0xfbfb0b1d, s1: 0x267865db, s2: 0xfba9e22d, s3: 0xb5a373f7, s5: 0xd83a73b5, s6: 0x7479667b, s7: 0x97ea333b, s8: 0xbf118723, x0: 0xc9892cf1}
  - name: turns 25 to 26
    given: {t: [-8, 0x140554, 0x10000ac4], u: [28, 29, 30, 5], memory: {0x554: e5329526b3cd9462, 0xac4: fb6d95e6bffe09f6}}
    run: hl.lwup [t#2, u#4.neg<<18], ->s4, x1; hl.lwup [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x269532e5, s5: 0xe6956dfb, x1: 0x6294cdb3, x2: 0xf609febf}
  - name: turns 27 to 28
    given: {t: [24, 10, 11, 0x68a], u: [0xc0], memory: {0x640: 97b40d232749a50c, 0x694: 7f671ab3fba35a65}}
    run: hl.lwup [t#4, t#2.sw], ->s6, x3; hl.lwup [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xca54927, s6: 0xb31a677f, s7: 0x230db497, x3: 0x655aa3fb}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -3], u: [2, 0xffffffffffff49d0, 0xffffffffffc009e8], memory: {0x9d0: 7d486936f3d51258, 0x9e8: 6387e29b13a9b742}}
    run: hl.lwup [u#2, t#4.neg<<14], ->s8, a0; hl.lwup [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x5812d5f3, a1: 0x42b7a913, s8: 0x3669487d, x0: 0x9be28763}
  - name: turns 31
    given: {u: [28, -9, 30, 0x9000089c], memory: {0x89c: 3d6faa1b67ba5673}}
    run: hl.lwup [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x7356ba67, x1: 0x1baa6f3d}
