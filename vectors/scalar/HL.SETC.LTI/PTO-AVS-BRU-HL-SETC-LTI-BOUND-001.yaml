id: PTO-AVS-BRU-HL-SETC-LTI-BOUND-001
summary: HL.SETC.LTI at the limits of its operands, and where it faults
instruction: HL.SETC.LTI
origin: avs fill, with the model's results
run: BSTART COND, 64; hl.setc.lti a0, 0x756d27; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    run: BSTART COND, 64; hl.setc.lti a0, 0; BSTOP
    expect: {}
  - name: one less than 0
    given: {a0: -1}
    run: BSTART COND, 64; hl.setc.lti a0, 0; BSTOP
    expect: {tpc: 0x180}
  - name: equal to 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.lti a0, 1; BSTOP
    expect: {}
  - name: one less than 1
    run: BSTART COND, 64; hl.setc.lti a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: equal to -1
    given: {a0: -1}
    run: BSTART COND, 64; hl.setc.lti a0, -1; BSTOP
    expect: {}
  - name: one less than -1
    given: {a0: -2}
    run: BSTART COND, 64; hl.setc.lti a0, -1; BSTOP
    expect: {tpc: 0x180}
  - name: equal to the largest
    given: {a0: 0x7fffff}
    run: BSTART COND, 64; hl.setc.lti a0, 0x7fffff; BSTOP
    expect: {}
  - name: one less than the largest
    given: {a0: 0x7ffffe}
    run: BSTART COND, 64; hl.setc.lti a0, 0x7fffff; BSTOP
    expect: {tpc: 0x180}
  - name: equal to the smallest
    given: {a0: 0xffffffffff800000}
    run: BSTART COND, 64; hl.setc.lti a0, -0x800000; BSTOP
    expect: {}
  - name: one less than the smallest
    given: {a0: 0xffffffffff7fffff}
    run: BSTART COND, 64; hl.setc.lti a0, -0x800000; BSTOP
    expect: {tpc: 0x180}
  - name: only bit 6 differs
    given: {a0: 0x756d67}
    expect: {}
  - name: only bit 9 differs
    given: {a0: 0x756f27}
    expect: {}
  - name: only bit 22 differs
    given: {a0: 0x356d27}
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x80756d27}
    expect: {}
  - name: only bit 32 differs
    given: {a0: 0x100756d27}
    expect: {}
  - name: only bit 42 differs
    given: {a0: 0x40000756d27}
    expect: {}
  - name: only bit 51 differs
    given: {a0: 0x8000000756d27}
    expect: {}
  - name: only bit 63 differs
    given: {a0: 0x8000000000756d27}
    expect: {tpc: 0x180}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: BSTART COND, 64; hl.setc.lti a0, 0x7fffff; BSTOP
    expect: {tpc: 0x180}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: BSTART COND, 64; hl.setc.lti a0, 1; BSTOP
    expect: {}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: BSTART COND, 64; hl.setc.lti a0, 1; BSTOP
    expect: {}
- rule: The immediate is extended, and then shifted left
  run: BSTART COND, 64; hl.setc.lti a0, -0x447622<<31; BSTOP
  cases:
  - name: equal to a negative shifted by 31
    given: {a0: 0xffddc4ef00000000}
    expect: {}
  - name: one less than a negative shifted by 31
    given: {a0: 0xffddc4eeffffffff}
    expect: {tpc: 0x180}
  - name: equal to 1 shifted by 1
    given: {a0: 2}
    run: BSTART COND, 64; hl.setc.lti a0, 1<<1; BSTOP
    expect: {}
  - name: one less than 1 shifted by 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.lti a0, 1<<1; BSTOP
    expect: {tpc: 0x180}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1}
    run: hl.setc.lti a0, 1
  - name: a bundle that falls through
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.STD FALL; hl.setc.lti a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; hl.setc.lti a0, 1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: hl.setc.lti u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  cases:
  - name: after itself
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.lti a0, 1; hl.setc.lti a0, 1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.lti a0, 1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    given: {a0: 1}
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.lti a0, 1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.lti a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.lti a0, 1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x695f93], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.lti t#4, 0x695f93; BSTOP
    expect:
    - {}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
    - {tpc: 0x180, t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xffffe08935ffffff], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; hl.setc.lti u#4, -0x3eed94<<23; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.lti zero, -0x63a53<<15; BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.lti t#4, -0x3de579<<24
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: BSTART COND, 64; hl.setc.lti u#1, 0x3f4cd3<<29
