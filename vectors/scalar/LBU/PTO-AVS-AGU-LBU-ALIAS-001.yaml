id: PTO-AVS-AGU-LBU-ALIAS-001
summary: "LBU: routing, aliasing, nowhere, every code"
instruction: LBU
origin: avs fill, with the model's results
expect: {}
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
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 2, memory: {0x2: fb}}
    run: lbu [zero, a0], ->a1
    expect: {a1: 0xfb}
  - name: SrcR is zero
    given: {a0: 0x886, memory: {0x886: 5f}}
    run: lbu [a0, zero], ->a1
    expect: {a1: 95}
  - name: RegDst is zero
    given: {a0: 0x8da, a1: -13, memory: {0x8cd: c7}}
    run: lbu [a0, a1], ->zero
  - name: discard codes
    given: {a0: 0x87f, a1: 15, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x88e: 35}}
    run: lbu [a0, a1], ->discard24; lbu [a0, a1], ->discard27; lbu [a0, a1], ->discard29; lbu [a0, a1], ->discard26; lbu [a0, a1], ->discard25; lbu [a0, a1], ->discard28
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0x935, a0: 0xba1, a1: 0xfffffffffff60729, a2: 0xfffffffff5000523, a3: 0xfffffffc00000775, a4: 0x4aa, a5: 0x18aed, a7: 1, ra: 1, s0: 5, s1: 11, s2: 8, s3: -7, s4: -12, memory: {0x523: 9f, 0x66a: 3d, 0x729: 55, 0x775: c7, 0x7a1: 17, 0x93d: 4f, 0xaed: 85}}
    run: |
      lbu [sp, a7.uw<<3], ->s6
      lbu [a0, ra.neg<<10], ->s7
      lbu [a1, s0<<17], ->s8
      lbu [a2, s1.sw<<24], ->x0
      lbu [a3, s2.uw<<31], ->x1
      lbu [a4, s3.neg<<6], ->x2
      lbu [a5, s4<<13], ->x3
    expect: {s6: 79, s7: 23, s8: 85, x0: 0x9f, x1: 0xc7, x2: 61, x3: 0x85}
  - name: turns 7 to 13
    given: {a6: 0xf0074e, a7: 0xffffffff98000646, ra: 0xa8a, s0: 0xfffffffffffffcf7, s1: 0x1081b, s2: 0xfffffffff980066f, s3: 0xfffffffe800006c7, s5: -15, s6: 13, s7: 13, s8: 5, x0: -1, x1: 13, x2: -6, memory: {0x646: 75, 0x66f: 6d, 0x6c7: d1, 0x6f7: 73, 0x74e: ed, 0x81b: 53, 0xa56: 29}}
    run: |
      lbu [a6, s5.sw<<20], ->sp
      lbu [a7, s6.uw<<27], ->a0
      lbu [ra, s7.neg<<2], ->a1
      lbu [s0, s8<<9], ->a2
      lbu [s1, x0.sw<<16], ->a3
      lbu [s2, x1.uw<<23], ->a4
      lbu [s3, x2.neg<<30], ->a5
    expect: {sp: 0xed, a0: 117, a1: 41, a2: 115, a3: 83, a4: 109, a5: 0xd1}
  - name: turns 14 to 20
    given: {sp: -3, a0: 13, a1: 12, a2: 14, a3: 10, a4: -14, s4: 0x5a3, s5: 0x399b, s6: 0xffffffffff980abf, s7: 0x30000942, s8: 0x84e, x0: 0xfffffffffffffc01, x1: 0xffff8000000705cc, x3: -3, memory: {0x543: 2f, 0x5cc: f7, 0x601: 01, 0x86a: 6b, 0x942: e3, 0x99b: 29, 0xabf: d3}}
    run: |
      lbu [s4, x3<<5], ->a6
      lbu [s5, sp.sw<<12], ->a7
      lbu [s6, a0.uw<<19], ->ra
      lbu [s7, a1.neg<<26], ->s0
      lbu [s8, a2<<1], ->s1
      lbu [x0, a3.sw<<8], ->s2
      lbu [x1, a4.uw<<15], ->s3
    expect: {a6: 47, a7: 41, ra: 0xd3, s0: 0xe3, s1: 107, s2: 1, s3: 0xf7}
  - name: turns 21 to 24
    given: {sp: 0x913, a5: 7, a6: 9, a7: 13, x2: 0x1c00ace, x3: 0xfffffffee0000763, t: [0xfffff80000000c6c, -1], memory: {0x46c: e7, 0x763: a7, 0x9e3: bb, 0xace: a1}}
    run: lbu [x2, a5.neg<<22], ->s4; lbu [x3, a6<<29], ->s5; lbu [sp, a7.sw<<4], ->s6; lbu [t#1, t#2.uw<<11], ->s7
    expect: {s4: 0xa1, s5: 0xa7, s6: 0xbb, s7: 0xe7}
  - name: turns 25
    given: {t: [24, 0xfffffffffffc059e, -1], memory: {0x59e: a3}}
    run: lbu [t#2, t#3.neg<<18], ->s8
    expect: {s8: 0xa3}
  - name: turns 26
    given: {t: [24, 25, 0xfffffffffa00080c, 3], memory: {0x80c: c5}}
    run: lbu [t#3, t#4<<25], ->x0
    expect: {x0: 0xc5}
  - name: turns 27
    given: {t: [24, 25, 26, 0x7ed], u: [13], memory: {0x7fa: 2b}}
    run: lbu [t#4, u#1.sw], ->x1
    expect: {x1: 43}
  - name: turns 28
    given: {u: [0xffffff8000001126, -15], memory: {0x9a6: 6d}}
    run: lbu [u#1, u#2.uw<<7], ->x2
    expect: {x2: 109}
  - name: turns 29
    given: {u: [28, 0xffffffffffff077b, -4], memory: {0x77b: f1}}
    run: lbu [u#2, u#3.neg<<14], ->x3
    expect: {x3: 0xf1}
  - name: turns 30
    given: {u: [28, 29, 0xffffffffff4006e2, 6], memory: {0x6e2: 63}}
    run: lbu [u#3, u#4<<21], ->sp
    expect: {sp: 99}
  - name: turns 31
    given: {t: [2], u: [28, 29, 30, 0xffffffffe000062f], memory: {0x62f: 93}}
    run: lbu [u#4, t#1.sw<<28], ->a0
    expect: {a0: 0x93}
