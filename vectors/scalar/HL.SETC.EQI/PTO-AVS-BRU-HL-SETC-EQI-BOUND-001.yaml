id: PTO-AVS-BRU-HL-SETC-EQI-BOUND-001
summary: HL.SETC.EQI at the limits of its operands, and where it faults
instruction: HL.SETC.EQI
origin: written by avs fill from a seeded plan, with the model's results as expectations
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
    run: BSTART COND, 64; hl.setc.eqi a0, 0x4271b4; BSTOP
    expect: {}
  - name: only bit 15 differs
    given: {a0: 0x42f1b4}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x4271b4; BSTOP
    expect: {}
  - name: only bit 20 differs
    given: {a0: 0x5271b4}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x4271b4; BSTOP
    expect: {}
  - name: only bit 31 differs
    given: {a0: 0x804271b4}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x4271b4; BSTOP
    expect: {}
  - name: only bit 32 differs
    given: {a0: 0x1004271b4}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x4271b4; BSTOP
    expect: {}
  - name: only bit 46 differs
    given: {a0: 0x4000004271b4}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x4271b4; BSTOP
    expect: {}
  - name: only bit 51 differs
    given: {a0: 0x80000004271b4}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x4271b4; BSTOP
    expect: {}
  - name: only bit 63 differs
    given: {a0: 0x80000000004271b4}
    run: BSTART COND, 64; hl.setc.eqi a0, 0x4271b4; BSTOP
    expect: {}
- rule: The immediate is extended, and then shifted left
  cases:
  - name: equal to a negative shifted by 31
    given: {a0: 0xffc4c1b780000000}
    run: BSTART COND, 64; hl.setc.eqi a0, -0x767c91<<31; BSTOP
    expect: {tpc: 0x180}
  - name: one less than a negative shifted by 31
    given: {a0: 0xffc4c1b77fffffff}
    run: BSTART COND, 64; hl.setc.eqi a0, -0x767c91<<31; BSTOP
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
    run: BSTART COND, 64; hl.setc.eqi a0, 1; hl.setc.eqi a0, 1
    expect: {fault: BundleControl}
  - name: after a true SETC
    run: BSTART COND, 64; setc.eq zero, zero; hl.setc.eqi a0, 1
    expect: {fault: BundleControl}
  - name: after a false one
    run: BSTART COND, 64; c.setc.ne zero, zero; hl.setc.eqi a0, 1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; hl.setc.eqi a0, 1; BSTOP; BSTART.FP COND, 32; hl.setc.eqi a0, 1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  expect: {tpc: 0x180}
  cases:
  - name: full queues, T first
    given: {t: [24, 0xfff579bcc0000000, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.eqi t#2, -0x54321a<<29; BSTOP
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xb1a9a4000000]}
    run: BSTART COND, 64; hl.setc.eqi u#4, 0x2c6a69<<26; BSTOP
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; hl.setc.eqi zero, 0x3fa0f9<<11; BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: BSTART COND, 64; hl.setc.eqi t#1, -0x5ab706
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: BSTART COND, 64; hl.setc.eqi u#1, 0x7daabe<<21
