id: PTO-AVS-AGU-HL-LB-PO-ALIAS-001
summary: HL.LB.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LB.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x718], u: [28, 29, 30, -13], memory: {0x718: 27}}
    run: hl.lb.po [t#4, u#4], ->u, t
    expect: {t: [0x70b, 24, 25, 26], u: [39, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -3], u: [28, 29, 30, 0x614], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x614: 85}}
    run: hl.lb.po [u#4, t#4], ->t, u
    expect: {t: [-123, 24, 25, 26], u: [0x611, 28, 29, 30]}
  - name: U to U
    given: {u: [0x7dc, 3], memory: {0x7dc: 1f}}
    run: hl.lb.po [u#1, u#2], ->u, u
    expect: {u: [0x7df, 31, 0x7dc, 3]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -2, a1: -91, x3: 0x77f, memory: {0x77f: ed}}
    run: hl.lb.po [x3, a0], ->x3, a1
    expect: {a1: 0x77d, x3: -19}
  - name: RegDst1 is SrcR
    given: {a0: 0x66e, a1: -91, x3: 11, memory: {0x66e: 7b}}
    run: hl.lb.po [a0, x3], ->a1, x3
    expect: {a1: 123, x3: 0x679}
  - name: RegDst1 is SrcL
    given: {a0: -6, a1: -91, x3: 0x55c, memory: {0x55c: 17}}
    run: hl.lb.po [x3, a0], ->a1, x3
    expect: {a1: 23, x3: 0x556}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x520, memory: {0x520: 02}}
    run: hl.lb.po [x3, x3], ->a0, a1
    expect: {a0: 2, a1: 0xa40}
  - name: both results to one register
    given: {a0: 0x892, a1: -9, x3: -91, memory: {0x892: 5f}}
    run: hl.lb.po [a0, a1], ->x3, x3
    expect: {x3: 0x889}
  - name: both results to one queue
    given: {a0: 0x65d, a1: 15, memory: {0x65d: d9}}
    run: hl.lb.po [a0, a1], ->t, t
    expect: {t: [0x66c, -39]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6ac, a1: -91, a2: -91, memory: {0x6ac: 23}}
    run: hl.lb.po [a0, zero], ->a1, a2
    expect: {a1: 35, a2: 0x6ac}
  - name: RegDst0 is zero
    given: {a0: 0xa0b, a1: -11, a2: -91, memory: {0xa0b: 2b}}
    run: hl.lb.po [a0, a1], ->zero, a2
    expect: {a2: 0xa00}
  - name: RegDst1 is zero
    given: {a0: 0x892, a1: -11, a2: -91, memory: {0x892: 93}}
    run: hl.lb.po [a0, a1], ->a2, zero
    expect: {a2: -109}
  - name: discard codes
    given: {a0: 0xa08, a1: -11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa08: c9}}
    run: |
      hl.lb.po [a0, a1], ->discard26, discard28
      hl.lb.po [a0, a1], ->discard24, discard27
      hl.lb.po [a0, a1], ->discard29, discard25
    expect: {}
