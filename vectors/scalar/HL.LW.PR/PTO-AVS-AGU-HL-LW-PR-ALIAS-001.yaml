id: PTO-AVS-AGU-HL-LW-PR-ALIAS-001
summary: HL.LW.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LW.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9ed], u: [28, 29, 30, -1], memory: {0x9ec: 9b81bbb4}}
    run: hl.lw.pr [t#4, u#4], ->u, t
    expect: {t: [0x9ec, 24, 25, 26], u: [0xffffffffb4bb819b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 4], u: [28, 29, 30, 0x4cc], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4d0: 5f60107a}}
    run: hl.lw.pr [u#4, t#4], ->t, u
    expect: {t: [0x7a10605f, 24, 25, 26], u: [0x4d0, 28, 29, 30]}
  - name: U to U
    given: {u: [0x644, -8], memory: {0x63c: 6fb3fdc2}}
    run: hl.lw.pr [u#1, u#2], ->u, u
    expect: {u: [0x63c, 0xffffffffc2fdb36f, 0x644, -8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -8, a1: -91, x3: 0x76c, memory: {0x764: 0d647465}}
    run: hl.lw.pr [x3, a0], ->x3, a1
    expect: {a1: 0x764, x3: 0x6574640d}
  - name: RegDst1 is SrcR
    given: {a0: 0x8c2, a1: -91, x3: -14, memory: {0x8b4: 75b6377b}}
    run: hl.lw.pr [a0, x3], ->a1, x3
    expect: {a1: 0x7b37b675, x3: 0x8b4}
  - name: RegDst1 is SrcL
    given: {a0: 4, a1: -91, x3: 0x754, memory: {0x758: 3be6d878}}
    run: hl.lw.pr [x3, a0], ->a1, x3
    expect: {a1: 0x78d8e63b, x3: 0x758}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x2b8, memory: {0x570: d134b8b7}}
    run: hl.lw.pr [x3, x3], ->a0, a1
    expect: {a0: 0xffffffffb7b834d1, a1: 0x570}
  - name: both results to one register
    given: {a0: 0x65c, a1: -4, x3: -91, memory: {0x658: 3be6dcb2}}
    run: hl.lw.pr [a0, a1], ->x3, x3
    expect: {x3: 0x658}
  - name: both results to one queue
    given: {a0: 0x953, a1: -11, memory: {0x948: 0576627b}}
    run: hl.lw.pr [a0, a1], ->t, t
    expect: {t: [0x948, 0x7b627605]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x9d8, a1: -91, a2: -91, memory: {0x9d8: 5f5416cc}}
    run: hl.lw.pr [zero, a0], ->a1, a2
    expect: {a1: 0xffffffffcc16545f, a2: 0x9d8}
  - name: SrcR is zero
    given: {a0: 0x6d0, a1: -91, a2: -91, memory: {0x6d0: f719e176}}
    run: hl.lw.pr [a0, zero], ->a1, a2
    expect: {a1: 0x76e119f7, a2: 0x6d0}
  - name: RegDst0 is zero
    given: {a0: 0x78f, a1: -11, a2: -91, memory: {0x784: e7fbf5be}}
    run: hl.lw.pr [a0, a1], ->zero, a2
    expect: {a2: 0x784}
  - name: RegDst1 is zero
    given: {a0: 0x74e, a1: 6, a2: -91, memory: {0x754: 1537269c}}
    run: hl.lw.pr [a0, a1], ->a2, zero
    expect: {a2: 0xffffffff9c263715}
  - name: discard codes
    given: {a0: 0x7cd, a1: 11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7d8: 21810183}}
    run: |
      hl.lw.pr [a0, a1], ->discard24, discard25
      hl.lw.pr [a0, a1], ->discard26, discard27
      hl.lw.pr [a0, a1], ->discard28, discard29
    expect: {}
