id: PTO-AVS-BRU-SETC-NEI-BOUND-001
summary: SETC.NEI at the limits of its operands, and where it faults
instruction: SETC.NEI
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.nei a0, 0x6bc; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    run: BSTART COND, 64; setc.nei a0, 0; BSTOP
    expect: {}
  - name: one less than 0
    given: {a0: -1}
    run: BSTART COND, 64; setc.nei a0, 0; BSTOP
    expect: {tpc: 0x180}
  - name: equal to 1
    given: {a0: 1}
    run: BSTART COND, 64; setc.nei a0, 1; BSTOP
    expect: {}
  - name: one less than 1
    run: BSTART COND, 64; setc.nei a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: equal to -1
    given: {a0: -1}
    run: BSTART COND, 64; setc.nei a0, -1; BSTOP
    expect: {}
  - name: one less than -1
    given: {a0: -2}
    run: BSTART COND, 64; setc.nei a0, -1; BSTOP
    expect: {tpc: 0x180}
  - name: equal to the largest
    given: {a0: 0x7ff}
    run: BSTART COND, 64; setc.nei a0, 0x7ff; BSTOP
    expect: {}
  - name: one less than the largest
    given: {a0: 0x7fe}
    run: BSTART COND, 64; setc.nei a0, 0x7ff; BSTOP
    expect: {tpc: 0x180}
  - name: equal to the smallest
    given: {a0: 0xfffffffffffff800}
    run: BSTART COND, 64; setc.nei a0, -0x800; BSTOP
    expect: {}
  - name: one less than the smallest
    given: {a0: 0xfffffffffffff7ff}
    run: BSTART COND, 64; setc.nei a0, -0x800; BSTOP
    expect: {tpc: 0x180}
  - name: only bit 7 differs
    given: {a0: 0x63c}
    expect: {tpc: 0x180}
  - name: only bit 10 differs
    given: {a0: 0x2bc}
    expect: {tpc: 0x180}
  - name: only bit 22 differs
    given: {a0: 0x4006bc}
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x800006bc}
    expect: {tpc: 0x180}
  - name: only bit 32 differs
    given: {a0: 0x1000006bc}
    expect: {tpc: 0x180}
  - name: only bit 42 differs
    given: {a0: 0x400000006bc}
    expect: {tpc: 0x180}
  - name: only bit 53 differs
    given: {a0: 0x200000000006bc}
    expect: {tpc: 0x180}
  - name: only bit 63 differs
    given: {a0: 0x80000000000006bc}
    expect: {tpc: 0x180}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: BSTART COND, 64; setc.nei a0, 0x7ff; BSTOP
    expect: {tpc: 0x180}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: BSTART COND, 64; setc.nei a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: BSTART COND, 64; setc.nei a0, 1; BSTOP
    expect: {tpc: 0x180}
- rule: The immediate is extended, and then shifted left
  run: BSTART COND, 64; setc.nei a0, -0x45a<<31; BSTOP
  cases:
  - name: equal to a negative shifted by 31
    given: {a0: 0xfffffdd300000000}
    expect: {}
  - name: one less than a negative shifted by 31
    given: {a0: 0xfffffdd2ffffffff}
    expect: {tpc: 0x180}
  - name: equal to 1 shifted by 1
    given: {a0: 2}
    run: BSTART COND, 64; setc.nei a0, 1<<1; BSTOP
    expect: {}
  - name: one less than 1 shifted by 1
    given: {a0: 1}
    run: BSTART COND, 64; setc.nei a0, 1<<1; BSTOP
    expect: {tpc: 0x180}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1}
    run: setc.nei a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; setc.nei a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; setc.nei a0, 1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: setc.nei u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  cases:
  - name: after itself
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.nei a0, 1; setc.nei a0, 1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.eq zero, zero; setc.nei a0, 1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.nei a0, 1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.nei a0, 1; BSTOP; BSTART.FP COND, 32; setc.nei a0, 1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xfffffffffd690000], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; setc.nei t#4, -0x52e<<15; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
    - {tpc: 0x180, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x3e9000], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; setc.nei u#4, 0x7d2<<11; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {tpc: 0x180, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; setc.nei zero, -0x4df<<22; BSTOP
    expect: {tpc: 0x180}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; setc.nei t#2, -140<<13
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: BSTART COND, 64; setc.nei u#2, -0x262<<11
