id: PTO-AVS-AGU-HL-LHUP-ALIAS-001
summary: "HL.LHUP: routing, aliasing, nowhere, every code"
instruction: HL.LHUP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x791], u: [28, 29, 30, -15], memory: {0x782: 11ab5bac}}
    run: hl.lhup [t#4, u#4], ->u, t
    expect: {t: [0xac5b, 24, 25, 26], u: [0xab11, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -3], u: [28, 29, 30, 0x9df], memory: {0x9dc: cbd49925}}
    run: hl.lhup [u#4, t#4], ->t, u
    expect: {t: [0xd4cb, 24, 25, 26], u: [0x2599, 28, 29, 30]}
  - name: U to U
    given: {u: [0x88e, 8], memory: {0x896: 2f4437dc}}
    run: hl.lhup [u#1, u#2], ->u, u
    expect: {u: [0xdc37, 0x442f, 0x88e, 8]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 6, x3: 0x5d8, memory: {0x5de: b70d67cd}}
    run: hl.lhup [x3, a0], ->x3, a1
    expect: {a1: 0xcd67, x3: 0xdb7}
  - name: RegDst1 is SrcL
    given: {a0: -7, x3: 0x599, memory: {0x592: fbc4fd1d}}
    run: hl.lhup [x3, a0], ->a1, x3
    expect: {a1: 0xc4fb, x3: 0x1dfd}
  - name: RegDst0 is SrcR
    given: {a0: 0x67d, x3: 9, memory: {0x686: eb007393}}
    run: hl.lhup [a0, x3], ->x3, a1
    expect: {a1: 0x9373, x3: 0xeb}
  - name: RegDst1 is SrcR
    given: {a0: 0x70c, x3: 6, memory: {0x712: cb47fbf7}}
    run: hl.lhup [a0, x3], ->a1, x3
    expect: {a1: 0x47cb, x3: 0xf7fb}
  - name: one register in every source
    given: {a0: -91, x3: 0x260, memory: {0x4c0: 6b1d832a}}
    run: hl.lhup [x3, x3], ->a0, a1
    expect: {a0: 0x1d6b, a1: 0x2a83}
  - name: both results to one register
    given: {a0: 0x519, a1: -5, x3: -91, memory: {0x514: 2315e76d}}
    run: hl.lhup [a0, a1], ->x3, x3
    expect: {x3: 0x6de7}
  - name: both results to one queue
    given: {a0: 0x662, a1: -2, memory: {0x660: 1565b576}}
    run: hl.lhup [a0, a1], ->t, t
    expect: {t: [0x76b5, 0x6515]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 28, a2: -91, memory: {0x1c: bb7b2185}}
    run: hl.lhup [zero, a0], ->a1, a2
    expect: {a1: 0x7bbb, a2: 0x8521}
  - name: SrcR is zero
    given: {a0: 0x798, a2: -91, memory: {0x798: 3190159c}}
    run: hl.lhup [a0, zero], ->a1, a2
    expect: {a1: 0x9031, a2: 0x9c15}
  - name: RegDst0 is zero
    given: {a0: 0x9ae, a1: -4, a2: -91, memory: {0x9aa: a56fd5cc}}
    run: hl.lhup [a0, a1], ->zero, a2
    expect: {a2: 0xccd5}
  - name: RegDst1 is zero
    given: {a0: 0xaa7, a1: 9, a2: -91, memory: {0xab0: 9f0e5fba}}
    run: hl.lhup [a0, a1], ->a2, zero
    expect: {a2: 0xe9f}
  - name: discard codes
    given: {a0: 0xa4d, a1: -13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa40: 7b312dd4}}
    run: |
      hl.lhup [a0, a1], ->discard29, discard24
      hl.lhup [a0, a1], ->discard26, discard29
      hl.lhup [a0, a1], ->discard27, discard26
      hl.lhup [a0, a1], ->discard28, discard27
      hl.lhup [a0, a1], ->discard25, discard28
      hl.lhup [a0, a1], ->discard24, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x61a, a0: 0x31fc, a1: 0xa0ad6, a2: 0xf000986, a3: 0x8000000600000a80, a5: 15, a6: 11, a7: -5, ra: -15, s0: -12, memory: {0x5fc: 9fc5a1bd, 0x692: 475d8d6a, 0x986: f74dc556, 0xa80: 4d477145, 0xad6: 25ad311b}}
    run: |
      hl.lhup [sp, a5.uw<<3], ->s2, s8
      hl.lhup [a0, a6.neg<<10], ->s3, x0
      hl.lhup [a1, a7<<17], ->s4, x1
      hl.lhup [a2, ra.sw<<24], ->s5, x2
      hl.lhup [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x5d47, s3: 0xc59f, s4: 0xad25, s5: 0x4df7, s6: 0x474d, s8: 0x6a8d, x0: 0xbda1, x1: 0x1b31, x2: 0x56c5, x3: 0x4571}
  - name: turns 5 to 9
    given: {a4: 0x6f2, a5: 0xffffffffffff6662, a6: 0xffffffffffb00708, a7: 0xfffffffff8000844, ra: 0x8ee, s1: -4, s2: 5, s3: 5, s4: 1, s5: -13, memory: {0x662: 337dc185, 0x708: 0fe27f9b, 0x7f2: 554f9d1e, 0x844: b9d0ef2e, 0x922: d3a21fb6}}
    run: |
      hl.lhup [a4, s1.neg<<6], ->s7, sp
      hl.lhup [a5, s2<<13], ->s8, a0
      hl.lhup [a6, s3.sw<<20], ->x0, a1
      hl.lhup [a7, s4.uw<<27], ->x1, a2
      hl.lhup [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x1e9d, a0: 0x85c1, a1: 0x9b7f, a2: 0x2eef, a3: 0xb61f, s7: 0x4f55, s8: 0x7d33, x0: 0xe20f, x1: 0xd0b9, x2: 0xa2d3}
  - name: turns 10 to 14
    given: {s0: 0xfffffffffffff1ec, s1: 0xfffffffffff808a0, s2: 0xfffffffffc000af6, s3: 0xfffffffc80000a1c, s4: 0x8de, s6: 11, s7: 8, s8: 8, x0: -14, x1: 7, memory: {0x7ec: cbe073b2, 0x8a0: 152a5f1c, 0x9be: fd5a5b3a, 0xa1c: 3da75512, 0xaf6: 8119d1b3}}
    run: |
      hl.lhup [s0, s6<<9], ->x3, a4
      hl.lhup [s1, s7.sw<<16], ->sp, a5
      hl.lhup [s2, s8.uw<<23], ->a0, a6
      hl.lhup [s3, x0.neg<<30], ->a1, a7
      hl.lhup [s4, x1<<5], ->a2, ra
    expect: {sp: 0x2a15, a0: 0x1981, a1: 0xa73d, a2: 0x5afd, a4: 0xb273, a5: 0x1c5f, a6: 0xb3d1, a7: 0x1255, ra: 0x3a5b, x3: 0xe0cb}
  - name: turns 15 to 19
    given: {sp: 11, a0: -6, a1: -10, s5: 0xffffffffffff98d8, s6: 0xfff8000000580954, s7: 0x2c0007ba, s8: 0x850, x0: 0x13c8, x2: 7, x3: -11, memory: {0x7ba: 096769a8, 0x844: 55cb8768, 0x8d8: df1b2916, 0x954: b17ca199, 0x9c8: e940dd3f}}
    run: |
      hl.lhup [s5, x2.sw<<12], ->a3, s0
      hl.lhup [s6, x3.uw<<19], ->a4, s1
      hl.lhup [s7, sp.neg<<26], ->a5, s2
      hl.lhup [s8, a0<<1], ->a6, s3
      hl.lhup [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x1bdf, a4: 0x7cb1, a5: 0x6709, a6: 0xcb55, a7: 0x40e9, s0: 0x1629, s1: 0x99a1, s2: 0xa869, s3: 0x6887, s4: 0x3fdd}
  - name: turns 20 to 24
    given: {sp: 0x4e0, a2: 3, a3: 11, a4: -6, a5: -10, x1: 0xfffffffffffe865c, x2: 0x2c00576, x3: 0xc0000908, t: [0xfffff800000072e4], u: [28, 29, -13], memory: {0x440: f1923320, 0x576: 8d9edb63, 0x65c: 77f1d795, 0x908: 1f1dcb54, 0xae4: 356725ac}}
    run: |
      hl.lhup [x1, a2.uw<<15], ->ra, s5
      hl.lhup [x2, a3.neg<<22], ->s0, s6
      hl.lhup [x3, a4<<29], ->s1, s7
      hl.lhup [sp, a5.sw<<4], ->s2, s8
      hl.lhup [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xf177, s0: 0x9e8d, s1: 0x1d1f, s2: 0x92f1, s3: 0x6735, s5: 0x95d7, s6: 0x63db, s7: 0x54cb, s8: 0x2033, x0: 0xac25}
  - name: turns 25 to 26
    given: {t: [6, 0xffffffffffd009ca, 0xfffffffff400099c], u: [28, 29, 30, -12], memory: {0x99c: fbec2bbe, 0x9ca: 5b1f21b1}}
    run: hl.lhup [t#2, u#4.neg<<18], ->s4, x1; hl.lhup [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x1f5b, s5: 0xecfb, x1: 0xb121, x2: 0xbe2b}
  - name: turns 27 to 28
    given: {t: [24, 3, 7, 0x6df], u: [0x24c], memory: {0x5cc: 79a705bc, 0x6e2: c7c57550}}
    run: hl.lhup [t#4, t#2.sw], ->s6, x3; hl.lhup [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xbc05, s6: 0xc5c7, s7: 0xa779, x3: 0x5075}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 12], u: [-3, 0x30876, 0x60080a], memory: {0x80a: b9deb12b, 0x876: 87dcdf22}}
    run: hl.lhup [u#2, t#4.neg<<14], ->s8, a0; hl.lhup [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x22df, a1: 0x2bb1, s8: 0xdc87, x0: 0xdeb9}
  - name: turns 31
    given: {u: [28, -8, 30, 0x8000080a], memory: {0x80a: b3078de3}}
    run: hl.lhup [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xe38d, x1: 0x7b3}
