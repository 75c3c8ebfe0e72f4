id: PTO-AVS-AGU-LBU-ALIAS-001
summary: "LBU: routing, aliasing, nowhere, every code"
instruction: LBU
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x83f], u: [28, 29, 30, -11], memory: {0x834: 39}}
    run: lbu [t#4, u#4], ->u
    expect: {u: [57, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -6], u: [28, 29, 30, 0xa9c], memory: {0xa96: 1b}}
    run: lbu [u#4, t#4], ->t
    expect: {t: [27, 24, 25, 26]}
  - name: U to U
    given: {u: [0xa5a, 11], memory: {0xa65: 2b}}
    run: lbu [u#1, u#2], ->u
    expect: {u: [43, 0xa5a, 11]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 2, x3: 0x588, memory: {0x58a: 71}}
    run: lbu [x3, a0], ->x3
    expect: {x3: 113}
  - name: RegDst is SrcR
    given: {a0: 0x75c, x3: 5, memory: {0x761: 3f}}
    run: lbu [a0, x3], ->x3
    expect: {x3: 63}
  - name: one register in every source
    given: {a0: -91, x3: 0x408, memory: {0x810: 83}}
    run: lbu [x3, x3], ->a0
    expect: {a0: 0x83}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x51e, a1: -91, memory: {0x51e: fb}}
    run: lbu [zero, a0], ->a1
    expect: {a1: 0xfb}
  - name: SrcR is zero
    given: {a0: 0x886, a1: -91, memory: {0x886: 5f}}
    run: lbu [a0, zero], ->a1
    expect: {a1: 95}
  - name: RegDst is zero
    given: {a0: 0x8da, a1: -13, memory: {0x8cd: c7}}
    run: lbu [a0, a1], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x87f, a1: 15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x88e: 35}}
    run: |
      lbu [a0, a1], ->discard24
      lbu [a0, a1], ->discard27
      lbu [a0, a1], ->discard29
      lbu [a0, a1], ->discard26
      lbu [a0, a1], ->discard25
      lbu [a0, a1], ->discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 7
    given: {sp: 0xffffffffffffea8c, a0: 0xfffffffffffe0990, a1: 0xfffffffffb000729, a2: 0xfffffffa80000523, a3: 0x975, a4: 0xe66a, a5: 0xc00aed, a7: -7, ra: 1, s0: 5, s1: 11, s2: 8, s3: -7, s4: -12, memory: {0x523: 9f, 0x66a: 3d, 0x68c: bf, 0x729: 55, 0x775: c7, 0x990: 17, 0xaed: 85}}
    run: |
      lbu [sp, a7.neg<<10], ->s6
      lbu [a0, ra<<17], ->s7
      lbu [a1, s0.sw<<24], ->s8
      lbu [a2, s1.uw<<31], ->x0
      lbu [a3, s2.neg<<6], ->x1
      lbu [a4, s3<<13], ->x2
      lbu [a5, s4.sw<<20], ->x3
    expect: {s6: 0xbf, s7: 23, s8: 85, x0: 0x9f, x1: 0xc7, x2: 61, x3: 0x85}
  - name: turns 8 to 15
    given: {a6: 0xf80000007800074e, a7: 0x67a, ra: 0xfffffffffffff056, s0: 0xfffffffffffb06f7, s1: 0xff8000000080081b, s2: 0x34000066f, s3: 0x787, s4: 0x3543, s5: -15, s6: 13, s7: 13, s8: 5, x0: -1, x1: 13, x2: -6, x3: -3, memory: {0x543: 2f, 0x646: 75, 0x66f: 6d, 0x6c7: d1, 0x6f7: 73, 0x74e: ed, 0x81b: 53, 0xa56: 29}}
    run: |
      lbu [a6, s5.uw<<27], ->zero
      lbu [a7, s6.neg<<2], ->sp
      lbu [ra, s7<<9], ->a0
      lbu [s0, s8.sw<<16], ->a1
      lbu [s1, x0.uw<<23], ->a2
      lbu [s2, x1.neg<<30], ->a3
      lbu [s3, x2<<5], ->a4
      lbu [s4, x3.sw<<12], ->a5
    expect: {sp: 117, a0: 41, a1: 115, a2: 83, a3: 109, a4: 0xd1, a5: 47}
  - name: turns 16 to 23
    given: {sp: 13, a0: 12, a1: 14, a2: 10, a3: -14, a4: 7, a5: 9, s5: 0x99b, s6: 0x34000abf, s7: 0x92a, s8: 0xfffffffffffffa6a, x0: 0xfffffffffffb0601, x1: 0xfffffffffc8005cc, x2: 0xffffffff20000ace, x3: 0x6d3, memory: {0x5cc: f7, 0x601: 01, 0x763: a7, 0x86a: 6b, 0x942: e3, 0x99b: 29, 0xabf: d3, 0xace: a1}}
    run: |
      lbu [s5, zero.uw<<19], ->a6
      lbu [s6, sp.neg<<26], ->a7
      lbu [s7, a0<<1], ->ra
      lbu [s8, a1.sw<<8], ->s0
      lbu [x0, a2.uw<<15], ->s1
      lbu [x1, a3.neg<<22], ->s2
      lbu [x2, a4<<29], ->s3
      lbu [x3, a5.sw<<4], ->s4
    expect: {a6: 41, a7: 0xd3, ra: 0xe3, s0: 107, s1: 1, s2: 0xf7, s3: 0xa1, s4: 0xa7}
  - name: turns 24
    given: {t: [0xffffffffffffa1e3, 13], memory: {0x9e3: bb}}
    run: lbu [t#1, t#2.uw<<11], ->s5
    expect: {s5: 0xbb}
  - name: turns 25
    given: {t: [24, 0xfffffffffffc046c, -1], memory: {0x46c: e7}}
    run: lbu [t#2, t#3.neg<<18], ->s6
    expect: {s6: 0xe7}
  - name: turns 26
    given: {t: [24, 25, 0x200059e, -1], memory: {0x59e: a3}}
    run: lbu [t#3, t#4<<25], ->s7
    expect: {s7: 0xa3}
  - name: turns 27
    given: {t: [24, 25, 26, 0x809], u: [3], memory: {0x80c: c5}}
    run: lbu [t#4, u#1.sw], ->s8
    expect: {s8: 0xc5}
  - name: turns 28
    given: {u: [0x17a, 13], memory: {0x7fa: 2b}}
    run: lbu [u#1, u#2.uw<<7], ->x0
    expect: {x0: 43}
  - name: turns 29
    given: {u: [28, 0xfffffffffffc49a6, -15], memory: {0x9a6: 6d}}
    run: lbu [u#2, u#3.neg<<14], ->x1
    expect: {x1: 109}
  - name: turns 30
    given: {u: [28, 29, 0x80077b, -4], memory: {0x77b: f1}}
    run: lbu [u#3, u#4<<21], ->x2
    expect: {x2: 0xf1}
  - name: turns 31
    given: {t: [6], u: [28, 29, 30, 0xffffffffa00006e2], memory: {0x6e2: 63}}
    run: lbu [u#4, t#1.sw<<28], ->x3
    expect: {x3: 99}
