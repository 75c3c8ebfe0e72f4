id: PTO-AVS-SCALAR-C-SETC-TGT-REL-001
summary: C.SETC.TGT takes a target from a queue
instruction: C.SETC.TGT
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xa4b705ee9b440806], u: [28, 29, 30, 31]}
    run: BSTART DIRECT, 64; c.setc.tgt t#4; BSTOP
    expect:
    - {tpc: 0xa4b705ee9b440806}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
    - {tpc: 0x0, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x4b437ce05cbc52e8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART DIRECT, 64; c.setc.tgt u#4; BSTOP
    expect:
    - {tpc: 0x4b437ce05cbc52e8}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {tpc: 0x0, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART DIRECT, 64; c.setc.tgt zero; BSTOP
    expect: {tpc: 0x0}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: BSTART DIRECT, 64; c.setc.tgt t#1
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: BSTART DIRECT, 64; c.setc.tgt u#4
