id: PTO-AVS-AGU-LW-ALIAS-001
summary: "LW: routing, aliasing, nowhere, every code"
instruction: LW
origin: avs fill, with the model's results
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
  cases:
  - name: SrcL is zero
    given: {a0: 0x474, a1: -91, memory: {0x474: 4534ae32}}
    run: lw [zero, a0], ->a1
    expect: {a1: 0x32ae3445}
  - name: SrcR is zero
    given: {a0: 0xab4, a1: -91, memory: {0xab4: 81741ad6}}
    run: lw [a0, zero], ->a1
    expect: {a1: 0xffffffffd61a7481}
  - name: RegDst is zero
    given: {a0: 0x663, a1: 13, memory: {0x670: f7cda77d}}
    run: lw [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x73f, a1: -7, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x738: f3fa51f7}}
    run: |
      lw [a0, a1], ->discard28
      lw [a0, a1], ->discard26
      lw [a0, a1], ->discard29
      lw [a0, a1], ->discard24
      lw [a0, a1], ->discard25
      lw [a0, a1], ->discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0xf8, a0: 0xfffffffffff40a34, a1: 0xfffffffff2000614, a2: 0xfffffffa00000a24, a3: 0xb38, a4: 0xfffffffffffe45cc, a5: 0xffffffffff300704, a7: -2, ra: 6, s0: 14, s1: 12, s2: 5, s3: 14, s4: 13, memory: {0x5cc: 5b65a5ad, 0x614: a34fa7a1, 0x704: 454fc92e, 0x8f8: 99145d44, 0x9f8: b98f5dbc, 0xa24: 5150f73a, 0xa34: dbbb6958}}
    run: |
      lw [sp, a7.neg<<10], ->s6
      lw [a0, ra<<17], ->s7
      lw [a1, s0.sw<<24], ->s8
      lw [a2, s1.uw<<31], ->x0
      lw [a3, s2.neg<<6], ->x1
      lw [a4, s3<<13], ->x2
      lw [a5, s4.sw<<20], ->x3
    expect: {s6: 0x445d1499, s7: 0x5869bbdb, s8: 0xffffffffa1a74fa3, x0: 0x3af75051, x1: 0xffffffffbc5d8fb9, x2: 0xffffffffada5655b, x3: 0x2ec94f45}
  - name: turns 8 to 15
    given: {a6: 0xf800000070000690, a7: 0x6d4, ra: 0x218, s0: 0xe0984, s1: 0xfffffffff9000980, s2: 0x40000950, s3: 0x4ac, s4: 0x1630, s5: -14, s6: -6, s7: 2, s8: -14, x0: 14, x1: 1, x2: 4, x3: -1, memory: {0x52c: 29ce91d0, 0x618: 3d5401c8, 0x630: 8b615ac1, 0x690: cbe3bb3c, 0x6ec: b77d3066, 0x950: cbe7c99b, 0x980: 97c0987d4f750af0}}
    run: |
      lw [a6, s5.uw<<27], ->zero
      lw [a7, s6.neg<<2], ->sp
      lw [ra, s7<<9], ->a0
      lw [s0, s8.sw<<16], ->a1
      lw [s1, x0.uw<<23], ->a2
      lw [s2, x1.neg<<30], ->a3
      lw [s3, x2<<5], ->a4
      lw [s4, x3.sw<<12], ->a5
    expect: {sp: 0x66307db7, a0: 0xffffffffc801543d, a1: 0xfffffffff00a754f, a2: 0x7d98c097, a3: 0xffffffff9bc9e7cb, a4: 0xffffffffd091ce29, a5: 0xffffffffc15a618b}
  - name: turns 16 to 23
    given: {sp: -13, a0: 13, a1: -12, a2: 8, a3: 10, a4: -10, a5: 5, s5: 0x688, s6: 0xffffffffcc000498, s7: 0x78e, s8: 0x1054, x0: 0xfffffffffffc0528, x1: 0x2800958, x2: 0x1400005e4, x3: 0x924, memory: {0x454: e7aea1ba, 0x498: 0d1617a6, 0x528: a109b801, 0x5e4: 850de18b, 0x688: 856a3150, 0x7a8: a560cb9e, 0x958: 8d97b404, 0x974: 955555d5}}
    run: |
      lw [s5, zero.uw<<19], ->a6
      lw [s6, sp.neg<<26], ->a7
      lw [s7, a0<<1], ->ra
      lw [s8, a1.sw<<8], ->s0
      lw [x0, a2.uw<<15], ->s1
      lw [x1, a3.neg<<22], ->s2
      lw [x2, a4<<29], ->s3
      lw [x3, a5.sw<<4], ->s4
    expect: {a6: 0x50316a85, a7: 0xffffffffa617160d, ra: 0xffffffff9ecb60a5, s0: 0xffffffffbaa1aee7, s1: 0x1b809a1, s2: 0x4b4978d, s3: 0xffffffff8be10d85, s4: 0xffffffffd5555595}
  - name: turns 24
    given: {t: [0xfffff800000072e4, -13], memory: {0xae4: 97d1399e}}
    run: lw [t#1, t#2.uw<<11], ->s5
    expect: {s5: 0xffffffff9e39d197}
  - name: turns 25
    given: {t: [24, 0xffffffffffd80920, -10], memory: {0x920: dbeb2156}}
    run: lw [t#2, t#3.neg<<18], ->s6
    expect: {s6: 0x5621ebdb}
  - name: turns 26
    given: {t: [24, 25, 0x14000790, -10], memory: {0x790: d7fb8ed4}}
    run: lw [t#3, t#4<<25], ->s7
    expect: {s7: 0xffffffffd48efbd7}
  - name: turns 27
    given: {t: [24, 25, 26, 0x6d8], u: [12], memory: {0x6e4: 9d8520a4}}
    run: lw [t#4, u#1.sw], ->s8
    expect: {s8: 0xffffffffa420859d}
  - name: turns 28
    given: {u: [0xffffff8000000ff0, -12], memory: {0x9f0: cff5d4af}}
    run: lw [u#1, u#2.uw<<7], ->x0
    expect: {x0: 0xffffffffafd4f5cf}
  - name: turns 29
    given: {u: [28, 0xc684, 3], memory: {0x684: f9916282}}
    run: lw [u#2, u#3.neg<<14], ->x1
    expect: {x1: 0xffffffff826291f9}
  - name: turns 30
    given: {u: [28, 29, 0xfffffffffe60063c, 13], memory: {0x63c: d758751c}}
    run: lw [u#3, u#4<<21], ->x2
    expect: {x2: 0x1c7558d7}
  - name: turns 31
    given: {t: [-8], u: [28, 29, 30, 0x80000798], memory: {0x798: d5fc6ffd}}
    run: lw [u#4, t#1.sw<<28], ->x3
    expect: {x3: 0xfffffffffd6ffcd5}
