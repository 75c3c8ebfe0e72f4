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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 4, x3: 0x5a1, memory: {0x5a5: 2725}}
    run: hl.lbup [x3, a0], ->x3, a1
    expect: {a1: 37, x3: 39}
  - name: RegDst1 is SrcL
    given: {a0: 2, x3: 0x79c, memory: {0x79e: bd2b}}
    run: hl.lbup [x3, a0], ->a1, x3
    expect: {a1: 0xbd, x3: 43}
  - name: RegDst0 is SrcR
    given: {a0: 0xaf4, x3: -14, memory: {0xae6: e93d}}
    run: hl.lbup [a0, x3], ->x3, a1
    expect: {a1: 61, x3: 0xe9}
  - name: RegDst1 is SrcR
    given: {a0: 0xa15, x3: 9, memory: {0xa1e: 4553}}
    run: hl.lbup [a0, x3], ->a1, x3
    expect: {a1: 69, x3: 83}
  - name: one register in every source
    given: {a0: -91, x3: 0x4b0, memory: {0x960: 79f9}}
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
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 7, a2: -91, memory: {0x7: 83d1}}
    run: hl.lbup [zero, a0], ->a1, a2
    expect: {a1: 0x83, a2: 0xd1}
  - name: SrcR is zero
    given: {a0: 0xa4b, a2: -91, memory: {0xa4b: 8953}}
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
      hl.lbup [a0, a1], ->discard27, discard25
      hl.lbup [a0, a1], ->discard29, discard27
      hl.lbup [a0, a1], ->discard24, discard29
      hl.lbup [a0, a1], ->discard26, discard24
      hl.lbup [a0, a1], ->discard28, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x881, a0: 0xffffffffffffca57, a1: 0x4078f, a2: 0xfffffffff10004b3, a3: 0x800000078000059c, a5: 9, a6: -15, a7: -2, ra: 15, s0: -15, memory: {0x4b3: c1a5, 0x59c: 87ad, 0x657: 15b5, 0x78f: 5f67, 0x8c9: 834f}}
    run: |
      hl.lbup [sp, a5.uw<<3], ->s2, s8
      hl.lbup [a0, a6.neg<<10], ->s3, x0
      hl.lbup [a1, a7<<17], ->s4, x1
      hl.lbup [a2, ra.sw<<24], ->s5, x2
      hl.lbup [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x83, s3: 21, s4: 95, s5: 0xc1, s6: 0x87, s8: 79, x0: 0xb5, x1: 103, x2: 0xa5, x3: 0xad}
  - name: turns 5 to 9
    given: {a4: 0x796, a5: 0x29a1, a6: 0x9008ac, a7: 0xf8000000300004e6, ra: 0x462, s1: -1, s2: -1, s3: -9, s4: -6, s5: 6, memory: {0x44a: f52b, 0x4e6: 4f0b, 0x7d6: 3bd7, 0x8ac: f717, 0x9a1: ff53}}
    run: |
      hl.lbup [a4, s1.neg<<6], ->s7, sp
      hl.lbup [a5, s2<<13], ->s8, a0
      hl.lbup [a6, s3.sw<<20], ->x0, a1
      hl.lbup [a7, s4.uw<<27], ->x1, a2
      hl.lbup [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0xd7, a0: 83, a1: 23, a2: 11, a3: 43, s7: 59, s8: 0xff, x0: 0xf7, x1: 79, x2: 0xf5}
  - name: turns 10 to 14
    given: {s0: 0xfffffffffffffd61, s1: 0xffffffffffff08e2, s2: 0xfffffffffb00069b, s3: 0xfffffffe00000492, s4: 0x6f0, s6: 5, s7: 1, s8: 10, x0: -8, x1: 9, memory: {0x492: 69d3, 0x69b: 2bdb, 0x761: 2595, 0x810: 21dd, 0x8e2: 8ff5}}
    run: |
      hl.lbup [s0, s6<<9], ->x3, a4
      hl.lbup [s1, s7.sw<<16], ->sp, a5
      hl.lbup [s2, s8.uw<<23], ->a0, a6
      hl.lbup [s3, x0.neg<<30], ->a1, a7
      hl.lbup [s4, x1<<5], ->a2, ra
    expect: {sp: 0x8f, a0: 43, a1: 105, a2: 33, a4: 0x95, a5: 0xf5, a6: 0xdb, a7: 0xd3, ra: 0xdd, x3: 37}
  - name: turns 15 to 19
    given: {sp: 4, a0: -1, a1: -4, s5: 0x7532, s6: 0xffffffffffc80665, s7: 0x100008d5, s8: 0x58c, x0: 0xc9d, x2: -7, x3: 7, memory: {0x532: cd91, 0x58a: 67d1, 0x665: 17dd, 0x89d: 4d03, 0x8d5: 19d1}}
    run: |
      hl.lbup [s5, x2.sw<<12], ->a3, s0
      hl.lbup [s6, x3.uw<<19], ->a4, s1
      hl.lbup [s7, sp.neg<<26], ->a5, s2
      hl.lbup [s8, a0<<1], ->a6, s3
      hl.lbup [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xcd, a4: 23, a5: 25, a6: 103, a7: 77, s0: 0x91, s1: 0xdd, s2: 0xd1, s3: 0xd1, s4: 3}
  - name: turns 20 to 24
    given: {sp: 0x529, a2: 1, a3: -2, a4: 8, a5: 3, x1: 0xffffffffffff8a01, x2: 0xffffffffff8005e2, x3: 0xffffffff000008c5, t: [0xffffffffffffa5fd], u: [28, 29, 12], memory: {0x559: c3b1, 0x5e2: 9df5, 0x5fd: d7a1, 0x8c5: 25fd, 0xa01: 0945}}
    run: |
      hl.lbup [x1, a2.uw<<15], ->ra, s5
      hl.lbup [x2, a3.neg<<22], ->s0, s6
      hl.lbup [x3, a4<<29], ->s1, s7
      hl.lbup [sp, a5.sw<<4], ->s2, s8
      hl.lbup [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 9, s0: 0x9d, s1: 37, s2: 0xc3, s3: 0xd7, s5: 69, s6: 0xf5, s7: 0xfd, s8: 0xb1, x0: 0xa1}
  - name: turns 25 to 26
    given: {t: [-5, 0xffffffffffe409b5, 0xa000498], u: [28, 29, 30, -7], memory: {0x498: 6b13, 0x9b5: 7321}}
    run: hl.lbup [t#2, u#4.neg<<18], ->s4, x1; hl.lbup [t#3, t#1<<25], ->s5, x2
    expect: {s4: 115, s5: 107, x1: 33, x2: 19}
  - name: turns 27 to 28
    given: {t: [24, -5, -2, 0x510], u: [0xffffff8000000b66], memory: {0x50b: d92d, 0xa66: 1bdb}}
    run: hl.lbup [t#4, t#2.sw], ->s6, x3; hl.lbup [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xdb, s6: 0xd9, s7: 27, x3: 45}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -12], u: [-13, 0xfffffffffffd05ca, 0x1a0063f], memory: {0x5ca: 512d, 0x63f: f97f}}
    run: hl.lbup [u#2, t#4.neg<<14], ->s8, a0; hl.lbup [u#3, u#1<<21], ->x0, a1
    expect: {a0: 45, a1: 127, s8: 81, x0: 0xf9}
  - name: turns 31
    given: {u: [28, -8, 30, 0x800009c8], memory: {0x9c8: 7961}}
    run: hl.lbup [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 97, x1: 121}
