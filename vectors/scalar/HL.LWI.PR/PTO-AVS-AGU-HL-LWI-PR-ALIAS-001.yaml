id: PTO-AVS-AGU-HL-LWI-PR-ALIAS-001
summary: HL.LWI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LWI.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x48c, 27], u: [28, 29, 30, 31], memory: {0x49c: fb5dd64c}}
    run: hl.lwi.pr [t#3, 4], ->u, t
    expect: {t: [0x49c, 24, 25, 0x48c], u: [0x4cd65dfb, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x780, 29, 30, 31], memory: {0x77c: 9b13c047}}
    run: hl.lwi.pr [u#1, -1], ->t, u
    expect: {t: [0x47c0139b, 24, 25, 26], u: [0x77c, 0x780, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0xaa0, memory: {0xac8: d52c2169}}
    run: hl.lwi.pr [s0, 10], ->s0, a0
    expect: {a0: 0xac8, s0: 0x69212cd5}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x9e0, memory: {0x9c4: 6b639cf5}}
    run: hl.lwi.pr [s0, -7], ->a0, s0
    expect: {a0: 0xfffffffff59c636b, s0: 0x9c4}
  - name: both results to one register
    given: {a0: 0x97c, s0: -91, memory: {0x978: 1781bb2f}}
    run: hl.lwi.pr [a0, -1], ->s0, s0
    expect: {s0: 0x978}
  - name: both results to one queue
    given: {a0: 0x644, memory: {0x650: 0b747190}}
    run: hl.lwi.pr [a0, 3], ->t, t
    expect: {t: [0x650, 0xffffffff9071740b]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x644: c598b920}}
    run: hl.lwi.pr [zero, 0x191], ->a0, a1
    expect: {a0: 0x20b998c5, a1: 0x644}
  - name: RegDst0 is zero
    given: {a0: 0x7f0, memory: {0x7d4: ffa5a4b8}}
    run: hl.lwi.pr [a0, -7], ->zero, a1
    expect: {a1: 0x7d4}
  - name: RegDst1 discards
    given: {a0: 0x47c, memory: {0x484: 67e0e007}}
    run: hl.lwi.pr [a0, 2], ->a1, discard25
    expect: {a1: 0x7e0e067}
