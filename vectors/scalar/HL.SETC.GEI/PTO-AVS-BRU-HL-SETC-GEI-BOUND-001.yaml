id: PTO-AVS-BRU-HL-SETC-GEI-BOUND-001
summary: HL.SETC.GEI at the limits of its operands, and where it faults
instruction: HL.SETC.GEI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    run: BSTART COND, 64; hl.setc.gei a0, 0; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 0
    given: {a0: -1}
    run: BSTART COND, 64; hl.setc.gei a0, 0; BSTOP
    expect: {}
  - name: equal to 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.gei a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 1
    run: BSTART COND, 64; hl.setc.gei a0, 1; BSTOP
    expect: {}
  - name: equal to -1
    given: {a0: -1}
    run: BSTART COND, 64; hl.setc.gei a0, -1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than -1
    given: {a0: -2}
    run: BSTART COND, 64; hl.setc.gei a0, -1; BSTOP
    expect: {}
  - name: equal to the largest
    given: {a0: 0x7fffff}
    run: BSTART COND, 64; hl.setc.gei a0, 0x7fffff; BSTOP
    expect: {tpc: 0x180}
  - name: one less than the largest
    given: {a0: 0x7ffffe}
    run: BSTART COND, 64; hl.setc.gei a0, 0x7fffff; BSTOP
    expect: {}
  - name: equal to the smallest
    given: {a0: 0xffffffffff800000}
    run: BSTART COND, 64; hl.setc.gei a0, -0x800000; BSTOP
    expect: {tpc: 0x180}
  - name: one less than the smallest
    given: {a0: 0xffffffffff7fffff}
    run: BSTART COND, 64; hl.setc.gei a0, -0x800000; BSTOP
    expect: {}
  - name: only bit 2 differs
    given: {a0: 0x4c5325}
    run: BSTART COND, 64; hl.setc.gei a0, 0x4c5321; BSTOP
    expect: {tpc: 0x180}
  - name: only bit 12 differs
    given: {a0: 0x4c4321}
    run: BSTART COND, 64; hl.setc.gei a0, 0x4c5321; BSTOP
    expect: {}
  - name: only bit 21 differs
    given: {a0: 0x6c5321}
    run: BSTART COND, 64; hl.setc.gei a0, 0x4c5321; BSTOP
    expect: {tpc: 0x180}
  - name: only bit 31 differs
    given: {a0: 0x804c5321}
    run: BSTART COND, 64; hl.setc.gei a0, 0x4c5321; BSTOP
    expect: {tpc: 0x180}
  - name: only bit 32 differs
    given: {a0: 0x1004c5321}
    run: BSTART COND, 64; hl.setc.gei a0, 0x4c5321; BSTOP
    expect: {tpc: 0x180}
  - name: only bit 45 differs
    given: {a0: 0x2000004c5321}
    run: BSTART COND, 64; hl.setc.gei a0, 0x4c5321; BSTOP
    expect: {tpc: 0x180}
  - name: only bit 48 differs
    given: {a0: 0x10000004c5321}
    run: BSTART COND, 64; hl.setc.gei a0, 0x4c5321; BSTOP
    expect: {tpc: 0x180}
  - name: only bit 63 differs
    given: {a0: 0x80000000004c5321}
    run: BSTART COND, 64; hl.setc.gei a0, 0x4c5321; BSTOP
    expect: {}
- rule: The immediate is extended, and then shifted left
  cases:
  - name: equal to a negative shifted by 31
    given: {a0: 0xffc5b00880000000}
    run: BSTART COND, 64; hl.setc.gei a0, -0x749fef<<31; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative shifted by 31
    given: {a0: 0xffc5b0087fffffff}
    run: BSTART COND, 64; hl.setc.gei a0, -0x749fef<<31; BSTOP
    expect: {}
  - name: equal to 1 shifted by 1
    given: {a0: 2}
    run: BSTART COND, 64; hl.setc.gei a0, 1<<1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 1 shifted by 1
    given: {a0: 1}
    run: BSTART COND, 64; hl.setc.gei a0, 1<<1; BSTOP
    expect: {}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    given: {a0: 1}
    run: hl.setc.gei a0, 1
  - name: a system bundle
    given: {a0: 1}
    run: BSTART.SYS FALL; hl.setc.gei a0, 1
  - name: after its bundle's end
    given: {a0: 1}
    run: BSTART COND, 64; BSTOP; hl.setc.gei a0, 1
  - name: no bundle and no source
    run: hl.setc.gei u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  cases:
  - name: after itself
    run: BSTART COND, 64; hl.setc.gei a0, 1; hl.setc.gei a0, 1
    expect: {fault: BundleControl}
  - name: after a true SETC
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.gei a0, 1
    expect: {fault: BundleControl}
  - name: after a false one
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.gei a0, 1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.gei a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.gei a0, 1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  expect: {tpc: 0x180}
  cases:
  - name: full queues, T first
    given: {t: [0xffffffffc4376c80, 25, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.gei t#1, -0x779127<<7; BSTOP
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x27f73400]}
    run: BSTART COND, 64; hl.setc.gei u#4, 0x13fb9a<<9; BSTOP
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.gei zero, -0x57740c<<22; BSTOP
    expect: {tpc: 0x180}
- rule: A queue entry that is not available faults before any effect
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.gei t#2, -0xa473c<<10
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: BSTART COND, 64; hl.setc.gei u#3, -0x13a5c6<<6
