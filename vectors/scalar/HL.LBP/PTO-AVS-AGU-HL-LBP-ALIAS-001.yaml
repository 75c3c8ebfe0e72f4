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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -15, x3: 0x7ff, memory: {0x7f0: 6bad}}
    run: hl.lbp [x3, a0], ->x3, a1
    expect: {a1: -83, x3: 107}
  - name: RegDst1 is SrcL
    given: {a0: -14, x3: 0x92d, memory: {0x91f: cd6b}}
    run: hl.lbp [x3, a0], ->a1, x3
    expect: {a1: -51, x3: 107}
  - name: RegDst0 is SrcR
    given: {a0: 0x61f, x3: 1, memory: {0x620: af09}}
    run: hl.lbp [a0, x3], ->x3, a1
    expect: {a1: 9, x3: -81}
  - name: RegDst1 is SrcR
    given: {a0: 0xad5, x3: 1, memory: {0xad6: f7cf}}
    run: hl.lbp [a0, x3], ->a1, x3
    expect: {a1: -9, x3: -49}
  - name: one register in every source
    given: {a0: -91, x3: 0x388, memory: {0x710: 056f}}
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
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 1, a2: -91, memory: {0x1: 1737}}
    run: hl.lbp [zero, a0], ->a1, a2
    expect: {a1: 23, a2: 55}
  - name: SrcR is zero
    given: {a0: 0x5b9, a2: -91, memory: {0x5b9: cbe9}}
    run: hl.lbp [a0, zero], ->a1, a2
    expect: {a1: -53, a2: -23}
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
      hl.lbp [a0, a1], ->discard29, discard26
      hl.lbp [a0, a1], ->discard24, discard29
      hl.lbp [a0, a1], ->discard27, discard24
      hl.lbp [a0, a1], ->discard28, discard27
      hl.lbp [a0, a1], ->discard25, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xa07, a0: 0x342a, a1: 0xffffffffffea0699, a2: 0x50008b0, a3: 0x8000000180000534, a5: 2, a6: 11, a7: 11, ra: -5, s0: -3, memory: {0x534: 5f53, 0x699: fdbb, 0x82a: 7533, 0x8b0: 394b, 0xa17: 2f3f}}
    run: |
      hl.lbp [sp, a5.uw<<3], ->s2, s8
      hl.lbp [a0, a6.neg<<10], ->s3, x0
      hl.lbp [a1, a7<<17], ->s4, x1
      hl.lbp [a2, ra.sw<<24], ->s5, x2
      hl.lbp [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 47, s3: 117, s4: -3, s5: 57, s6: 95, s8: 63, x0: 51, x1: -69, x2: 75, x3: 83}
  - name: turns 5 to 9
    given: {a4: 0x486, a5: 0xa4b7, a6: 0xffffffffffa00956, a7: 0xffffffffd0000648, ra: 0x664, s1: -8, s2: -5, s3: 6, s4: 6, s5: -2, memory: {0x4b7: 695b, 0x648: 877f, 0x66c: 4771, 0x686: afdf, 0x956: cd19}}
    run: |
      hl.lbp [a4, s1.neg<<6], ->s7, sp
      hl.lbp [a5, s2<<13], ->s8, a0
      hl.lbp [a6, s3.sw<<20], ->x0, a1
      hl.lbp [a7, s4.uw<<27], ->x1, a2
      hl.lbp [ra, s5.neg<<2], ->x2, a3
    expect: {sp: -33, a0: 91, a1: 25, a2: 127, a3: 113, s7: -81, s8: 105, x0: -51, x1: -121, x2: 71}
  - name: turns 10 to 14
    given: {s0: 0x8f4, s1: 0xfffffffffff60ab0, s2: 0xfffffffffc800832, s3: 0x20000067d, s4: 0x763, s6: 1, s7: 10, s8: 7, x0: 8, x1: -2, memory: {0x67d: dbd7, 0x723: 2fd9, 0x832: 9f5d, 0xab0: 4ba7, 0xaf4: 1d45}}
    run: |
      hl.lbp [s0, s6<<9], ->x3, a4
      hl.lbp [s1, s7.sw<<16], ->sp, a5
      hl.lbp [s2, s8.uw<<23], ->a0, a6
      hl.lbp [s3, x0.neg<<30], ->a1, a7
      hl.lbp [s4, x1<<5], ->a2, ra
    expect: {sp: 75, a0: -97, a1: -37, a2: 47, a4: 69, a5: -89, a6: 93, a7: -41, ra: -39, x3: 29}
  - name: turns 15 to 19
    given: {sp: 11, a0: -2, a1: 9, s5: 0xffffffffffff473f, s6: 0xfff800000018044c, s7: 0x2c000aad, s8: 0x888, x0: 0xfffffffffffffb4e, x2: 12, x3: -3, memory: {0x44c: 71492b99, 0x73f: ef13, 0x884: ebd3, 0xaad: dbb7}}
    run: |
      hl.lbp [s5, x2.sw<<12], ->a3, s0
      hl.lbp [s6, x3.uw<<19], ->a4, s1
      hl.lbp [s7, sp.neg<<26], ->a5, s2
      hl.lbp [s8, a0<<1], ->a6, s3
      hl.lbp [x0, a1.sw<<8], ->a7, s4
    expect: {a3: -17, a4: 113, a5: -37, a6: -21, a7: 43, s0: 19, s1: 73, s2: -73, s3: -45, s4: -103}
  - name: turns 20 to 24
    given: {sp: 0x94a, a2: -6, a3: 6, a4: 3, a5: -10, x1: 0xffff800000030568, x2: 0x1800535, x3: 0xffffffffa00004ea, t: [0xffffffffffffdd71], u: [28, 29, 5], memory: {0x4ea: edd5, 0x535: cf0f, 0x568: 1b87000000000000 003d17, 0x8aa: 8703}}
    run: |
      hl.lbp [x1, a2.uw<<15], ->ra, s5
      hl.lbp [x2, a3.neg<<22], ->s0, s6
      hl.lbp [x3, a4<<29], ->s1, s7
      hl.lbp [sp, a5.sw<<4], ->s2, s8
      hl.lbp [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 27, s0: -49, s1: -19, s2: -121, s3: 61, s5: -121, s6: 15, s7: -43, s8: 3, x0: 23}
  - name: turns 25 to 26
    given: {t: [10, 0x24080f, 0xffffffffec000489], u: [28, 29, 30, 9], memory: {0x489: a91b, 0x80f: 6baf}}
    run: hl.lbp [t#2, u#4.neg<<18], ->s4, x1; hl.lbp [t#3, t#1<<25], ->s5, x2
    expect: {s4: 107, s5: -87, x1: -81, x2: 27}
  - name: turns 27 to 28
    given: {t: [24, 5, 4, 0x9a9], u: [0x7c7], memory: {0x9ae: bd39, 0x9c7: 9f47}}
    run: hl.lbp [t#4, t#2.sw], ->s6, x3; hl.lbp [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 71, s6: -67, s7: -97, x3: 57}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 14], u: [-13, 0x388c4, 0x1a00a00], memory: {0x8c4: e919, 0xa00: 43fb}}
    run: hl.lbp [u#2, t#4.neg<<14], ->s8, a0; hl.lbp [u#3, u#1<<21], ->x0, a1
    expect: {a0: 25, a1: -5, s8: -23, x0: 67}
  - name: turns 31
    given: {u: [28, 13, 30, 0xffffffff300009a0], memory: {0x9a0: b36d}}
    run: hl.lbp [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 109, x1: -77}
