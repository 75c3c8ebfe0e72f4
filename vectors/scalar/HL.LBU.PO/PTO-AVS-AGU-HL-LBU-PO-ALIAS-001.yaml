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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -9, x3: 0x60d, memory: {0x60d: 07}}
    run: hl.lbu.po [x3, a0], ->x3, a1
    expect: {a1: 0x604, x3: 7}
  - name: RegDst1 is SrcL
    given: {a0: 8, x3: 0x9c0, memory: {0x9c0: 95}}
    run: hl.lbu.po [x3, a0], ->a1, x3
    expect: {a1: 0x95, x3: 0x9c8}
  - name: RegDst0 is SrcR
    given: {a0: 0x797, x3: -3, memory: {0x797: 41}}
    run: hl.lbu.po [a0, x3], ->x3, a1
    expect: {a1: 0x794, x3: 65}
  - name: RegDst1 is SrcR
    given: {a0: 0x6d7, x3: 13, memory: {0x6d7: 6f}}
    run: hl.lbu.po [a0, x3], ->a1, x3
    expect: {a1: 111, x3: 0x6e4}
  - name: one register in every source
    given: {a0: -91, x3: 0x7a0, memory: {0x7a0: 61}}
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
    given: {a0: 0x5fc, a1: -91, a2: -91, memory: {0x5fc: 0d}}
    run: hl.lbu.po [a0, zero], ->a1, a2
    expect: {a1: 13, a2: 0x5fc}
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
      hl.lbu.po [a0, a1], ->discard29, discard27
      hl.lbu.po [a0, a1], ->discard26, discard29
      hl.lbu.po [a0, a1], ->discard25, discard26
      hl.lbu.po [a0, a1], ->discard28, discard25
      hl.lbu.po [a0, a1], ->discard24, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x91a, a0: 0x6a1, a1: 0x4c7, a2: 0x8c5, a3: 0x52d, a5: 12, a6: 14, a7: 13, ra: 4, s0: -2, memory: {0x4c7: 07, 0x52d: ef, 0x6a1: 37, 0x8c5: 8d, 0x91a: 31}}
    run: |
      hl.lbu.po [sp, a5.uw<<3], ->s2, s8
      hl.lbu.po [a0, a6.neg<<10], ->s3, x0
      hl.lbu.po [a1, a7<<17], ->s4, x1
      hl.lbu.po [a2, ra.sw<<24], ->s5, x2
      hl.lbu.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 49, s3: 55, s4: 7, s5: 0x8d, s6: 0xef, s8: 0x97a, x0: 0xffffffffffffcea1, x1: 0x1a04c7, x2: 0x40008c5, x3: 0x7fffffff0000052d}
  - name: turns 5 to 9
    given: {a4: 0x8a8, a5: 0x758, a6: 0x8d9, a7: 0x94d, ra: 0x6e9, s1: -13, s2: 14, s3: -1, s4: -1, s5: 12, memory: {0x6e9: 39, 0x758: 33, 0x8a8: 91, 0x8d9: b3, 0x94d: 21}}
    run: |
      hl.lbu.po [a4, s1.neg<<6], ->s7, sp
      hl.lbu.po [a5, s2<<13], ->s8, a0
      hl.lbu.po [a6, s3.sw<<20], ->x0, a1
      hl.lbu.po [a7, s4.uw<<27], ->x1, a2
      hl.lbu.po [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0xbe8, a0: 0x1c758, a1: 0xfffffffffff008d9, a2: 0x7fffffff800094d, a3: 0x6b9, s7: 0x91, s8: 51, x0: 0xb3, x1: 33, x2: 57}
  - name: turns 10 to 14
    given: {s0: 0xa11, s1: 0x7e4, s2: 0x66b, s3: 0x9ed, s4: 0x727, s6: 15, s7: 2, s8: -6, x0: 14, x1: 15, memory: {0x66b: 71, 0x727: 61, 0x7e4: 65, 0x9ed: 47, 0xa11: d1}}
    run: |
      hl.lbu.po [s0, s6<<9], ->x3, a4
      hl.lbu.po [s1, s7.sw<<16], ->sp, a5
      hl.lbu.po [s2, s8.uw<<23], ->a0, a6
      hl.lbu.po [s3, x0.neg<<30], ->a1, a7
      hl.lbu.po [s4, x1<<5], ->a2, ra
    expect: {sp: 101, a0: 113, a1: 71, a2: 97, a4: 0x2811, a5: 0x207e4, a6: 0x7ffffffd00066b, a7: 0xfffffffc800009ed, ra: 0x907, x3: 0xd1}
  - name: turns 15 to 19
    given: {sp: -11, a0: 1, a1: 2, s5: 0x6f9, s6: 0x446, s7: 0x56e, s8: 0x45e, x0: 0x840, x2: -4, x3: 4, memory: {0x446: 35, 0x45e: 2b, 0x56e: 8f, 0x6f9: e9, 0x840: df}}
    run: |
      hl.lbu.po [s5, x2.sw<<12], ->a3, s0
      hl.lbu.po [s6, x3.uw<<19], ->a4, s1
      hl.lbu.po [s7, sp.neg<<26], ->a5, s2
      hl.lbu.po [s8, a0<<1], ->a6, s3
      hl.lbu.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xe9, a4: 53, a5: 0x8f, a6: 43, a7: 0xdf, s0: 0xffffffffffffc6f9, s1: 0x200446, s2: 0x2c00056e, s3: 0x460, s4: 0xa40}
  - name: turns 20 to 24
    given: {sp: 0x9eb, a2: 4, a3: -14, a4: -7, a5: 12, x1: 0x6f1, x2: 0x5b4, x3: 0x808, t: [0x4ce], u: [28, 29, -9], memory: {0x4ce: fd, 0x5b4: 85, 0x6f1: 9f, 0x808: c3, 0x9eb: 35}}
    run: |
      hl.lbu.po [x1, a2.uw<<15], ->ra, s5
      hl.lbu.po [x2, a3.neg<<22], ->s0, s6
      hl.lbu.po [x3, a4<<29], ->s1, s7
      hl.lbu.po [sp, a5.sw<<4], ->s2, s8
      hl.lbu.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0x9f, s0: 0x85, s1: 0xc3, s2: 53, s3: 0xfd, s5: 0x206f1, s6: 0x38005b4, s7: 0xffffffff20000808, s8: 0xaab, x0: 0x7ffffffbcce}
  - name: turns 25 to 26
    given: {t: [1, 0x8e9, 0xacb], u: [28, 29, 30, 12], memory: {0x8e9: 1f, 0xacb: 1d}}
    run: hl.lbu.po [t#2, u#4.neg<<18], ->s4, x1; hl.lbu.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 31, s5: 29, x1: 0xffffffffffd008e9, x2: 0x2000acb}
  - name: turns 27 to 28
    given: {t: [24, -11, 14, 0x994], u: [0x489], memory: {0x489: 99, 0x994: 1b}}
    run: hl.lbu.po [t#4, t#2.sw], ->s6, x3; hl.lbu.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0xb89, s6: 27, s7: 0x99, x3: 0x989}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -8], u: [-15, 0x4a2, 0x6e5], memory: {0x4a2: 63, 0x6e5: 3b}}
    run: hl.lbu.po [u#2, t#4.neg<<14], ->s8, a0; hl.lbu.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x204a2, a1: 0xfffffffffe2006e5, s8: 99, x0: 59}
  - name: turns 31
    given: {u: [28, -10, 30, 0x66e], memory: {0x66e: 5d}}
    run: hl.lbu.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffff6000066e, x1: 93}
