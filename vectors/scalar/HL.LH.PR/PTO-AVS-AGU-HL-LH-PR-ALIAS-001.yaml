id: PTO-AVS-AGU-HL-LH-PR-ALIAS-001
summary: "HL.LH.PR: routing, aliasing, nowhere, every code"
instruction: HL.LH.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xa16], u: [28, 29, 30, -14], memory: {0xa08: 5174}}
    run: hl.lh.pr [t#4, u#4], ->u, t
    expect: {t: [0xa08, 24, 25, 26], u: [0x7451, 28, 29, 30]}
  - name: full queues, U to T
    given: {t: [24, 25, 26, -13], u: [28, 29, 30, 0x6ad], memory: {0x6a0: d391}}
    run: hl.lh.pr [u#4, t#4], ->t, u
    expect: {t: [0xffffffffffff91d3, 24, 25, 26], u: [0x6a0, 28, 29, 30]}
  - name: U to U
    given: {u: [0x8f8, 14], memory: {0x906: 09eb}}
    run: hl.lh.pr [u#1, u#2], ->u, u
    expect: {u: [0x906, 0xffffffffffffeb09, 0x8f8, 14]}
- rule: Sources are read before any result is written, and results are written in order
  given: {a1: -91}
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 7, x3: 0x7d7, memory: {0x7de: 21dd}}
    run: hl.lh.pr [x3, a0], ->x3, a1
    expect: {a1: 0x7de, x3: 0xffffffffffffdd21}
  - name: RegDst1 is SrcL
    given: {a0: 13, x3: 0x733, memory: {0x740: 6d83}}
    run: hl.lh.pr [x3, a0], ->a1, x3
    expect: {a1: 0xffffffffffff836d, x3: 0x740}
  - name: RegDst0 is SrcR
    given: {a0: 0x6d4, x3: 10, memory: {0x6de: 7fce}}
    run: hl.lh.pr [a0, x3], ->x3, a1
    expect: {a1: 0x6de, x3: 0xffffffffffffce7f}
  - name: RegDst1 is SrcR
    given: {a0: 0x89d, x3: 9, memory: {0x8a6: 1349}}
    run: hl.lh.pr [a0, x3], ->a1, x3
    expect: {a1: 0x4913, x3: 0x8a6}
  - name: one register in every source
    given: {a0: -91, x3: 0x508, memory: {0xa10: 5132}}
    run: hl.lh.pr [x3, x3], ->a0, a1
    expect: {a0: 0x3251, a1: 0xa10}
  - name: both results to one register
    given: {a0: 0x746, a1: 6, x3: -91, memory: {0x74c: 8915}}
    run: hl.lh.pr [a0, a1], ->x3, x3
    expect: {x3: 0x74c}
  - name: both results to one queue
    given: {a0: 0x6e1, a1: -11, memory: {0x6d6: f73f}}
    run: hl.lh.pr [a0, a1], ->t, t
    expect: {t: [0x6d6, 0x3ff7]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: 26, a2: -91, memory: {0x1a: 0320}}
    run: hl.lh.pr [zero, a0], ->a1, a2
    expect: {a1: 0x2003, a2: 26}
  - name: SrcR is zero
    given: {a0: 0x4e0, a2: -91, memory: {0x4e0: d11b}}
    run: hl.lh.pr [a0, zero], ->a1, a2
    expect: {a1: 0x1bd1, a2: 0x4e0}
  - name: RegDst0 is zero
    given: {a0: 0x76f, a1: 3, a2: -91, memory: {0x772: a172}}
    run: hl.lh.pr [a0, a1], ->zero, a2
    expect: {a2: 0x772}
  - name: RegDst1 is zero
    given: {a0: 0x648, a1: 12, a2: -91, memory: {0x654: 394f}}
    run: hl.lh.pr [a0, a1], ->a2, zero
    expect: {a2: 0x4f39}
  - name: discard codes
    given: {a0: 0x98b, a1: -5, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x986: 4383}}
    run: |
      hl.lh.pr [a0, a1], ->discard26, discard27
      hl.lh.pr [a0, a1], ->discard25, discard26
      hl.lh.pr [a0, a1], ->discard24, discard25
      hl.lh.pr [a0, a1], ->discard29, discard24
      hl.lh.pr [a0, a1], ->discard28, discard29
      hl.lh.pr [a0, a1], ->discard27, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x5d0, a0: 0xffffffffffffee86, a1: 0xa09ac, a2: 0xfffffffffb000556, a3: 0x8000000480000ab6, a5: 4, a6: -6, a7: -5, ra: 5, s0: -9, memory: {0x556: 85d3, 0x5f0: f37b, 0x686: 67b9, 0x9ac: 9728, 0xab6: 333b}}
    run: |
      hl.lh.pr [sp, a5.uw<<3], ->s2, s8
      hl.lh.pr [a0, a6.neg<<10], ->s3, x0
      hl.lh.pr [a1, a7<<17], ->s4, x1
      hl.lh.pr [a2, ra.sw<<24], ->s5, x2
      hl.lh.pr [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x7bf3, s3: 0xffffffffffffb967, s4: 0x2897, s5: 0xffffffffffffd385, s6: 0x3b33, s8: 0x5f0, x0: 0x686, x1: 0x9ac, x2: 0x556, x3: 0xab6}
  - name: turns 5 to 9
    given: {a4: 0x592, a5: 0xffffffffffffe958, a6: 0xffffffffff8008e0, a7: 0xf80000006800076a, ra: 0x88a, s1: -9, s2: 1, s3: 8, s4: -13, s5: -8, memory: {0x76a: 87b7, 0x7d2: e1b2, 0x8aa: c506, 0x8e0: b940, 0x958: c5}}
    run: |
      hl.lh.pr [a4, s1.neg<<6], ->s7, sp
      hl.lh.pr [a5, s2<<13], ->s8, a0
      hl.lh.pr [a6, s3.sw<<20], ->x0, a1
      hl.lh.pr [a7, s4.uw<<27], ->x1, a2
      hl.lh.pr [ra, s5.neg<<2], ->x2, a3
    expect: {sp: 0x7d2, a0: 0x958, a1: 0x8e0, a2: 0x76a, a3: 0x8aa, s7: 0xffffffffffffb2e1, s8: 0xc5, x0: 0x40b9, x1: 0xffffffffffffb787, x2: 0x6c5}
  - name: turns 10 to 14
    given: {s0: 0x12dc, s1: 0x50482, s2: 0xfffffffff9000778, s3: 0xfffffffe40000530, s4: 0x764, s6: -6, s7: -5, s8: 14, x0: -7, x1: -9, memory: {0x482: dff6, 0x530: 2fea, 0x644: 4505, 0x6dc: a580, 0x778: 971d}}
    run: |
      hl.lh.pr [s0, s6<<9], ->x3, a4
      hl.lh.pr [s1, s7.sw<<16], ->sp, a5
      hl.lh.pr [s2, s8.uw<<23], ->a0, a6
      hl.lh.pr [s3, x0.neg<<30], ->a1, a7
      hl.lh.pr [s4, x1<<5], ->a2, ra
    expect: {sp: 0xfffffffffffff6df, a0: 0x1d97, a1: 0xffffffffffffea2f, a2: 0x545, a4: 0x6dc, a5: 0x482, a6: 0x778, a7: 0x530, ra: 0x644, x3: 0xffffffffffff80a5}
  - name: turns 15 to 19
    given: {sp: 7, a0: 15, a1: -9, s5: 0xffffffffffffea22, s6: 0xfff8000000380840, s7: 0x1c000634, s8: 0x4da, x0: 0xf0c, x2: 2, x3: -7, memory: {0x4f8: 7796, 0x60c: 0de0, 0x634: 5f36, 0x840: 0d24, 0xa22: 6738}}
    run: |
      hl.lh.pr [s5, x2.sw<<12], ->a3, s0
      hl.lh.pr [s6, x3.uw<<19], ->a4, s1
      hl.lh.pr [s7, sp.neg<<26], ->a5, s2
      hl.lh.pr [s8, a0<<1], ->a6, s3
      hl.lh.pr [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0x3867, a4: 0x240d, a5: 0x365f, a6: 0xffffffffffff9677, a7: 0xffffffffffffe00d, s0: 0xa22, s1: 0x840, s2: 0x634, s3: 0x4f8, s4: 0x60c}
  - name: turns 20 to 24
    given: {sp: 0x856, a2: 4, a3: 12, a4: -6, a5: 7, x1: 0xfffffffffffe07e0, x2: 0x300058e, x3: 0xc0000510, t: [-100], u: [28, 29, 1], memory: {0x510: f1e2, 0x58e: 9df3, 0x79c: d7c1, 0x7e0: 4fc4, 0x8c6: e908}}
    run: |
      hl.lh.pr [x1, a2.uw<<15], ->ra, s5
      hl.lh.pr [x2, a3.neg<<22], ->s0, s6
      hl.lh.pr [x3, a4<<29], ->s1, s7
      hl.lh.pr [sp, a5.sw<<4], ->s2, s8
      hl.lh.pr [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xffffffffffffc44f, s0: 0xfffffffffffff39d, s1: 0xffffffffffffe2f1, s2: 0x8e9, s3: 0xffffffffffffc1d7, s5: 0x7e0, s6: 0x58e, s7: 0x510, s8: 0x8c6, x0: 0x79c}
  - name: turns 25 to 26
    given: {t: [14, 0xffffffffffe40a22, 0xffffffffe4000676], u: [28, 29, 30, -7], memory: {0x676: 9d5d, 0xa22: 0bd6}}
    run: hl.lh.pr [t#2, u#4.neg<<18], ->s4, x1; hl.lh.pr [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xffffffffffffd60b, s5: 0x5d9d, x1: 0xa22, x2: 0x676}
  - name: turns 27 to 28
    given: {t: [24, -13, -15, 0x757], u: [0xffffff8000000ef0], memory: {0x74a: 5f0b, 0x770: fda2}}
    run: hl.lh.pr [t#4, t#2.sw], ->s6, x3; hl.lh.pr [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x770, s6: 0xb5f, s7: 0xffffffffffffa2fd, x3: 0x74a}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -9], u: [13, 0xfffffffffffdc84e, 0xfffffffffe60062a], memory: {0x62a: 9dd1, 0x84e: 4110}}
    run: hl.lh.pr [u#2, t#4.neg<<14], ->s8, a0; hl.lh.pr [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0x84e, a1: 0x62a, s8: 0x1041, x0: 0xffffffffffffd19d}
  - name: turns 31
    given: {u: [28, -10, 30, 0xa000088c], memory: {0x88c: d939}}
    run: hl.lh.pr [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x88c, x1: 0x39d9}
