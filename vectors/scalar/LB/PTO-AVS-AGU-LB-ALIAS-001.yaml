id: PTO-AVS-AGU-LB-ALIAS-001
summary: "LB: routing, aliasing, nowhere, every code"
instruction: LB
origin: avs fill, with the model's results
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
  cases:
  - name: SrcL is zero
    given: {a0: 0x51c, a1: -91, memory: {0x51c: d7}}
    run: lb [zero, a0], ->a1
    expect: {a1: -41}
  - name: SrcR is zero
    given: {a0: 0x678, a1: -91, memory: {0x678: 5d}}
    run: lb [a0, zero], ->a1
    expect: {a1: 93}
  - name: RegDst is zero
    given: {a0: 0x9aa, a1: -3, memory: {0x9a7: 59}}
    run: lb [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xa20, a1: -6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa1a: d3}}
    run: |
      lb [a0, a1], ->discard29
      lb [a0, a1], ->discard24
      lb [a0, a1], ->discard26
      lb [a0, a1], ->discard27
      lb [a0, a1], ->discard28
      lb [a0, a1], ->discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0x2f35, a0: 0x1c0732, a1: 0xa00071a, a2: 0xfffffffc00000a59, a3: 0x481, a4: 0x1c5e5, a5: 0xffffffffffb00835, a7: 10, ra: -14, s0: -10, s1: 8, s2: -1, s3: -14, s4: 5, memory: {0x4c1: 0f, 0x5e5: 5d, 0x71a: 07, 0x732: 95000053, 0x835: 3d, 0xa59: a3}}
    run: |
      lb [sp, a7.neg<<10], ->s6
      lb [a0, ra<<17], ->s7
      lb [a1, s0.sw<<24], ->s8
      lb [a2, s1.uw<<31], ->x0
      lb [a3, s2.neg<<6], ->x1
      lb [a4, s3<<13], ->x2
      lb [a5, s4.sw<<20], ->x3
    expect: {s6: 83, s7: -107, s8: 7, x0: -93, x1: 15, x2: 93, x3: 61}
  - name: turns 8 to 15
    given: {a6: 0xf8000000400009c6, a7: 0x737, ra: 0xfffffffffffff4e9, s0: 0xe0499, s1: 0xff80000004800499, s2: 0xfffffffcc00005c4, s3: 0xabd, s4: 0xffffffffffff9533, s5: -8, s6: -10, s7: 8, s8: -14, x0: -9, x1: -13, x2: -11, x3: 7, memory: {0x499: 2f, 0x4e9: 89, 0x533: b7, 0x5c4: 7d, 0x75f: 89, 0x95d: 69, 0x9c6: 5f}}
    run: |
      lb [a6, s5.uw<<27], ->zero
      lb [a7, s6.neg<<2], ->sp
      lb [ra, s7<<9], ->a0
      lb [s0, s8.sw<<16], ->a1
      lb [s1, x0.uw<<23], ->a2
      lb [s2, x1.neg<<30], ->a3
      lb [s3, x2<<5], ->a4
      lb [s4, x3.sw<<12], ->a5
    expect: {sp: -119, a0: -119, a1: 47, a2: 47, a3: 125, a4: 105, a5: -73}
  - name: turns 16 to 23
    given: {sp: 5, a0: 10, a1: 6, a2: 13, a3: -13, a4: -1, a5: -14, s5: 0xad2, s6: 0x14000a38, s7: 0x5cb, s8: 0xb8, x0: 0xfffffffffff98734, x1: 0xfffffffffcc00624, x2: 0x2000089a, x3: 0x949, memory: {0x5df: a7, 0x624: 81, 0x6b8: 6b, 0x734: 0f, 0x869: 23, 0x89a: 5d, 0xa38: 3b, 0xad2: 7b}}
    run: |
      lb [s5, zero.uw<<19], ->a6
      lb [s6, sp.neg<<26], ->a7
      lb [s7, a0<<1], ->ra
      lb [s8, a1.sw<<8], ->s0
      lb [x0, a2.uw<<15], ->s1
      lb [x1, a3.neg<<22], ->s2
      lb [x2, a4<<29], ->s3
      lb [x3, a5.sw<<4], ->s4
    expect: {a6: 123, a7: 59, ra: -89, s0: 107, s1: 15, s2: -127, s3: 93, s4: 35}
  - name: turns 24
    given: {t: [0xffffffffffffe9e5, 4], memory: {0x9e5: 83}}
    run: lb [t#1, t#2.uw<<11], ->s5
    expect: {s5: -125}
  - name: turns 25
    given: {t: [24, 0xffffffffffc80af5, -14], memory: {0xaf5: e5}}
    run: lb [t#2, t#3.neg<<18], ->s6
    expect: {s6: -27}
  - name: turns 26
    given: {t: [24, 25, 0xfffffffff0000a57, 8], memory: {0xa57: 87}}
    run: lb [t#3, t#4<<25], ->s7
    expect: {s7: -121}
  - name: turns 27
    given: {t: [24, 25, 26, 0x66c], u: [4], memory: {0x670: 97}}
    run: lb [t#4, u#1.sw], ->s8
    expect: {s8: -105}
  - name: turns 28
    given: {u: [0xffffff80000011dd, -14], memory: {0xadd: 31}}
    run: lb [u#1, u#2.uw<<7], ->x0
    expect: {x0: 49}
  - name: turns 29
    given: {u: [28, 0x389bc, 14], memory: {0x9bc: 45}}
    run: lb [u#2, u#3.neg<<14], ->x1
    expect: {x1: 69}
  - name: turns 30
    given: {u: [28, 29, 0x1a00994, -13], memory: {0x994: 37}}
    run: lb [u#3, u#4<<21], ->x2
    expect: {x2: 55}
  - name: turns 31
    given: {t: [3], u: [28, 29, 30, 0xffffffffd0000a05], memory: {0xa05: bd}}
    run: lb [u#4, t#1.sw<<28], ->x3
    expect: {x3: -67}
