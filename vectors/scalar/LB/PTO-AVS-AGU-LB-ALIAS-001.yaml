id: PTO-AVS-AGU-LB-ALIAS-001
summary: "LB: routing, aliasing, nowhere, every code"
instruction: LB
origin: avs fill, with the model's results
expect: {}
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6b6], u: [28, 29, 30, 2], memory: {0x6b8: 29}}
    run: lb [t#4, u#4], ->u
    expect: {u: [41, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -11], u: [28, 29, 30, 0x64b], memory: {0x640: b9}}
    run: lb [u#4, t#4], ->t
    expect: {t: [-71, 24, 25, 26]}
  - name: U to U
    given: {u: [0x6fb, -9], memory: {0x6f2: 1b}}
    run: lb [u#1, u#2], ->u
    expect: {u: [27, 0x6fb, -9]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: -7, x3: 0x86f, memory: {0x868: 35}}
    run: lb [x3, a0], ->x3
    expect: {x3: 53}
  - name: RegDst is SrcR
    given: {a0: 0x720, x3: -5, memory: {0x71b: ef}}
    run: lb [a0, x3], ->x3
    expect: {x3: -17}
  - name: one register in every source
    given: {a0: -91, x3: 0x578, memory: {0xaf0: 77}}
    run: lb [x3, x3], ->a0
    expect: {a0: 119}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 2, memory: {0x2: d7}}
    run: lb [zero, a0], ->a1
    expect: {a1: -41}
  - name: SrcR is zero
    given: {a0: 0x678, memory: {0x678: 5d}}
    run: lb [a0, zero], ->a1
    expect: {a1: 93}
  - name: RegDst is zero
    given: {a0: 0x9aa, a1: -3, memory: {0x9a7: 59}}
    run: lb [a0, a1], ->zero
  - name: discard codes
    given: {a0: 0xa20, a1: -6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa1a: d3}}
    run: lb [a0, a1], ->discard29; lb [a0, a1], ->discard24; lb [a0, a1], ->discard26; lb [a0, a1], ->discard27; lb [a0, a1], ->discard28; lb [a0, a1], ->discard25
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x455, a0: 0xffffffffffffc9f6, a1: 0xfffffffffffc05ce, a2: 0xfffffffff8000767, a3: 0x80000000800004c1, a4: 0x265, a5: 0xffffffffffff6835, a7: 8, ra: -15, s0: 2, s1: 8, s2: -1, s3: -14, s4: 5, memory: {0x495: b5, 0x4c1: 0f, 0x5ce: ab, 0x5e5: 5d, 0x5f6: 75, 0x767: a3, 0x835: 3d}}
    run: |
      lb [sp, a7.uw<<3], ->s6
      lb [a0, ra.neg<<10], ->s7
      lb [a1, s0<<17], ->s8
      lb [a2, s1.sw<<24], ->x0
      lb [a3, s2.uw<<31], ->x1
      lb [a4, s3.neg<<6], ->x2
      lb [a5, s4<<13], ->x3
    expect: {s6: -75, s7: 117, s8: -85, x0: -93, x1: 15, x2: 93, x3: 61}
  - name: turns 7 to 13
    given: {a6: 0x8009c6, a7: 0xf80000005000075f, ra: 0x509, s0: 0x2099, s1: 0x90499, s2: 0xff800000068005c4, s3: 0xfffffffd4000095d, s5: -8, s6: -10, s7: 8, s8: -14, x0: -9, x1: -13, x2: -11, memory: {0x499: 2f, 0x4e9: 89, 0x5c4: 7d, 0x75f: 89, 0x95d: 69, 0x9c6: 5f}}
    run: |
      lb [a6, s5.sw<<20], ->sp
      lb [a7, s6.uw<<27], ->a0
      lb [ra, s7.neg<<2], ->a1
      lb [s0, s8<<9], ->a2
      lb [s1, x0.sw<<16], ->a3
      lb [s2, x1.uw<<23], ->a4
      lb [s3, x2.neg<<30], ->a5
    expect: {sp: 95, a0: -119, a1: -119, a2: 47, a3: 47, a4: 125, a5: 105}
  - name: turns 14 to 20
    given: {sp: -4, a0: 5, a1: 10, a2: 6, a3: 13, a4: -13, s4: 0x453, s5: 0x4ad2, s6: 0xffffffffffd80a38, s7: 0x280005df, s8: 0x6ac, x0: 0xfffffffffffffa34, x1: 0xffff800000068624, x3: 7, memory: {0x533: b7, 0x5df: a7, 0x624: 81, 0x6b8: 6b, 0x734: 0f, 0xa38: 3b, 0xad2: 7b}}
    run: |
      lb [s4, x3<<5], ->a6
      lb [s5, sp.sw<<12], ->a7
      lb [s6, a0.uw<<19], ->ra
      lb [s7, a1.neg<<26], ->s0
      lb [s8, a2<<1], ->s1
      lb [x0, a3.sw<<8], ->s2
      lb [x1, a4.uw<<15], ->s3
    expect: {a6: -73, a7: 123, ra: 59, s0: -89, s1: 107, s2: 15, s3: -127}
  - name: turns 21 to 24
    given: {sp: 0x9a5, a5: -1, a6: -14, a7: 4, x2: 0xffffffffffc0089a, x3: 0x1c0000869, t: [0xfffff80000007af5, -14], memory: {0x869: 23, 0x89a: 5d, 0x9e5: 83, 0xaf5: e5}}
    run: lb [x2, a5.neg<<22], ->s4; lb [x3, a6<<29], ->s5; lb [sp, a7.sw<<4], ->s6; lb [t#1, t#2.uw<<11], ->s7
    expect: {s4: 93, s5: 35, s6: -125, s7: -27}
  - name: turns 25
    given: {t: [24, 0x200a57, 8], memory: {0xa57: 87}}
    run: lb [t#2, t#3.neg<<18], ->s8
    expect: {s8: -121}
  - name: turns 26
    given: {t: [24, 25, 0xfffffffff8000670, 4], memory: {0x670: 97}}
    run: lb [t#3, t#4<<25], ->x0
    expect: {x0: -105}
  - name: turns 27
    given: {t: [24, 25, 26, 0xaeb], u: [-14], memory: {0xadd: 31}}
    run: lb [t#4, u#1.sw], ->x1
    expect: {x1: 49}
  - name: turns 28
    given: {u: [0x2bc, 14], memory: {0x9bc: 45}}
    run: lb [u#1, u#2.uw<<7], ->x2
    expect: {x2: 69}
  - name: turns 29
    given: {u: [28, 0xfffffffffffcc994, -13], memory: {0x994: 37}}
    run: lb [u#2, u#3.neg<<14], ->x3
    expect: {x3: 55}
  - name: turns 30
    given: {u: [28, 29, 0xffffffffffa00a05, 3], memory: {0xa05: bd}}
    run: lb [u#3, u#4<<21], ->sp
    expect: {sp: -67}
  - name: turns 31
    given: {t: [-10], u: [28, 29, 30, 0xa00009d2], memory: {0x9d2: 3f}}
    run: lb [u#4, t#1.sw<<28], ->a0
    expect: {a0: 63}
