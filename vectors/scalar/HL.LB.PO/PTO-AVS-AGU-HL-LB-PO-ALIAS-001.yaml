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
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -13, x3: 0x535, memory: {0x535: 4f}}
    run: hl.lb.po [x3, a0], ->x3, a1
    expect: {a1: 0x528, x3: 79}
  - name: RegDst1 is SrcL
    given: {a0: -7, x3: 0xace, memory: {0xace: 17}}
    run: hl.lb.po [x3, a0], ->a1, x3
    expect: {a1: 23, x3: 0xac7}
  - name: RegDst0 is SrcR
    given: {a0: 0x774, x3: -14, memory: {0x774: 25}}
    run: hl.lb.po [a0, x3], ->x3, a1
    expect: {a1: 0x766, x3: 37}
  - name: RegDst1 is SrcR
    given: {a0: 0x794, x3: 4, memory: {0x794: 99}}
    run: hl.lb.po [a0, x3], ->a1, x3
    expect: {a1: -103, x3: 0x798}
  - name: one register in every source
    given: {a0: -91, x3: 0xa10, memory: {0xa10: 5b}}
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
      hl.lb.po [a0, a1], ->discard24, discard27
      hl.lb.po [a0, a1], ->discard25, discard24
      hl.lb.po [a0, a1], ->discard26, discard25
      hl.lb.po [a0, a1], ->discard29, discard26
      hl.lb.po [a0, a1], ->discard28, discard29
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x91b, a0: 0x89f, a1: 0x7b7, a2: 0x8fe, a3: 0x694, a5: 9, a6: -7, a7: -4, ra: -13, s0: 15, memory: {0x694: 35, 0x7b7: 59, 0x89f: 1b, 0x8fe: bd, 0x91b: 19}}
    run: |
      hl.lb.po [sp, a5.uw<<3], ->s2, s8
      hl.lb.po [a0, a6.neg<<10], ->s3, x0
      hl.lb.po [a1, a7<<17], ->s4, x1
      hl.lb.po [a2, ra.sw<<24], ->s5, x2
      hl.lb.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 25, s3: 27, s4: 89, s5: -67, s6: 53, s8: 0x963, x0: 0x249f, x1: 0xfffffffffff807b7, x2: 0xfffffffff30008fe, x3: 0x780000694}
  - name: turns 5 to 9
    given: {a4: 0x870, a5: 0x893, a6: 0x95f, a7: 0xa87, ra: 0x44c, s1: 5, s2: 1, s3: 9, s4: -5, s5: 6, memory: {0x44c: 53, 0x870: 15, 0x893: c7, 0x95f: eb, 0xa87: 47}}
    run: |
      hl.lb.po [a4, s1.neg<<6], ->s7, sp
      hl.lb.po [a5, s2<<13], ->s8, a0
      hl.lb.po [a6, s3.sw<<20], ->x0, a1
      hl.lb.po [a7, s4.uw<<27], ->x1, a2
      hl.lb.po [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x730, a0: 0x2893, a1: 0x90095f, a2: 0x7ffffffd8000a87, a3: 0x434, s7: 21, s8: -57, x0: -21, x1: 71, x2: 83}
  - name: turns 10 to 14
    given: {s0: 0x88d, s1: 0x4ad, s2: 0x8bd, s3: 0x7d8, s4: 0x906, s6: -11, s7: -11, s8: -11, x0: -14, x1: -2, memory: {0x4ad: 71, 0x7d8: 4b, 0x88d: 75, 0x8bd: 1f, 0x906: 5b}}
    run: |
      hl.lb.po [s0, s6<<9], ->x3, a4
      hl.lb.po [s1, s7.sw<<16], ->sp, a5
      hl.lb.po [s2, s8.uw<<23], ->a0, a6
      hl.lb.po [s3, x0.neg<<30], ->a1, a7
      hl.lb.po [s4, x1<<5], ->a2, ra
    expect: {sp: 113, a0: 31, a1: 75, a2: 91, a4: 0xfffffffffffff28d, a5: 0xfffffffffff504ad, a6: 0x7ffffffa8008bd, a7: 0x3800007d8, ra: 0x8c6, x3: 117}
  - name: turns 15 to 19
    given: {sp: -3, a0: -4, a1: 2, s5: 0x468, s6: 0x491, s7: 0x549, s8: 0xa3a, x0: 0x96c, x2: -12, x3: -2, memory: {0x468: b3, 0x491: 53, 0x549: 19, 0x96c: 79, 0xa3a: 3f}}
    run: |
      hl.lb.po [s5, x2.sw<<12], ->a3, s0
      hl.lb.po [s6, x3.uw<<19], ->a4, s1
      hl.lb.po [s7, sp.neg<<26], ->a5, s2
      hl.lb.po [s8, a0<<1], ->a6, s3
      hl.lb.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: -77, a4: 83, a5: 25, a6: 63, a7: 121, s0: 0xffffffffffff4468, s1: 0x7fffffff00491, s2: 0xc000549, s3: 0xa32, s4: 0xb6c}
  - name: turns 20 to 24
    given: {sp: 0x8aa, a2: -10, a3: 13, a4: -14, a5: 14, x1: 0x598, x2: 0x9e7, x3: 0x947, t: [0x7a5], u: [28, 29, 11], memory: {0x598: a3, 0x7a5: e1, 0x8aa: d9, 0x947: 4f, 0x9e7: 2b}}
    run: |
      hl.lb.po [x1, a2.uw<<15], ->ra, s5
      hl.lb.po [x2, a3.neg<<22], ->s0, s6
      hl.lb.po [x3, a4<<29], ->s1, s7
      hl.lb.po [sp, a5.sw<<4], ->s2, s8
      hl.lb.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: -93, s0: 43, s1: 79, s2: -39, s3: -31, s5: 0x7ffffffb0598, s6: 0xfffffffffcc009e7, s7: 0xfffffffe40000947, s8: 0x98a, x0: 0x5fa5}
  - name: turns 25 to 26
    given: {t: [-10, 0x75e, 0x8cf], u: [28, 29, 30, -6], memory: {0x75e: e7, 0x8cf: 37}}
    run: hl.lb.po [t#2, u#4.neg<<18], ->s4, x1; hl.lb.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: -25, s5: 55, x1: 0x18075e, x2: 0xffffffffec0008cf}
  - name: turns 27 to 28
    given: {t: [24, -2, -14, 0xaf0], u: [0x95d], memory: {0x95d: 7f, 0xaf0: cf}}
    run: hl.lb.po [t#4, t#2.sw], ->s6, x3; hl.lb.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x800000025d, s6: -49, s7: 127, x3: 0xaee}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, 14], u: [-3, 0x7ec, 0xaa5], memory: {0x7ec: 91, 0xaa5: 6f}}
    run: hl.lb.po [u#2, t#4.neg<<14], ->s8, a0; hl.lb.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xfffffffffffc87ec, a1: 0xffffffffffa00aa5, s8: -111, x0: 111}
  - name: turns 31
    given: {u: [28, -3, 30, 0x6e4], memory: {0x6e4: 63}}
    run: hl.lb.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0xffffffffd00006e4, x1: 99}
