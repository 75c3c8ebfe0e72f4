id: PTO-AVS-BRU-C-SETC-EQ-ALIAS-001
summary: C.SETC.EQ with registers and queues of every kind
instruction: C.SETC.EQ
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xe10532b9fcd9c077], u: [28, 29, 30, 0xe10532b9fcd9c077]}
    run: BSTART COND, 64; c.setc.eq t#4, u#4; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x1c008d6a58a62d90], u: [28, 29, 30, 0x1c008d6a58a62d90], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; c.setc.eq u#4, t#4; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x7b81bd6deee4b396}
    run: BSTART COND, 64; c.setc.eq x3, x3; BSTOP
    expect: {tpc: 0x180}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: SrcL is zero
    given: {a0: 0x554f65920852149}
    run: BSTART COND, 64; c.setc.eq zero, a0; BSTOP
  - name: SrcR is zero
    given: {a0: 0x6ccccdc48b8f538f}
    run: BSTART COND, 64; c.setc.eq a0, zero; BSTOP
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 0x1d8a544e164e07a4, 30, 31]}
    run: BSTART COND, 64; c.setc.eq t#1, u#2
  - name: SrcR finds no u#3
    given: {t: [0x81cf492e86338e3d, 25, 26, 27], u: [28, 29]}
    run: BSTART COND, 64; c.setc.eq t#1, u#3
