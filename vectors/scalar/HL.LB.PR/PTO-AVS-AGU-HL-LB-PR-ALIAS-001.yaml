id: PTO-AVS-AGU-HL-LB-PR-ALIAS-001
summary: HL.LB.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LB.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x863], u: [28, 29, 30, 12], memory: {0x86f: e7}}
    run: hl.lb.pr [t#4, u#4], ->u, t
    expect: {t: [0x86f, 24, 25, 26], u: [-25, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 14], u: [28, 29, 30, 0x95b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x969: fd}}
    run: hl.lb.pr [u#4, t#4], ->t, u
    expect: {t: [-3, 24, 25, 26], u: [0x969, 28, 29, 30]}
  - name: U to U
    given: {u: [0x4a7, 15], memory: {0x4b6: a5}}
    run: hl.lb.pr [u#1, u#2], ->u, u
    expect: {u: [0x4b6, -91, 0x4a7, 15]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 9, a1: -91, x3: 0x4ec, memory: {0x4f5: 01}}
    run: hl.lb.pr [x3, a0], ->x3, a1
    expect: {a1: 0x4f5, x3: 1}
  - name: RegDst1 is SrcR
    given: {a0: 0x5cd, a1: -91, x3: -6, memory: {0x5c7: 5b}}
    run: hl.lb.pr [a0, x3], ->a1, x3
    expect: {a1: 91, x3: 0x5c7}
  - name: RegDst1 is SrcL
    given: {a0: -12, a1: -91, x3: 0x73d, memory: {0x731: 45}}
    run: hl.lb.pr [x3, a0], ->a1, x3
    expect: {a1: 69, x3: 0x731}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x3b0, memory: {0x760: 6f}}
    run: hl.lb.pr [x3, x3], ->a0, a1
    expect: {a0: 111, a1: 0x760}
  - name: both results to one register
    given: {a0: 0x84a, a1: 1, x3: -91, memory: {0x84b: df}}
    run: hl.lb.pr [a0, a1], ->x3, x3
    expect: {x3: 0x84b}
  - name: both results to one queue
    given: {a0: 0xa28, a1: 7, memory: {0xa2f: 47}}
    run: hl.lb.pr [a0, a1], ->t, t
    expect: {t: [0xa2f, 71]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x4ff, a1: -91, a2: -91, memory: {0x4ff: e3}}
    run: hl.lb.pr [zero, a0], ->a1, a2
    expect: {a1: -29, a2: 0x4ff}
  - name: SrcR is zero
    given: {a0: 0x8db, a1: -91, a2: -91, memory: {0x8db: f3}}
    run: hl.lb.pr [a0, zero], ->a1, a2
    expect: {a1: -13, a2: 0x8db}
  - name: RegDst0 is zero
    given: {a0: 0x64a, a1: 13, a2: -91, memory: {0x657: 33}}
    run: hl.lb.pr [a0, a1], ->zero, a2
    expect: {a2: 0x657}
  - name: RegDst1 is zero
    given: {a0: 0x894, a1: -5, a2: -91, memory: {0x88f: 25}}
    run: hl.lb.pr [a0, a1], ->a2, zero
    expect: {a2: 37}
  - name: discard codes
    given: {a0: 0xa1b, a1: -8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa13: 25}}
    run: |
      hl.lb.pr [a0, a1], ->discard29, discard28
      hl.lb.pr [a0, a1], ->discard24, discard27
      hl.lb.pr [a0, a1], ->discard26, discard25
    expect: {}
