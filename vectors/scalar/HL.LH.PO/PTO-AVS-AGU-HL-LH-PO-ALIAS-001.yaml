id: PTO-AVS-AGU-HL-LH-PO-ALIAS-001
summary: HL.LH.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LH.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x708], u: [28, 29, 30, 9], memory: {0x708: 53ed}}
    run: hl.lh.po [t#4, u#4], ->u, t
    expect: {t: [0x711, 24, 25, 26], u: [0xffffffffffffed53, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 5], u: [28, 29, 30, 0x904], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x904: d977}}
    run: hl.lh.po [u#4, t#4], ->t, u
    expect: {t: [0x77d9, 24, 25, 26], u: [0x909, 28, 29, 30]}
  - name: U to U
    given: {u: [0x7e2, 1], memory: {0x7e2: fb58}}
    run: hl.lh.po [u#1, u#2], ->u, u
    expect: {u: [0x7e3, 0x58fb, 0x7e2, 1]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 5, a1: -91, x3: 0xa9c, memory: {0xa9c: ad79}}
    run: hl.lh.po [x3, a0], ->x3, a1
    expect: {a1: 0xaa1, x3: 0x79ad}
  - name: RegDst1 is SrcR
    given: {a0: 0x47a, a1: -91, x3: -14, memory: {0x47a: 9f51}}
    run: hl.lh.po [a0, x3], ->a1, x3
    expect: {a1: 0x519f, x3: 0x46c}
  - name: RegDst1 is SrcL
    given: {a0: 7, a1: -91, x3: 0x440, memory: {0x440: 2d6b}}
    run: hl.lh.po [x3, a0], ->a1, x3
    expect: {a1: 0x6b2d, x3: 0x447}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x690, memory: {0x690: 45e1}}
    run: hl.lh.po [x3, x3], ->a0, a1
    expect: {a0: 0xffffffffffffe145, a1: 0xd20}
  - name: both results to one register
    given: {a0: 0x8b8, a1: 10, x3: -91, memory: {0x8b8: b323}}
    run: hl.lh.po [a0, a1], ->x3, x3
    expect: {x3: 0x8c2}
  - name: both results to one queue
    given: {a0: 0x44e, a1: 9, memory: {0x44e: 298d}}
    run: hl.lh.po [a0, a1], ->t, t
    expect: {t: [0x457, 0xffffffffffff8d29]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6fe, a1: -91, a2: -91, memory: {0x6fe: 5b32}}
    run: hl.lh.po [a0, zero], ->a1, a2
    expect: {a1: 0x325b, a2: 0x6fe}
  - name: RegDst0 is zero
    given: {a0: 0x536, a1: -13, a2: -91, memory: {0x536: 699a}}
    run: hl.lh.po [a0, a1], ->zero, a2
    expect: {a2: 0x529}
  - name: RegDst1 is zero
    given: {a0: 0x864, a1: -5, a2: -91, memory: {0x864: 57d1}}
    run: hl.lh.po [a0, a1], ->a2, zero
    expect: {a2: 0xffffffffffffd157}
  - name: discard codes
    given: {a0: 0xae0, a1: -13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xae0: fdad}}
    run: |
      hl.lh.po [a0, a1], ->discard27, discard25
      hl.lh.po [a0, a1], ->discard28, discard26
      hl.lh.po [a0, a1], ->discard29, discard24
    expect: {}
