id: PTO-AVS-AGU-HL-LB-PO-ALIAS-001
summary: "HL.LB.PO: routing, aliasing, nowhere, every code"
instruction: HL.LB.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x658], u: [28, 29, 30, 13], memory: {0x658: d3}}
    run: hl.lb.po [t#4, u#4], ->u, t
    expect: {t: [0x665, 24, 25, 26], u: [-45, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 15], u: [28, 29, 30, 0xa8f], memory: {0xa8f: ab}}
    run: hl.lb.po [u#4, t#4], ->t, u
    expect: {t: [-85, 24, 25, 26], u: [0xa9e, 28, 29, 30]}
  - name: U to U
    given: {u: [0x715, 2], memory: {0x715: c9}}
    run: hl.lb.po [u#1, u#2], ->u, u
    expect: {u: [0x717, -55, 0x715, 2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -13, a1: -91, x3: 0x535, memory: {0x535: 4f}}
    run: hl.lb.po [x3, a0], ->x3, a1
    expect: {a1: 0x528, x3: 79}
  - name: RegDst1 is SrcL
    given: {a0: -7, a1: -91, x3: 0xace, memory: {0xace: 17}}
    run: hl.lb.po [x3, a0], ->a1, x3
    expect: {a1: 23, x3: 0xac7}
  - name: RegDst0 is SrcR
    given: {a0: 0x774, a1: -91, x3: -14, memory: {0x774: 25}}
    run: hl.lb.po [a0, x3], ->x3, a1
    expect: {a1: 0x766, x3: 37}
  - name: RegDst1 is SrcR
    given: {a0: 0x794, a1: -91, x3: 4, memory: {0x794: 99}}
    run: hl.lb.po [a0, x3], ->a1, x3
    expect: {a1: -103, x3: 0x798}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0xa10, memory: {0xa10: 5b}}
    run: hl.lb.po [x3, x3], ->a0, a1
    expect: {a0: 91, a1: 0x1420}
  - name: both results to one register
    given: {a0: 0x56a, a1: 9, x3: -91, memory: {0x56a: b9}}
    run: hl.lb.po [a0, a1], ->x3, x3
    expect: {x3: 0x573}
  - name: both results to one queue
    given: {a0: 0x4a3, a1: -10, memory: {0x4a3: 25}}
    run: hl.lb.po [a0, a1], ->t, t
    expect: {t: [0x499, 37]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6da, a1: -91, a2: -91, memory: {0x6da: ef}}
    run: hl.lb.po [a0, zero], ->a1, a2
    expect: {a1: -17, a2: 0x6da}
  - name: RegDst0 is zero
    given: {a0: 0x797, a1: 6, a2: -91, memory: {0x797: 29}}
    run: hl.lb.po [a0, a1], ->zero, a2
    expect: {a2: 0x79d}
  - name: RegDst1 is zero
    given: {a0: 0x66a, a1: -10, a2: -91, memory: {0x66a: 7d}}
    run: hl.lb.po [a0, a1], ->a2, zero
    expect: {a2: 125}
  - name: discard codes
    given: {a0: 0x5f9, a1: -2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5f9: 71}}
    run: |
      hl.lb.po [a0, a1], ->discard27, discard28
      hl.lb.po [a0, a1], ->discard25, discard24
      hl.lb.po [a0, a1], ->discard29, discard26
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0x69a, a0: 0x7ba, a1: 0x76c, a2: 0x694, a3: 0x870, a5: 9, a6: 4, a7: -13, ra: 15, s0: 5, memory: {0x694: 350000000000ef, 0x76c: bd, 0x7ba: 31, 0x870: 15}}
    run: |
      hl.lb.po [sp, a5.neg<<10], ->s2, s8
      hl.lb.po [a0, a6<<17], ->s3, x0
      hl.lb.po [a1, a7.sw<<24], ->s4, x1
      hl.lb.po [a2, ra.uw<<31], ->s5, x2
      hl.lb.po [a3, s0.neg<<6], ->s6, x3
    expect: {s2: -17, s3: 49, s4: -67, s5: 53, s6: 21, s8: 0xffffffffffffe29a, x0: 0x807ba, x1: 0xfffffffff300076c, x2: 0x780000694, x3: 0x730}
  - name: turns 6 to 11
    given: {a4: 0x893, a5: 0x95f, a6: 0xa87, a7: 0x44c, ra: 0x88d, s0: 0x4ad, s1: 1, s2: 9, s3: -5, s4: 6, s5: -11, s6: -11, memory: {0x44c: 53, 0x4ad: 71, 0x88d: 750000000000c7, 0x95f: eb, 0xa87: 47}}
    run: |
      hl.lb.po [a4, s1<<13], ->s7, zero
      hl.lb.po [a5, s2.sw<<20], ->s8, sp
      hl.lb.po [a6, s3.uw<<27], ->x0, a0
      hl.lb.po [a7, s4.neg<<2], ->x1, a1
      hl.lb.po [ra, s5<<9], ->x2, a2
      hl.lb.po [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0x90095f, a0: 0x7ffffffd8000a87, a1: 0x434, a2: 0xfffffffffffff28d, a3: 0xfffffffffff504ad, s7: -57, s8: -21, x0: 71, x1: 83, x2: 117, x3: 113}
  - name: turns 12 to 17
    given: {s1: 0x8bd, s2: 0x7d8, s3: 0x906, s4: 0x468, s5: 0x491, s6: 0x549, s7: -11, s8: -14, x0: -2, x1: -12, x2: -2, x3: -3, memory: {0x468: b3, 0x491: 53, 0x549: 19, 0x7d8: 4b, 0x8bd: 1f, 0x906: 5b}}
    run: |
      hl.lb.po [s1, s7.uw<<23], ->zero, a4
      hl.lb.po [s2, s8.neg<<30], ->sp, a5
      hl.lb.po [s3, x0<<5], ->a0, a6
      hl.lb.po [s4, x1.sw<<12], ->a1, a7
      hl.lb.po [s5, x2.uw<<19], ->a2, ra
      hl.lb.po [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 75, a0: 91, a1: -77, a2: 83, a3: 25, a4: 0x7ffffffa8008bd, a5: 0x3800007d8, a6: 0x8c6, a7: 0xffffffffffff4468, ra: 0x7fffffff00491, s0: 0xc000549}
  - name: turns 18 to 23
    given: {sp: 2, a0: -10, a1: 13, a2: -14, a3: 14, s7: 0xa3a, s8: 0x96c, x0: 0x598, x1: 0x9e7, x2: 0x947, x3: 0x8aa, memory: {0x598: a3, 0x8aa: d9, 0x947: 4f, 0x96c: 79, 0x9e7: 2b, 0xa3a: 3f}}
    run: |
      hl.lb.po [s7, zero<<1], ->a4, s1
      hl.lb.po [s8, sp.sw<<8], ->a5, s2
      hl.lb.po [x0, a0.uw<<15], ->a6, s3
      hl.lb.po [x1, a1.neg<<22], ->a7, s4
      hl.lb.po [x2, a2<<29], ->ra, s5
      hl.lb.po [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 63, a5: 121, a6: -93, a7: 43, ra: 79, s0: -39, s1: 0xa3a, s2: 0xb6c, s3: 0x7ffffffb0598, s4: 0xfffffffffcc009e7, s5: 0xfffffffe40000947, s6: 0x98a}
  - name: turns 24 to 25
    given: {t: [0x7a5, 0x75e], u: [28, 29, 11, -6], memory: {0x75e: e7, 0x7a5: e1}}
    run: hl.lb.po [t#1, u#3.uw<<11], ->s1, s7; hl.lb.po [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: -31, s2: -25, s7: 0x5fa5, s8: 0x18075e}
  - name: turns 26 to 27
    given: {t: [-10, -2, 0x8cf, 0xaf0], memory: {0x8cf: 37, 0xaf0: cf}}
    run: hl.lb.po [t#3, t#1<<25], ->s3, x0; hl.lb.po [t#4, t#2.sw], ->s4, x1
    expect: {s3: 55, s4: -49, x0: 0xffffffffec0008cf, x1: 0xaee}
  - name: turns 28 to 29
    given: {t: [24, 25, -14, 14], u: [0x95d, 0x7ec], memory: {0x7ec: 91, 0x95d: 7f}}
    run: hl.lb.po [u#1, t#3.uw<<7], ->s5, x2; hl.lb.po [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 127, s6: -111, x2: 0x800000025d, x3: 0xfffffffffffc87ec}
  - name: turns 30 to 31
    given: {u: [-3, -3, 0xaa5, 0x6e4], memory: {0x6e4: 63, 0xaa5: 6f}}
    run: hl.lb.po [u#3, u#1<<21], ->s7, zero; hl.lb.po [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0xffffffffd00006e4, s7: 111, s8: 99}
