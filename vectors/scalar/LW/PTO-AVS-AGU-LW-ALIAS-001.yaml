id: PTO-AVS-AGU-LW-ALIAS-001
summary: "LW: routing, aliasing, nowhere, every code"
instruction: LW
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x9b2], u: [28, 29, 30, -6], memory: {0x9ac: 9f13c604}}
    run: lw [t#4, u#4], ->u
    expect: {u: [0x4c6139f, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 8], u: [28, 29, 30, 0x670], memory: {0x678: 690f0888}}
    run: lw [u#4, t#4], ->t
    expect: {t: [0xffffffff88080f69, 24, 25, 26]}
  - name: U to U
    given: {u: [0x6b4, -8], memory: {0x6ac: a7f936dc}}
    run: lw [u#1, u#2], ->u
    expect: {u: [0xffffffffdc36f9a7, 0x6b4, -8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: -10, x3: 0x656, memory: {0x64c: 2fa0562d}}
    run: lw [x3, a0], ->x3
    expect: {x3: 0x2d56a02f}
  - name: RegDst is SrcR
    given: {a0: 0x702, x3: -14, memory: {0x6f4: 91982dc7}}
    run: lw [a0, x3], ->x3
    expect: {x3: 0xffffffffc72d9891}
  - name: one register in every source
    given: {a0: -91, x3: 0x2d0, memory: {0x5a0: a1eb9146}}
    run: lw [x3, x3], ->a0
    expect: {a0: 0x4691eba1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 4, memory: {0x4: 4534ae32}}
    run: lw [zero, a0], ->a1
    expect: {a1: 0x32ae3445}
  - name: SrcR is zero
    given: {a0: 0x918, memory: {0x918: 81741ad6}}
    run: lw [a0, zero], ->a1
    expect: {a1: 0xffffffffd61a7481}
  - name: RegDst is zero
    given: {a0: 0x663, a1: 13, memory: {0x670: f7cda77d}}
    run: lw [a0, a1], ->zero
  - name: discard codes
    given: {a0: 0x73f, a1: -7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x738: f3fa51f7}}
    run: lw [a0, a1], ->discard28; lw [a0, a1], ->discard26; lw [a0, a1], ->discard29; lw [a0, a1], ->discard24; lw [a0, a1], ->discard25; lw [a0, a1], ->discard27
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xfffffff800000ab8, a0: 0x2234, a1: 0xffffffffffe40614, a2: 0xfffffffff4000a24, a3: 0xfffffffd800009f8, a4: 0x94c, a5: 0xfffffffffffe6704, a7: -2, ra: 6, s0: 14, s1: 12, s2: 5, s3: 14, s4: 13, memory: {0x5cc: 5b65a5ad, 0x614: a34fa7a1, 0x704: 454fc92e, 0x9f8: b98f5dbc, 0xa24: 5150f73a, 0xa34: dbbb6958, 0xaa8: 99145d44}}
    run: |
      lw [sp, a7.uw<<3], ->s6
      lw [a0, ra.neg<<10], ->s7
      lw [a1, s0<<17], ->s8
      lw [a2, s1.sw<<24], ->x0
      lw [a3, s2.uw<<31], ->x1
      lw [a4, s3.neg<<6], ->x2
      lw [a5, s4<<13], ->x3
    expect: {s6: 0x445d1499, s7: 0x5869bbdb, s8: 0xffffffffa1a74fa3, x0: 0x3af75051, x1: 0xffffffffbc5d8fb9, x2: 0xffffffffada5655b, x3: 0x2ec94f45}
  - name: turns 7 to 13
    given: {a6: 0xe00690, a7: 0xf8000000300006ec, ra: 0x620, s0: 0x2584, s1: 0xfffffffffff20980, s2: 0xffffffffff800950, s3: 0x10000052c, s5: -14, s6: -6, s7: 2, s8: -14, x0: 14, x1: 1, x2: 4, memory: {0x52c: 29ce91d0, 0x618: 3d5401c8, 0x690: cbe3bb3c, 0x6ec: b77d3066, 0x950: cbe7c99b, 0x980: 97c0987d4f750af0}}
    run: |
      lw [a6, s5.sw<<20], ->sp
      lw [a7, s6.uw<<27], ->a0
      lw [ra, s7.neg<<2], ->a1
      lw [s0, s8<<9], ->a2
      lw [s1, x0.sw<<16], ->a3
      lw [s2, x1.uw<<23], ->a4
      lw [s3, x2.neg<<30], ->a5
    expect: {sp: 0x3cbbe3cb, a0: 0x66307db7, a1: 0xffffffffc801543d, a2: 0xfffffffff00a754f, a3: 0x7d98c097, a4: 0xffffffff9bc9e7cb, a5: 0xffffffffd091ce29}
  - name: turns 14 to 20
    given: {sp: 3, a0: -13, a1: 13, a2: -12, a3: 8, a4: 10, s4: 0x650, s5: 0xffffffffffffd688, s6: 0xfff8000000680498, s7: 0x340007a8, s8: 0x46c, x0: 0xfffffffffffffd28, x1: 0xfffffffffffb0958, x3: -1, memory: {0x454: e7aea1ba, 0x498: 0d1617a6, 0x528: a109b801, 0x630: 8b615ac1, 0x688: 856a3150, 0x7a8: a560cb9e, 0x958: 8d97b404}}
    run: |
      lw [s4, x3<<5], ->a6
      lw [s5, sp.sw<<12], ->a7
      lw [s6, a0.uw<<19], ->ra
      lw [s7, a1.neg<<26], ->s0
      lw [s8, a2<<1], ->s1
      lw [x0, a3.sw<<8], ->s2
      lw [x1, a4.uw<<15], ->s3
    expect: {a6: 0xffffffffc15a618b, a7: 0x50316a85, ra: 0xffffffffa617160d, s0: 0xffffffff9ecb60a5, s1: 0xffffffffbaa1aee7, s2: 0x1b809a1, s3: 0x4b4978d}
  - name: turns 21 to 24
    given: {sp: 0xbb4, a5: -10, a6: 5, a7: -13, x2: 0xfffffffffd8005e4, x3: 0xffffffff60000974, t: [0xfffff80000005920, -10], memory: {0x5e4: 850de18b, 0x920: dbeb2156, 0x974: 955555d5, 0xae4: 97d1399e}}
    run: lw [x2, a5.neg<<22], ->s4; lw [x3, a6<<29], ->s5; lw [sp, a7.sw<<4], ->s6; lw [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0xffffffff8be10d85, s5: 0xffffffffd5555595, s6: 0xffffffff9e39d197, s7: 0x5621ebdb}
  - name: turns 25
    given: {t: [24, 0xffffffffffd80790, -10], memory: {0x790: d7fb8ed4}}
    run: lw [t#2, t#3.neg<<18], ->s8
    expect: {s8: 0xffffffffd48efbd7}
  - name: turns 26
    given: {t: [24, 25, 0xffffffffe80006e4, 12], memory: {0x6e4: 9d8520a4}}
    run: lw [t#3, t#4<<25], ->x0
    expect: {x0: 0xffffffffa420859d}
  - name: turns 27
    given: {t: [24, 25, 26, 0x9fc], u: [-12], memory: {0x9f0: cff5d4af}}
    run: lw [t#4, u#1.sw], ->x1
    expect: {x1: 0xffffffffafd4f5cf}
  - name: turns 28
    given: {u: [0x504, 3], memory: {0x684: f9916282}}
    run: lw [u#1, u#2.uw<<7], ->x2
    expect: {x2: 0xffffffff826291f9}
  - name: turns 29
    given: {u: [28, 0x3463c, 13], memory: {0x63c: d758751c}}
    run: lw [u#2, u#3.neg<<14], ->x3
    expect: {x3: 0x1c7558d7}
  - name: turns 30
    given: {u: [28, 29, 0x1000798, -8], memory: {0x798: d5fc6ffd}}
    run: lw [u#3, u#4<<21], ->sp
    expect: {sp: 0xfffffffffd6ffcd5}
  - name: turns 31
    given: {t: [7], u: [28, 29, 30, 0xffffffff900004cc], memory: {0x4cc: f799832d}}
    run: lw [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0x2d8399f7}
