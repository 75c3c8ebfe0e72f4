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
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 7, a1: -91, x3: 0x7d7, memory: {0x7de: 21dd}}
    run: hl.lh.pr [x3, a0], ->x3, a1
    expect: {a1: 0x7de, x3: 0xffffffffffffdd21}
  - name: RegDst1 is SrcL
    given: {a0: 13, a1: -91, x3: 0x733, memory: {0x740: 6d83}}
    run: hl.lh.pr [x3, a0], ->a1, x3
    expect: {a1: 0xffffffffffff836d, x3: 0x740}
  - name: RegDst0 is SrcR
    given: {a0: 0x6d4, a1: -91, x3: 10, memory: {0x6de: 7fce}}
    run: hl.lh.pr [a0, x3], ->x3, a1
    expect: {a1: 0x6de, x3: 0xffffffffffffce7f}
  - name: RegDst1 is SrcR
    given: {a0: 0x89d, a1: -91, x3: 9, memory: {0x8a6: 1349}}
    run: hl.lh.pr [a0, x3], ->a1, x3
    expect: {a1: 0x4913, x3: 0x8a6}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x508, memory: {0xa10: 5132}}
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
  cases:
  - name: SrcL is zero
    given: {a0: 0xa7a, a1: -91, a2: -91, memory: {0xa7a: 0320}}
    run: hl.lh.pr [zero, a0], ->a1, a2
    expect: {a1: 0x2003, a2: 0xa7a}
  - name: SrcR is zero
    given: {a0: 0x6c4, a1: -91, a2: -91, memory: {0x6c4: 7d9f}}
    run: hl.lh.pr [a0, zero], ->a1, a2
    expect: {a1: 0xffffffffffff9f7d, a2: 0x6c4}
  - name: RegDst0 is zero
    given: {a0: 0x5a8, a1: 12, a2: -91, memory: {0x5b4: 3b4d}}
    run: hl.lh.pr [a0, a1], ->zero, a2
    expect: {a2: 0x5b4}
  - name: RegDst1 is zero
    given: {a0: 0xa24, a1: 14, a2: -91, memory: {0xa32: 87d7}}
    run: hl.lh.pr [a0, a1], ->a2, zero
    expect: {a2: 0xffffffffffffd787}
  - name: discard codes
    given: {a0: 0x9f8, a1: -2, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x9f6: eba8}}
    run: |
      hl.lh.pr [a0, a1], ->discard29, discard27
      hl.lh.pr [a0, a1], ->discard26, discard25
      hl.lh.pr [a0, a1], ->discard24, discard28
    expect: {}
- rule: Each code of each field means what it should
  cases:
  - name: turns 1 to 5
    given: {sp: 0xfffffffffffff25a, a0: 0xc0686, a1: 0x50009ac, a2: 0xfffffffd80000556, a3: 0x876, a5: -5, a6: -6, a7: -5, ra: 5, s0: -9, memory: {0x556: 85d3, 0x65a: 53f3, 0x686: 67b9, 0x9ac: 9728, 0xab6: 333b}}
    run: |
      hl.lh.pr [sp, a5.neg<<10], ->s2, s8
      hl.lh.pr [a0, a6<<17], ->s3, x0
      hl.lh.pr [a1, a7.sw<<24], ->s4, x1
      hl.lh.pr [a2, ra.uw<<31], ->s5, x2
      hl.lh.pr [a3, s0.neg<<6], ->s6, x3
    expect: {s2: 0xfffffffffffff353, s3: 0xffffffffffffb967, s4: 0x2897, s5: 0xffffffffffffd385, s6: 0x3b33, s8: 0x65a, x0: 0x686, x1: 0x9ac, x2: 0x556, x3: 0xab6}
  - name: turns 6 to 11
    given: {a4: 0x127d2, a5: 0xfffffffffff00958, a6: 0xffffffffc00008e0, a7: 0x736, ra: 0x18aa, s0: 0x606dc, s1: -9, s2: 1, s3: 8, s4: -13, s5: -8, s6: -6, memory: {0x6dc: a580, 0x76a: 87b7, 0x7d2: e1b2, 0x8aa: c506, 0x8e0: b940, 0x958: c5}}
    run: |
      hl.lh.pr [a4, s1<<13], ->s7, zero
      hl.lh.pr [a5, s2.sw<<20], ->s8, sp
      hl.lh.pr [a6, s3.uw<<27], ->x0, a0
      hl.lh.pr [a7, s4.neg<<2], ->x1, a1
      hl.lh.pr [ra, s5<<9], ->x2, a2
      hl.lh.pr [s0, s6.sw<<16], ->x3, a3
    expect: {sp: 0x958, a0: 0x8e0, a1: 0x76a, a2: 0x8aa, a3: 0x6dc, s7: 0xffffffffffffb2e1, s8: 0xc5, x0: 0x40b9, x1: 0xffffffffffffb787, x2: 0x6c5, x3: 0xffffffffffff80a5}
  - name: turns 12 to 17
    given: {s1: 0xff80000002800482, s2: 0x380000778, s3: 0x610, s4: 0x9644, s5: 0xfffffffffff00a22, s6: 0xffffffffe4000840, s7: -5, s8: 14, x0: -7, x1: -9, x2: 2, x3: -7, memory: {0x482: dff6, 0x530: 2fea, 0x644: 4505, 0x778: 971d, 0x840: 0d24, 0xa22: 6738}}
    run: |
      hl.lh.pr [s1, s7.uw<<23], ->zero, a4
      hl.lh.pr [s2, s8.neg<<30], ->sp, a5
      hl.lh.pr [s3, x0<<5], ->a0, a6
      hl.lh.pr [s4, x1.sw<<12], ->a1, a7
      hl.lh.pr [s5, x2.uw<<19], ->a2, ra
      hl.lh.pr [s6, x3.neg<<26], ->a3, s0
    expect: {sp: 0x1d97, a0: 0xffffffffffffea2f, a1: 0x545, a2: 0x3867, a3: 0x240d, a4: 0x482, a5: 0x778, a6: 0x530, a7: 0x644, ra: 0xa22, s0: 0x840}
  - name: turns 18 to 23
    given: {sp: 15, a0: -9, a1: 4, a2: 12, a3: -6, s7: 0x634, s8: 0xfffffffffffff5f8, x0: 0xffff80000004860c, x1: 0x10007e0, x2: 0xfffffffe8000058e, x3: 0x570, memory: {0x4f8: 7796, 0x510: f1e2, 0x58e: 9df3, 0x60c: 0de0, 0x634: 5f36, 0x7e0: 4fc4}}
    run: |
      hl.lh.pr [s7, zero<<1], ->a4, s1
      hl.lh.pr [s8, sp.sw<<8], ->a5, s2
      hl.lh.pr [x0, a0.uw<<15], ->a6, s3
      hl.lh.pr [x1, a1.neg<<22], ->a7, s4
      hl.lh.pr [x2, a2<<29], ->ra, s5
      hl.lh.pr [x3, a3.sw<<4], ->s0, s6
    expect: {a4: 0x365f, a5: 0xffffffffffff9677, a6: 0xffffffffffffe00d, a7: 0xffffffffffffc44f, ra: 0xfffffffffffff39d, s0: 0xffffffffffffe2f1, s1: 0x634, s2: 0x4f8, s3: 0x60c, s4: 0x7e0, s5: 0x58e, s6: 0x510}
  - name: turns 24 to 25
    given: {t: [0xffffffffffffd0c6, 0x4079c], u: [28, 29, 7, 1], memory: {0x79c: d7c1, 0x8c6: e908}}
    run: hl.lh.pr [t#1, u#3.uw<<11], ->s1, s7; hl.lh.pr [t#2, u#4.neg<<18], ->s2, s8
    expect: {s1: 0x8e9, s2: 0xffffffffffffc1d7, s7: 0x8c6, s8: 0x79c}
  - name: turns 26 to 27
    given: {t: [-7, 14, 0xe000a22, 0x668], memory: {0x676: 9d5d, 0xa22: 0bd6}}
    run: hl.lh.pr [t#3, t#1<<25], ->s3, x0; hl.lh.pr [t#4, t#2.sw], ->s4, x1
    expect: {s3: 0xffffffffffffd60b, s4: 0x5d9d, x0: 0xa22, x1: 0x676}
  - name: turns 28 to 29
    given: {t: [24, 25, -13, -15], u: [0xffffff8000000dca, 0xfffffffffffc4770], memory: {0x74a: 5f0b, 0x770: fda2}}
    run: hl.lh.pr [u#1, t#3.uw<<7], ->s5, x2; hl.lh.pr [u#2, t#4.neg<<14], ->s6, x3
    expect: {s5: 0xb5f, s6: 0xffffffffffffa2fd, x2: 0x74a, x3: 0x770}
  - name: turns 30 to 31
    given: {u: [-9, 13, 0x120084e, 0xffffffff3000062a], memory: {0x62a: 9dd1, 0x84e: 4110}}
    run: hl.lh.pr [u#3, u#1<<21], ->s7, zero; hl.lh.pr [u#4, u#2.sw<<28], ->s8, sp
    expect: {sp: 0x62a, s7: 0x1041, s8: 0xffffffffffffd19d}
