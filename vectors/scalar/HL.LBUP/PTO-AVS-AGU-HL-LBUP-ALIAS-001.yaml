id: PTO-AVS-AGU-HL-LBUP-ALIAS-001
summary: "HL.LBUP: routing, aliasing, nowhere, every code"
instruction: HL.LBUP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x721], u: [28, 29, 30, -4], memory: {0x71d: 173d}}
    run: hl.lbup [t#4, u#4], ->u, t
    expect: {t: [61, 24, 25, 26], u: [23, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -3], u: [28, 29, 30, 0x959], memory: {0x956: 2f23}}
    run: hl.lbup [u#4, t#4], ->t, u
    expect: {t: [47, 24, 25, 26], u: [35, 28, 29, 30]}
  - name: U to U
    given: {u: [0x528, 8], memory: {0x530: 39f1}}
    run: hl.lbup [u#1, u#2], ->u, u
    expect: {u: [0xf1, 57, 0x528, 8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 4, a1: -91, x3: 0x5a1, memory: {0x5a5: 2725}}
    run: hl.lbup [x3, a0], ->x3, a1
    expect: {a1: 37, x3: 39}
  - name: RegDst1 is SrcL
    given: {a0: 2, a1: -91, x3: 0x79c, memory: {0x79e: bd2b}}
    run: hl.lbup [x3, a0], ->a1, x3
    expect: {a1: 0xbd, x3: 43}
  - name: RegDst0 is SrcR
    given: {a0: 0xaf4, a1: -91, x3: -14, memory: {0xae6: e93d}}
    run: hl.lbup [a0, x3], ->x3, a1
    expect: {a1: 61, x3: 0xe9}
  - name: RegDst1 is SrcR
    given: {a0: 0xa15, a1: -91, x3: 9, memory: {0xa1e: 4553}}
    run: hl.lbup [a0, x3], ->a1, x3
    expect: {a1: 69, x3: 83}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x4b0, memory: {0x960: 79f9}}
    run: hl.lbup [x3, x3], ->a0, a1
    expect: {a0: 121, a1: 0xf9}
  - name: both results to one register
    given: {a0: 0x6dc, a1: 14, x3: -91, memory: {0x6ea: 8bed}}
    run: hl.lbup [a0, a1], ->x3, x3
    expect: {x3: 0xed}
  - name: both results to one queue
    given: {a0: 0x652, a1: -11, memory: {0x647: b387}}
    run: hl.lbup [a0, a1], ->t, t
    expect: {t: [0x87, 0xb3]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x78c, a1: -91, a2: -91, memory: {0x78c: 83d1}}
    run: hl.lbup [zero, a0], ->a1, a2
    expect: {a1: 0x83, a2: 0xd1}
  - name: SrcR is zero
    given: {a0: 0xa4b, a1: -91, a2: -91, memory: {0xa4b: 8953}}
    run: hl.lbup [a0, zero], ->a1, a2
    expect: {a1: 0x89, a2: 83}
  - name: RegDst0 is zero
    given: {a0: 0x9ca, a1: -4, a2: -91, memory: {0x9c6: fd89}}
    run: hl.lbup [a0, a1], ->zero, a2
    expect: {a2: 0x89}
  - name: RegDst1 is zero
    given: {a0: 0xa6d, a1: -4, a2: -91, memory: {0xa69: 3165}}
    run: hl.lbup [a0, a1], ->a2, zero
    expect: {a2: 49}
  - name: discard codes
    given: {a0: 0xb06, a1: -11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xafb: 7331}}
    run: |
      hl.lbup [a0, a1], ->discard25, discard28
      hl.lbup [a0, a1], ->discard29, discard27
      hl.lbup [a0, a1], ->discard26, discard24
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0x2c44, a0: 0x1e0657, a1: 0x200078f, a2: 0xfffffff8800004b3, a3: 0x1dc, a5: 9, a6: -15, a7: -2, ra: 15, s0: -15, memory: {0x4b3: c1a5, 0x59c: 87ad, 0x657: 15b5, 0x78f: 5f67, 0x844: 834f}}
    run: |
      hl.lbup [sp, a5.neg<<10], ->s2, s8
      hl.lbup [a0, a6<<17], ->s3, x0
      hl.lbup [a1, a7.sw<<24], ->s4, x1
      hl.lbup [a2, ra.uw<<31], ->s5, x2
      hl.lbup [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0x83, s3: 21, s4: 95, s5: 0xc1, s6: 0x87, s8: 79, x0: 0xb5, x1: 103, x2: 0xa5, x3: 0xad}
  - name: turns 6 to 11
    given: {a4: 0x27d6, a5: 0x1009a1, a6: 0xf8000000480008ac, a7: 0x4ce, ra: 0xfffffffffffff84a, s0: 0xfffffffffffb0761, s1: -1, s2: -1, s3: -9, s4: -6, s5: 6, s6: 5, memory: {0x44a: f52b, 0x4e6: 4f0b, 0x761: 2595, 0x7d6: 3bd7, 0x8ac: f717, 0x9a1: ff53}}
    run: |
      hl.lbup [a4, s1<<13], ->s7, zero
      hl.lbup [a5, s2.sw<<20], ->s8, sp
      hl.lbup [a6, s3.uw<<27], ->x0, a0
      hl.lbup [a7, s4.neg<<2], ->x1, a1
      hl.lbup [ra, s5<<9], ->x2, a2
      hl.lbup [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 83, a0: 23, a1: 11, a2: 43, a3: 0x95, s7: 59, s8: 0xff, x0: 0xf7, x1: 79, x2: 0xf5, x3: 37}
  - name: turns 12 to 17
    given: {s1: 0xffffffffff8008e2, s2: 0x28000069b, s3: 0x592, s4: 0xffffffffffff7810, s5: 0xfff8000000380532, s6: 0x1c000665, s7: 1, s8: 10, x0: -8, x1: 9, x2: -7, x3: 7, memory: {0x492: 69d3, 0x532: cd91, 0x665: 17dd, 0x69b: 2bdb, 0x810: 21dd, 0x8e2: 8ff5}}
    run: |
      hl.lbup [s1, s7.uw<<23], ->zero, a4
      hl.lbup [s2, s8.neg<<30], ->sp, a5
      hl.lbup [s3, x0<<5], ->a0, a6
      hl.lbup [s4, x1.sw<<12], ->a1, a7
      hl.lbup [s5, x2.uw<<19], ->a2, ra
      hl.lbup [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 43, a0: 105, a1: 33, a2: 0xcd, a3: 23, a4: 0xf5, a5: 0xdb, a6: 0xd3, a7: 0xdd, ra: 0x91, s0: 0xdd}
  - name: turns 18 to 23
    given: {sp: -1, a0: -4, a1: 1, a2: -2, a3: 8, s7: 0x8d5, s8: 0x68a, x0: 0xffff80000002089d, x1: 0x400a01, x2: 0x400005e2, x3: 0x845, memory: {0x58a: 67d1, 0x5e2: 9df5, 0x89d: 4d03, 0x8c5: 25fd, 0x8d5: 19d1, 0xa01: 0945}}
    run: |
      hl.lbup [s7, zero<<1], ->a4, s1
      hl.lbup [s8, sp.sw<<8], ->a5, s2
      hl.lbup [x0, a0.uw<<15], ->a6, s3
      hl.lbup [x1, a1.neg<<22], ->a7, s4
      hl.lbup [x2, a2<<29], ->ra, s5
      hl.lbup [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 25, a5: 103, a6: 77, a7: 9, ra: 0x9d, s0: 37, s1: 0xd1, s2: 0xd1, s3: 3, s4: 69, s5: 0xf5, s6: 0xfd}
  - name: turns 24 to 25
    given: {t: [0xffffffffffffed59, 0x3005fd], u: [28, 29, 3, 12], memory: {0x559: c3b1, 0x5fd: d7a1}}
    run: hl.lbup [t#1, u#3.uw<<11], ->s1, s7; hl.lbup [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0xc3, s2: 0xd7, s7: 0xb1, s8: 0xa1}
  - name: turns 26 to 27
    given: {t: [-7, -5, 0xe0009b5, 0x49d], memory: {0x498: 6b13, 0x9b5: 7321}}
    run: hl.lbup [t#3, t#1<<25], ->s3, x0; hl.lbup [t#4, t#2.sw], ->s4, x1
    expect: {s3: 115, s4: 107, x0: 33, x1: 19}
  - name: turns 28 to 29
    given: {t: [24, 25, -5, -2], u: [0xffffff800000078b, 0xffffffffffff8a66], memory: {0x50b: d92d, 0xa66: 1bdb}}
    run: hl.lbup [u#1, t#3.uw<<7], ->s5, x2; hl.lbup [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0xd9, s6: 27, x2: 45, x3: 0xdb}
  - name: turns 30 to 31
    given: {u: [-12, -13, 0x18005ca, 0xd000063f], memory: {0x5ca: 512d, 0x63f: f97f}}
    run: hl.lbup [u#3, u#1<<21], ->s7, zero; hl.lbup [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 127, s7: 81, s8: 0xf9}
