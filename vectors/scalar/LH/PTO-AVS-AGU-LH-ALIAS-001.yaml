id: PTO-AVS-AGU-LH-ALIAS-001
summary: "LH: routing, aliasing, nowhere, every code"
instruction: LH
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa12], u: [28, 29, 30, -14], memory: {0xa04: 03f2}}
    run: lh [t#4, u#4], ->u
    expect: {u: [0xfffffffffffff203, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -15], u: [28, 29, 30, 0x87f], memory: {0x870: b179}}
    run: lh [u#4, t#4], ->t
    expect: {t: [0x79b1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xb00, -8], memory: {0xaf8: 03cd}}
    run: lh [u#1, u#2], ->u
    expect: {u: [0xffffffffffffcd03, 0xb00, -8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 8, x3: 0xa3a, memory: {0xa42: 63fc}}
    run: lh [x3, a0], ->x3
    expect: {x3: 0xfffffffffffffc63}
  - name: RegDst is SrcR
    given: {a0: 0x8ee, x3: -14, memory: {0x8e0: 81e2}}
    run: lh [a0, x3], ->x3
    expect: {x3: 0xffffffffffffe281}
  - name: one register in every source
    given: {a0: -91, x3: 0x378, memory: {0x6f0: a524}}
    run: lh [x3, x3], ->a0
    expect: {a0: 0x24a5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 6, memory: {0x6: 8346}}
    run: lh [zero, a0], ->a1
    expect: {a1: 0x4683}
  - name: SrcR is zero
    given: {a0: 0x892, memory: {0x892: 6b7f}}
    run: lh [a0, zero], ->a1
    expect: {a1: 0x7f6b}
  - name: RegDst is zero
    given: {a0: 0xad8, a1: -6, memory: {0xad2: 4f09}}
    run: lh [a0, a1], ->zero
  - name: discard codes
    given: {a0: 0xa84, a1: -6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa7e: a7cd}}
    run: lh [a0, a1], ->discard27; lh [a0, a1], ->discard24; lh [a0, a1], ->discard25; lh [a0, a1], ->discard26; lh [a0, a1], ->discard29; lh [a0, a1], ->discard28
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x5b4, a0: 0xa2a, a1: 0xffffffffffec09c0, a2: 0xd00097a, a3: 0xfffffff980000892, a4: 0xc88, a5: 0x4970, a7: 10, ra: 1, s0: 10, s1: -13, s2: 13, s3: 10, s4: -2, memory: {0x604: 5764, 0x62a: b92f, 0x892: 2921, 0x970: a5a7, 0x97a: 6f51, 0x9c0: f12b, 0xa08: a7aa}}
    run: |
      lh [sp, a7.uw<<3], ->s6
      lh [a0, ra.neg<<10], ->s7
      lh [a1, s0<<17], ->s8
      lh [a2, s1.sw<<24], ->x0
      lh [a3, s2.uw<<31], ->x1
      lh [a4, s3.neg<<6], ->x2
      lh [a5, s4<<13], ->x3
    expect: {s6: 0x6457, s7: 0x2fb9, s8: 0x2bf1, x0: 0x516f, x1: 0x2129, x2: 0xffffffffffffaaa7, x3: 0xffffffffffffa7a5}
  - name: turns 7 to 13
    given: {a6: 0x800458, a7: 0xf8000000400006b8, ra: 0x9a4, s0: 0x8c8, s1: 0xfffffffffffc0532, s2: 0xfffffffff9000808, s3: 0xfffffffd0000057e, s5: -8, s6: -8, s7: -6, s8: 1, x0: 4, x1: 14, x2: -12, memory: {0x458: c9a1, 0x532: f32a, 0x57e: 2985, 0x6b8: 73d7, 0x808: 4bc5, 0x9bc: f107, 0xac8: 2184}}
    run: |
      lh [a6, s5.sw<<20], ->sp
      lh [a7, s6.uw<<27], ->a0
      lh [ra, s7.neg<<2], ->a1
      lh [s0, s8<<9], ->a2
      lh [s1, x0.sw<<16], ->a3
      lh [s2, x1.uw<<23], ->a4
      lh [s3, x2.neg<<30], ->a5
    expect: {sp: 0xffffffffffffa1c9, a0: 0xffffffffffffd773, a1: 0x7f1, a2: 0xffffffffffff8421, a3: 0x2af3, a4: 0xffffffffffffc54b, a5: 0xffffffffffff8529}
  - name: turns 14 to 20
    given: {sp: -3, a0: 13, a1: -10, a2: 8, a3: 3, a4: 8, s4: 0x994, s5: 0x39da, s6: 0xffffffffff980706, s7: 0xffffffffd800088a, s8: 0x5f6, x0: 0x718, x1: 0xfffffffffffc0540, x3: -3, memory: {0x540: c724, 0x606: 439d, 0x706: 75, 0x88a: e97b, 0x934: a987, 0x9da: b5d5, 0xa18: 5938}}
    run: |
      lh [s4, x3<<5], ->a6
      lh [s5, sp.sw<<12], ->a7
      lh [s6, a0.uw<<19], ->ra
      lh [s7, a1.neg<<26], ->s0
      lh [s8, a2<<1], ->s1
      lh [x0, a3.sw<<8], ->s2
      lh [x1, a4.uw<<15], ->s3
    expect: {a6: 0xffffffffffff87a9, a7: 0xffffffffffffd5b5, ra: 117, s0: 0x7be9, s1: 0xffffffffffff9d43, s2: 0x3859, s3: 0x24c7}
  - name: turns 21 to 24
    given: {sp: 0xb06, a5: 11, a6: 1, a7: -8, x2: 0x2c008f6, x3: 0xffffffffe00005e4, t: [0xfffff80000007494, -14], memory: {0x494: 6155, 0x5e4: a537, 0x8f6: 85de, 0xa86: fb48}}
    run: lh [x2, a5.neg<<22], ->s4; lh [x3, a6<<29], ->s5; lh [sp, a7.sw<<4], ->s6; lh [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0xffffffffffffde85, s5: 0x37a5, s6: 0x48fb, s7: 0x5561}
  - name: turns 25
    given: {t: [24, 0xffffffffffdc04b0, -9], memory: {0x4b0: 8dbf}}
    run: lh [t#2, t#3.neg<<18], ->s8
    expect: {s8: 0xffffffffffffbf8d}
  - name: turns 26
    given: {t: [24, 25, 0x1c0006dc, -14], memory: {0x6dc: c9c6}}
    run: lh [t#3, t#4<<25], ->x0
    expect: {x0: 0xffffffffffffc6c9}
  - name: turns 27
    given: {t: [24, 25, 26, 0x5cc], u: [12], memory: {0x5d8: 53da}}
    run: lh [t#4, u#1.sw], ->x1
    expect: {x1: 0xffffffffffffda53}
  - name: turns 28
    given: {u: [0xffffff8000000554, -2], memory: {0x454: a5a2}}
    run: lh [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0xffffffffffffa2a5}
  - name: turns 29
    given: {u: [28, 0x4638, 1], memory: {0x638: 0109}}
    run: lh [u#2, u#3.neg<<14], ->x3
    expect: {x3: 0x901}
  - name: turns 30
    given: {u: [28, 29, 0xffffffffffc006aa, 2], memory: {0x6aa: 696f}}
    run: lh [u#3, u#4<<21], ->sp
    expect: {sp: 0x6f69}
  - name: turns 31
    given: {t: [-5], u: [28, 29, 30, 0x50000516], memory: {0x516: d70a}}
    run: lh [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0xad7}
