id: PTO-AVS-AGU-HL-LBU-PO-ALIAS-001
summary: "HL.LBU.PO: routing, aliasing, nowhere, every code"
instruction: HL.LBU.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6b3], u: [28, 29, 30, -6], memory: {0x6b3: e7}}
    run: hl.lbu.po [t#4, u#4], ->u, t
    expect: {t: [0x6ad, 24, 25, 26], u: [0xe7, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 12], u: [28, 29, 30, 0x597], memory: {0x597: 53}}
    run: hl.lbu.po [u#4, t#4], ->t, u
    expect: {t: [83, 24, 25, 26], u: [0x5a3, 28, 29, 30]}
  - name: U to U
    given: {u: [0x47d, 3], memory: {0x47d: 87}}
    run: hl.lbu.po [u#1, u#2], ->u, u
    expect: {u: [0x480, 0x87, 0x47d, 3]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -9, a1: -91, x3: 0x60d, memory: {0x60d: 07}}
    run: hl.lbu.po [x3, a0], ->x3, a1
    expect: {a1: 0x604, x3: 7}
  - name: RegDst1 is SrcL
    given: {a0: 8, a1: -91, x3: 0x9c0, memory: {0x9c0: 95}}
    run: hl.lbu.po [x3, a0], ->a1, x3
    expect: {a1: 0x95, x3: 0x9c8}
  - name: RegDst0 is SrcR
    given: {a0: 0x797, a1: -91, x3: -3, memory: {0x797: 41}}
    run: hl.lbu.po [a0, x3], ->x3, a1
    expect: {a1: 0x794, x3: 65}
  - name: RegDst1 is SrcR
    given: {a0: 0x6d7, a1: -91, x3: 13, memory: {0x6d7: 6f}}
    run: hl.lbu.po [a0, x3], ->a1, x3
    expect: {a1: 111, x3: 0x6e4}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x7a0, memory: {0x7a0: 61}}
    run: hl.lbu.po [x3, x3], ->a0, a1
    expect: {a0: 97, a1: 0xf40}
  - name: both results to one register
    given: {a0: 0xaff, a1: -15, x3: -91, memory: {0xaff: eb}}
    run: hl.lbu.po [a0, a1], ->x3, x3
    expect: {x3: 0xaf0}
  - name: both results to one queue
    given: {a0: 0x749, a1: -15, memory: {0x749: 7f}}
    run: hl.lbu.po [a0, a1], ->t, t
    expect: {t: [0x73a, 127]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x883, a1: -91, a2: -91, memory: {0x883: 0d}}
    run: hl.lbu.po [a0, zero], ->a1, a2
    expect: {a1: 13, a2: 0x883}
  - name: RegDst0 is zero
    given: {a0: 0x8e4, a1: -10, a2: -91, memory: {0x8e4: ab}}
    run: hl.lbu.po [a0, a1], ->zero, a2
    expect: {a2: 0x8da}
  - name: RegDst1 is zero
    given: {a0: 0x8e8, a1: 8, a2: -91, memory: {0x8e8: fb}}
    run: hl.lbu.po [a0, a1], ->a2, zero
    expect: {a2: 0xfb}
  - name: discard codes
    given: {a0: 0x477, a1: -9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x477: 93}}
    run: |
      hl.lbu.po [a0, a1], ->discard27, discard24
      hl.lbu.po [a0, a1], ->discard26, discard29
      hl.lbu.po [a0, a1], ->discard28, discard25
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xafa, a0: 0x6a1, a1: 0x4c7, a2: 0x8c5, a3: 0x52d, a5: 12, a6: 14, a7: 13, ra: 4, s0: -2, memory: {0x4c7: 07, 0x52d: ef, 0x6a1: 37, 0x8c5: 8d, 0xafa: 31}}
    run: |
      hl.lbu.po [sp, a5.neg<<10], ->s2, s8
      hl.lbu.po [a0, a6<<17], ->s3, x0
      hl.lbu.po [a1, a7.sw<<24], ->s4, x1
      hl.lbu.po [a2, ra.uw<<31], ->s5, x2
      hl.lbu.po [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 49, s3: 55, s4: 7, s5: 0x8d, s6: 0xef, s8: 0xffffffffffffdafa, x0: 0x1c06a1, x1: 0xd0004c7, x2: 0x2000008c5, x3: 0x5ad}
  - name: turns 6 to 11
    given: {a4: 0x8a8, a5: 0x758, a6: 0x8d9, a7: 0x94d, ra: 0x6e9, s0: 0xa11, s1: -13, s2: 14, s3: -1, s4: -1, s5: 12, s6: 15, memory: {0x6e9: 39, 0x758: 33, 0x8a8: 91, 0x8d9: b3, 0x94d: 21, 0xa11: d1}}
    run: |
      hl.lbu.po [a4, s1<<13], ->s7, zero
      hl.lbu.po [a5, s2.sw<<20], ->s8, sp
      hl.lbu.po [a6, s3.uw<<27], ->x0, a0
      hl.lbu.po [a7, s4.neg<<2], ->x1, a1
      hl.lbu.po [ra, s5<<9], ->x2, a2
      hl.lbu.po [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0xe00758, a0: 0x7fffffff80008d9, a1: 0x951, a2: 0x1ee9, a3: 0xf0a11, s7: 0x91, s8: 51, x0: 0xb3, x1: 33, x2: 57, x3: 0xd1}
  - name: turns 12 to 17
    given: {s1: 0x7e4, s2: 0x66b, s3: 0x9ed, s4: 0x727, s5: 0x6f9, s6: 0x446, s7: 2, s8: -6, x0: 14, x1: 15, x2: -4, x3: 4, memory: {0x446: 35, 0x66b: 71, 0x6f9: e9, 0x727: 61, 0x7e4: 65, 0x9ed: 47}}
    run: |
      hl.lbu.po [s1, s7.uw<<23], ->zero, a4
      hl.lbu.po [s2, s8.neg<<30], ->sp, a5
      hl.lbu.po [s3, x0<<5], ->a0, a6
      hl.lbu.po [s4, x1.sw<<12], ->a1, a7
      hl.lbu.po [s5, x2.uw<<19], ->a2, ra
      hl.lbu.po [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 113, a0: 71, a1: 97, a2: 0xe9, a3: 53, a4: 0x10007e4, a5: 0x18000066b, a6: 0xbad, a7: 0xf727, ra: 0x7ffffffe006f9, s0: 0xfffffffff0000446}
  - name: turns 18 to 23
    given: {sp: 1, a0: 2, a1: 4, a2: -14, a3: -7, s7: 0x56e, s8: 0x45e, x0: 0x840, x1: 0x6f1, x2: 0x5b4, x3: 0x808, memory: {0x45e: 2b, 0x56e: 8f, 0x5b4: 85, 0x6f1: 9f, 0x808: c3, 0x840: df}}
    run: |
      hl.lbu.po [s7, zero<<1], ->a4, s1
      hl.lbu.po [s8, sp.sw<<8], ->a5, s2
      hl.lbu.po [x0, a0.uw<<15], ->a6, s3
      hl.lbu.po [x1, a1.neg<<22], ->a7, s4
      hl.lbu.po [x2, a2<<29], ->ra, s5
      hl.lbu.po [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0x8f, a5: 43, a6: 0xdf, a7: 0x9f, ra: 0x85, s0: 0xc3, s1: 0x56e, s2: 0x55e, s3: 0x10840, s4: 0xffffffffff0006f1, s5: 0xfffffffe400005b4, s6: 0x798}
  - name: turns 24 to 25
    given: {t: [0x9eb, 0x4ce], u: [28, 29, 12, -9], memory: {0x4ce: fd, 0x9eb: 35}}
    run: hl.lbu.po [t#1, u#3.uw<<11], ->s1, s7; hl.lbu.po [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 53, s2: 0xfd, s7: 0x69eb, s8: 0x2404ce}
  - name: turns 26 to 27
    given: {t: [12, 1, 0x8e9, 0xacb], memory: {0x8e9: 1f, 0xacb: 1d}}
    run: hl.lbu.po [t#3, t#1<<25], ->s3, x0; hl.lbu.po [t#4, t#2.sw], ->s4, x1
    expect: {s3: 31, s4: 29, x0: 0x180008e9, x1: 0xacc}
  - name: turns 28 to 29
    given: {t: [24, 25, -11, 14], u: [0x994, 0x489], memory: {0x489: 99, 0x994: 1b}}
    run: hl.lbu.po [u#1, t#3.uw<<7], ->s5, x2; hl.lbu.po [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 27, s6: 0x99, x2: 0x8000000414, x3: 0xfffffffffffc8489}
  - name: turns 30 to 31
    given: {u: [-8, -15, 0x4a2, 0x6e5], memory: {0x4a2: 63, 0x6e5: 3b}}
    run: hl.lbu.po [u#3, u#1<<21], ->s7, zero; hl.lbu.po [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0xffffffff100006e5, s7: 99, s8: 59}
