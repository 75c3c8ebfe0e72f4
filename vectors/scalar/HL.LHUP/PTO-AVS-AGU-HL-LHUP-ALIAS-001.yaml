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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 6, a1: -91, x3: 0x5d8, memory: {0x5de: b70d67cd}}
    run: hl.lhup [x3, a0], ->x3, a1
    expect: {a1: 0xcd67, x3: 0xdb7}
  - name: RegDst1 is SrcL
    given: {a0: -7, a1: -91, x3: 0x599, memory: {0x592: fbc4fd1d}}
    run: hl.lhup [x3, a0], ->a1, x3
    expect: {a1: 0xc4fb, x3: 0x1dfd}
  - name: RegDst0 is SrcR
    given: {a0: 0x67d, a1: -91, x3: 9, memory: {0x686: eb007393}}
    run: hl.lhup [a0, x3], ->x3, a1
    expect: {a1: 0x9373, x3: 0xeb}
  - name: RegDst1 is SrcR
    given: {a0: 0x70c, a1: -91, x3: 6, memory: {0x712: cb47fbf7}}
    run: hl.lhup [a0, x3], ->a1, x3
    expect: {a1: 0x47cb, x3: 0xf7fb}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x260, memory: {0x4c0: 6b1d832a}}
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
  cases:
  - name: SrcL is zero
    given: {a0: 0x910, a1: -91, a2: -91, memory: {0x910: 21851370}}
    run: hl.lhup [zero, a0], ->a1, a2
    expect: {a1: 0x8521, a2: 0x7013}
  - name: SrcR is zero
    given: {a0: 0xa20, a1: -91, a2: -91, memory: {0xa20: 159c7d96}}
    run: hl.lhup [a0, zero], ->a1, a2
    expect: {a1: 0x9c15, a2: 0x967d}
  - name: RegDst0 is zero
    given: {a0: 0x5d5, a1: -9, a2: -91, memory: {0x5cc: f5fefda8}}
    run: hl.lhup [a0, a1], ->zero, a2
    expect: {a2: 0xa8fd}
  - name: RegDst1 is zero
    given: {a0: 0x7e9, a1: -9, a2: -91, memory: {0x7e0: 656bad05}}
    run: hl.lhup [a0, a1], ->a2, zero
    expect: {a2: 0x6b65}
  - name: discard codes
    given: {a0: 0xa63, a1: -13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa56: 09fa7b31}}
    run: |
      hl.lhup [a0, a1], ->discard24, discard25
      hl.lhup [a0, a1], ->discard26, discard29
      hl.lhup [a0, a1], ->discard28, discard27
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xf0e, a0: 0xffffffffffe40702, a1: 0xf000a1e, a2: 0x8000000600000a80, a3: 0x6f2, a5: 2, a6: 14, a7: -15, ra: -12, s0: -4, memory: {0x702: bfef25ad, 0x70e: 5d67b3c4, 0x7f2: 554f9d1e, 0xa1e: f74dc556, 0xa80: 4d477145}}
    run: |
      hl.lhup [sp, a5.neg<<10], ->s2, s8
      hl.lhup [a0, a6<<17], ->s3, x0
      hl.lhup [a1, a7.sw<<24], ->s4, x1
      hl.lhup [a2, ra.uw<<31], ->s5, x2
      hl.lhup [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0x675d, s3: 0xefbf, s4: 0x4df7, s5: 0x474d, s6: 0x4f55, s8: 0xc4b3, x0: 0xad25, x1: 0x56c5, x2: 0x4571, x3: 0x1e9d}
  - name: turns 6 to 11
    given: {a4: 0xffffffffffff6662, a5: 0xffffffffffb00708, a6: 0xfffffffff8000844, a7: 0x8ee, ra: 0xfffffffffffff1ec, s0: 0xfffffffffff808a0, s1: 5, s2: 5, s3: 1, s4: -13, s5: 11, s6: 8, memory: {0x662: 337dc185, 0x708: 0fe27f9b, 0x7ec: cbe073b2, 0x844: b9d0ef2e, 0x8a0: 152a5f1c, 0x922: d3a21fb6}}
    run: |
      hl.lhup [a4, s1<<13], ->s7, zero
      hl.lhup [a5, s2.sw<<20], ->s8, sp
      hl.lhup [a6, s3.uw<<27], ->x0, a0
      hl.lhup [a7, s4.neg<<2], ->x1, a1
      hl.lhup [ra, s5<<9], ->x2, a2
      hl.lhup [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0x9b7f, a0: 0x2eef, a1: 0xb61f, a2: 0xb273, a3: 0x1c5f, s7: 0x7d33, s8: 0xe20f, x0: 0xd0b9, x1: 0xa2d3, x2: 0xe0cb, x3: 0x2a15}
  - name: turns 12 to 17
    given: {s1: 0xfffffffffc000af6, s2: 0xfffffffc80000a1c, s3: 0x8de, s4: 0xffffffffffff98d8, s5: 0xfff8000000580954, s6: 0x2c0007ba, s7: 8, s8: -14, x0: 7, x1: 7, x2: -11, x3: 11, memory: {0x7ba: 096769a8, 0x8d8: df1b2916, 0x954: b17ca199, 0x9be: fd5a5b3a, 0xa1c: 3da75512, 0xaf6: 8119d1b3}}
    run: |
      hl.lhup [s1, s7.uw<<23], ->zero, a4
      hl.lhup [s2, s8.neg<<30], ->sp, a5
      hl.lhup [s3, x0<<5], ->a0, a6
      hl.lhup [s4, x1.sw<<12], ->a1, a7
      hl.lhup [s5, x2.uw<<19], ->a2, ra
      hl.lhup [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0xa73d, a0: 0x5afd, a1: 0x1bdf, a2: 0x7cb1, a3: 0x6709, a4: 0xb3d1, a5: 0x1255, a6: 0x3a5b, a7: 0x1629, ra: 0x99a1, s0: 0xa869}
  - name: turns 18 to 23
    given: {sp: -10, a0: 3, a1: 11, a2: -6, a3: -10, s7: 0x844, s8: 0x13c8, x0: 0xfffffffffffe865c, x1: 0x2c00576, x2: 0xc0000908, x3: 0x4e0, memory: {0x440: f1923320, 0x576: 8d9edb63, 0x65c: 77f1d795, 0x844: 55cb8768, 0x908: 1f1dcb54, 0x9c8: e940dd3f}}
    run: |
      hl.lhup [s7, zero<<1], ->a4, s1
      hl.lhup [s8, sp.sw<<8], ->a5, s2
      hl.lhup [x0, a0.uw<<15], ->a6, s3
      hl.lhup [x1, a1.neg<<22], ->a7, s4
      hl.lhup [x2, a2<<29], ->ra, s5
      hl.lhup [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0xcb55, a5: 0x40e9, a6: 0xf177, a7: 0x9e8d, ra: 0x1d1f, s0: 0x92f1, s1: 0x6887, s2: 0x3fdd, s3: 0x95d7, s4: 0x63db, s5: 0x54cb, s6: 0x2033}
  - name: turns 24 to 25
    given: {t: [0xfffff800000072e4, 0xffffffffffd009ca], u: [28, 29, -13, -12], memory: {0x9ca: 5b1f21b1, 0xae4: 356725ac}}
    run: hl.lhup [t#1, u#3.uw<<11], ->s1, s7; hl.lhup [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0x6735, s2: 0x1f5b, s7: 0xac25, s8: 0xb121}
  - name: turns 26 to 27
    given: {t: [6, 3, 0xfffffffff400099c, 0x6df], memory: {0x6e2: c7c57550, 0x99c: fbec2bbe}}
    run: hl.lhup [t#3, t#1<<25], ->s3, x0; hl.lhup [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0xecfb, s4: 0xc5c7, x0: 0xbe2b, x1: 0x5075}
  - name: turns 28 to 29
    given: {t: [24, 25, 7, 12], u: [0x24c, 0x30876], memory: {0x5cc: 79a705bc, 0x876: 87dcdf22}}
    run: hl.lhup [u#1, t#3.uw<<7], ->s5, x2; hl.lhup [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0xa779, s6: 0xdc87, x2: 0xbc05, x3: 0x22df}
  - name: turns 30 to 31
    given: {u: [-3, -8, 0x60080a, 0x8000080a], memory: {0x80a: b3078de3}}
    run: hl.lhup [u#3, u#1<<21], ->s7, zero; hl.lhup [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0xe38d, s7: 0x7b3, s8: 0x7b3}
