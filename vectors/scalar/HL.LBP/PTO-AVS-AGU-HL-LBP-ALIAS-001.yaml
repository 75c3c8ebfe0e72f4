id: PTO-AVS-AGU-HL-LBP-ALIAS-001
summary: "HL.LBP: routing, aliasing, nowhere, every code"
instruction: HL.LBP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9ef], u: [28, 29, 30, 15], memory: {0x9fe: ebdf}}
    run: hl.lbp [t#4, u#4], ->u, t
    expect: {t: [-33, 24, 25, 26], u: [-21, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -14], u: [28, 29, 30, 0x55b], memory: {0x54d: 57df}}
    run: hl.lbp [u#4, t#4], ->t, u
    expect: {t: [87, 24, 25, 26], u: [-33, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4c8, 13], memory: {0x4d5: a995}}
    run: hl.lbp [u#1, u#2], ->u, u
    expect: {u: [-107, -87, 0x4c8, 13]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -15, a1: -91, x3: 0x7ff, memory: {0x7f0: 6bad}}
    run: hl.lbp [x3, a0], ->x3, a1
    expect: {a1: -83, x3: 107}
  - name: RegDst1 is SrcL
    given: {a0: -14, a1: -91, x3: 0x92d, memory: {0x91f: cd6b}}
    run: hl.lbp [x3, a0], ->a1, x3
    expect: {a1: -51, x3: 107}
  - name: RegDst0 is SrcR
    given: {a0: 0x61f, a1: -91, x3: 1, memory: {0x620: af09}}
    run: hl.lbp [a0, x3], ->x3, a1
    expect: {a1: 9, x3: -81}
  - name: RegDst1 is SrcR
    given: {a0: 0xad5, a1: -91, x3: 1, memory: {0xad6: f7cf}}
    run: hl.lbp [a0, x3], ->a1, x3
    expect: {a1: -9, x3: -49}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x388, memory: {0x710: 056f}}
    run: hl.lbp [x3, x3], ->a0, a1
    expect: {a0: 5, a1: 111}
  - name: both results to one register
    given: {a0: 0x777, a1: 11, x3: -91, memory: {0x782: 1329}}
    run: hl.lbp [a0, a1], ->x3, x3
    expect: {x3: 41}
  - name: both results to one queue
    given: {a0: 0x52b, a1: 12, memory: {0x537: a19d}}
    run: hl.lbp [a0, a1], ->t, t
    expect: {t: [-99, -95]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x476, a1: -91, a2: -91, memory: {0x476: 1737}}
    run: hl.lbp [zero, a0], ->a1, a2
    expect: {a1: 23, a2: 55}
  - name: SrcR is zero
    given: {a0: 0x817, a1: -91, a2: -91, memory: {0x817: 45b1}}
    run: hl.lbp [a0, zero], ->a1, a2
    expect: {a1: 69, a2: -79}
  - name: RegDst0 is zero
    given: {a0: 0x5d5, a1: -15, a2: -91, memory: {0x5c6: e155}}
    run: hl.lbp [a0, a1], ->zero, a2
    expect: {a2: 85}
  - name: RegDst1 is zero
    given: {a0: 0x95d, a1: -15, a2: -91, memory: {0x94e: a9e7}}
    run: hl.lbp [a0, a1], ->a2, zero
    expect: {a2: -87}
  - name: discard codes
    given: {a0: 0x9c8, a1: 5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9cd: 593f}}
    run: |
      hl.lbp [a0, a1], ->discard26, discard25
      hl.lbp [a0, a1], ->discard24, discard29
      hl.lbp [a0, a1], ->discard28, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xfffffffffffffa6f, a0: 0xffffffffffe606b2, a1: 0xfffffffff40007ee, a2: 0xffffffff00000478, a3: 0x474, a5: -3, a6: 13, a7: 12, ra: 2, s0: -3, memory: {0x478: 7b13, 0x534: 5f53, 0x66f: b59d, 0x6b2: 3315, 0x7ee: bb55}}
    run: |
      hl.lbp [sp, a5.neg<<10], ->s2, s8
      hl.lbp [a0, a6<<17], ->s3, x0
      hl.lbp [a1, a7.sw<<24], ->s4, x1
      hl.lbp [a2, ra.uw<<31], ->s5, x2
      hl.lbp [a3, s0.neg<<6], ->s6, x3
    expect: {s2: -75, s3: 51, s4: -69, s5: 123, s6: 95, s8: -99, x0: 21, x1: 85, x2: 19, x3: 83}
  - name: turns 6 to 11
    given: {a4: 0x10686, a5: 0x5004b7, a6: 0xffffffffd0000956, a7: 0x660, ra: 0xa6c, s0: 0xffffffffffff0af4, s1: -8, s2: -5, s3: 6, s4: 6, s5: -2, s6: 1, memory: {0x4b7: 695b, 0x648: 877f, 0x66c: 4771, 0x686: afdf, 0x956: cd19, 0xaf4: 1d45}}
    run: |
      hl.lbp [a4, s1<<13], ->s7, zero
      hl.lbp [a5, s2.sw<<20], ->s8, sp
      hl.lbp [a6, s3.uw<<27], ->x0, a0
      hl.lbp [a7, s4.neg<<2], ->x1, a1
      hl.lbp [ra, s5<<9], ->x2, a2
      hl.lbp [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 91, a0: 25, a1: 127, a2: 113, a3: 69, s7: -81, s8: 105, x0: -51, x1: -121, x2: 71, x3: 29}
  - name: turns 12 to 17
    given: {s1: 0xfffffffffb000ab0, s2: 0x1c0000832, s3: 0x57d, s4: 0x2723, s5: 0xffffffffffa0073f, s6: 0xfffffffff400044c, s7: 10, s8: 7, x0: 8, x1: -2, x2: 12, x3: -3, memory: {0x44c: 7149, 0x67d: dbd7, 0x723: 2fd9, 0x73f: ef13, 0x832: 9f5d, 0xab0: 4ba7}}
    run: |
      hl.lbp [s1, s7.uw<<23], ->zero, a4
      hl.lbp [s2, s8.neg<<30], ->sp, a5
      hl.lbp [s3, x0<<5], ->a0, a6
      hl.lbp [s4, x1.sw<<12], ->a1, a7
      hl.lbp [s5, x2.uw<<19], ->a2, ra
      hl.lbp [s6, x3.neg<<26], ->a3, s0
    expect: {sp: -97, a0: -37, a1: 47, a2: -17, a3: 113, a4: -89, a5: 93, a6: -41, a7: -39, ra: 19, s0: 73}
  - name: turns 18 to 23
    given: {sp: -2, a0: 9, a1: -6, a2: 6, a3: 3, s7: 0xaad, s8: 0xa84, x0: 0xfffffffffffb844e, x1: 0xfffffffffe800568, x2: 0xffffffff40000535, x3: 0x4ba, memory: {0x44e: 2b99, 0x4ea: edd5, 0x535: cf0f, 0x568: 1b87, 0x884: ebd3, 0xaad: dbb7}}
    run: |
      hl.lbp [s7, zero<<1], ->a4, s1
      hl.lbp [s8, sp.sw<<8], ->a5, s2
      hl.lbp [x0, a0.uw<<15], ->a6, s3
      hl.lbp [x1, a1.neg<<22], ->a7, s4
      hl.lbp [x2, a2<<29], ->ra, s5
      hl.lbp [x3, a3.sw<<4], ->s0, s6
    expect: {a4: -37, a5: -21, a6: 43, a7: 27, ra: -49, s0: -19, s1: -73, s2: -45, s3: -103, s4: -121, s5: 15, s6: -43}
  - name: turns 24 to 25
    given: {t: [0xfffff800000058aa, 0x140571], u: [28, 29, -10, 5], memory: {0x571: 3d17, 0x8aa: 8703}}
    run: hl.lbp [t#1, u#3.uw<<11], ->s1, s7; hl.lbp [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: -121, s2: 61, s7: 3, s8: 23}
  - name: turns 26 to 27
    given: {t: [9, 10, 0xffffffffee00080f, 0x47f], memory: {0x489: a91b, 0x80f: 6baf}}
    run: hl.lbp [t#3, t#1<<25], ->s3, x0; hl.lbp [t#4, t#2.sw], ->s4, x1
    expect: {s3: 107, s4: -87, x0: -81, x1: 27}
  - name: turns 28 to 29
    given: {t: [24, 25, 5, 4], u: [0x72e, 0x109c7], memory: {0x9ae: bd39, 0x9c7: 9f47}}
    run: hl.lbp [u#1, t#3.uw<<7], ->s5, x2; hl.lbp [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: -67, s6: -97, x2: 57, x3: 71}
  - name: turns 30 to 31
    given: {u: [14, -13, 0xfffffffffe4008c4, 0xd0000a00], memory: {0x8c4: e919, 0xa00: 43fb}}
    run: hl.lbp [u#3, u#1<<21], ->s7, zero; hl.lbp [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: -5, s7: -23, s8: 67}
