id: PTO-AVS-BRU-HL-SETC-EQI-BOUND-001
summary: HL.SETC.EQI at the limits of its operands, and where it faults
instruction: HL.SETC.EQI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.eqi a0, 0x4271b4; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    run: BSTART COND, 64; hl.setc.eqi a0, 0; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 0
    given: {a0: -1}
    run: BSTART COND, 64; hl.setc.eqi a0, 0; BSTOP
    expect: {}
  - name: equal to 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.eqi a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 1
    run: BSTART COND, 64; hl.setc.eqi a0, 1; BSTOP
    expect: {}
  - name: equal to -1
    given: {a0: -1}
    run: BSTART COND, 64; hl.setc.eqi a0, -1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than -1
    given: {a0: -2}
    run: BSTART COND, 64; hl.setc.eqi a0, -1; BSTOP
    expect: {}
  - name: equal to the largest
    given: {a0: 0x7fffff}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x7fffff; BSTOP
    expect: {tpc: 0x180}
  - name: one less than the largest
    given: {a0: 0x7ffffe}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x7fffff; BSTOP
    expect: {}
  - name: equal to the smallest
    given: {a0: 0xffffffffff800000}
    run: BSTART COND, 64; hl.setc.eqi a0, -0x800000; BSTOP
    expect: {tpc: 0x180}
  - name: one less than the smallest
    given: {a0: 0xffffffffff7fffff}
    run: BSTART COND, 64; hl.setc.eqi a0, -0x800000; BSTOP
    expect: {}
  - name: only bit 5 differs
    given: {a0: 0x427194}
    expect: {}
  - name: only bit 15 differs
    given: {a0: 0x42f1b4}
    expect: {}
  - name: only bit 20 differs
    given: {a0: 0x5271b4}
    expect: {}
  - name: only bit 31 differs
    given: {a0: 0x804271b4}
    expect: {}
  - name: only bit 32 differs
    given: {a0: 0x1004271b4}
    expect: {}
  - name: only bit 46 differs
    given: {a0: 0x4000004271b4}
    expect: {}
  - name: only bit 51 differs
    given: {a0: 0x80000004271b4}
    expect: {}
  - name: only bit 63 differs
    given: {a0: 0x80000000004271b4}
    expect: {}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x7fffff; BSTOP
    expect: {}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: BSTART COND, 64; hl.setc.eqi a0, 1; BSTOP
    expect: {}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: BSTART COND, 64; hl.setc.eqi a0, 1; BSTOP
    expect: {}
- rule: The immediate is extended, and then shifted left
  run: BSTART COND, 64; hl.setc.eqi a0, -0x767c91<<31; BSTOP
  cases:
  - name: equal to a negative shifted by 31
    given: {a0: 0xffc4c1b780000000}
    expect: {tpc: 0x180}
  - name: one less than a negative shifted by 31
    given: {a0: 0xffc4c1b77fffffff}
    expect: {}
  - name: equal to 1 shifted by 1
    given: {a0: 2}
    run: BSTART COND, 64; hl.setc.eqi a0, 1<<1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 1 shifted by 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.eqi a0, 1<<1; BSTOP
    expect: {}
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; hl.setc.eqi a0, 1; hl.setc.eqi a0, 1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.eqi a0, 1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.eqi a0, 1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.eqi a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.eqi a0, 1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xfffffff949926000], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.eqi t#4, -0x6b66da<<12; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x582e5a000], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; hl.setc.eqi u#4, 0x582e5a<<12; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.eqi zero, -0x301dda<<20; BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.eqi t#1, -0x2bd393<<16
  - name: SrcL finds no u#4
    given: {t: [24, 25, 26, 27], u: [28, 29, 30]}
    run: BSTART COND, 64; hl.setc.eqi u#4, -0x536669<<5
