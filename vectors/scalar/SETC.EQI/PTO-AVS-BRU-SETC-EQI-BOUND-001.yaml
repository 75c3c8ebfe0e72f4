id: PTO-AVS-BRU-SETC-EQI-BOUND-001
summary: SETC.EQI at the limits of its operands, and where it faults
instruction: SETC.EQI
origin: avs fill, with the model's results
run: BSTART COND, 64; setc.eqi a0, 0x61a; BSTOP
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    run: BSTART COND, 64; setc.eqi a0, 0; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 0
    given: {a0: -1}
    run: BSTART COND, 64; setc.eqi a0, 0; BSTOP
    expect: {}
  - name: equal to 1
    given: {a0: 1}
    run: BSTART COND, 64; setc.eqi a0, 1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 1
    run: BSTART COND, 64; setc.eqi a0, 1; BSTOP
    expect: {}
  - name: equal to -1
    given: {a0: -1}
    run: BSTART COND, 64; setc.eqi a0, -1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than -1
    given: {a0: -2}
    run: BSTART COND, 64; setc.eqi a0, -1; BSTOP
    expect: {}
  - name: equal to the largest
    given: {a0: 0x7ff}
    run: BSTART COND, 64; setc.eqi a0, 0x7ff; BSTOP
    expect: {tpc: 0x180}
  - name: one less than the largest
    given: {a0: 0x7fe}
    run: BSTART COND, 64; setc.eqi a0, 0x7ff; BSTOP
    expect: {}
  - name: equal to the smallest
    given: {a0: 0xfffffffffffff800}
    run: BSTART COND, 64; setc.eqi a0, -0x800; BSTOP
    expect: {tpc: 0x180}
  - name: one less than the smallest
    given: {a0: 0xfffffffffffff7ff}
    run: BSTART COND, 64; setc.eqi a0, -0x800; BSTOP
    expect: {}
  - name: only bit 6 differs
    given: {a0: 0x65a}
    expect: {}
  - name: only bit 9 differs
    given: {a0: 0x41a}
    expect: {}
  - name: only bit 21 differs
    given: {a0: 0x20061a}
    expect: {}
  - name: only bit 31 differs
    given: {a0: 0x8000061a}
    expect: {}
  - name: only bit 32 differs
    given: {a0: 0x10000061a}
    expect: {}
  - name: only bit 44 differs
    given: {a0: 0x10000000061a}
    expect: {}
  - name: only bit 53 differs
    given: {a0: 0x2000000000061a}
    expect: {}
  - name: only bit 63 differs
    given: {a0: 0x800000000000061a}
    expect: {}
  - name: the smallest against the largest
    given: {a0: 0x8000000000000000}
    run: BSTART COND, 64; setc.eqi a0, 0x7ff; BSTOP
    expect: {}
  - name: the largest against 1
    given: {a0: 0x7fffffffffffffff}
    run: BSTART COND, 64; setc.eqi a0, 1; BSTOP
    expect: {}
  - name: bit 31 against 1
    given: {a0: 0x80000000}
    run: BSTART COND, 64; setc.eqi a0, 1; BSTOP
    expect: {}
- rule: The immediate is extended, and then shifted left
  run: BSTART COND, 64; setc.eqi a0, -0x4ec<<31; BSTOP
  cases:
  - name: equal to a negative shifted by 31
    given: {a0: 0xfffffd8a00000000}
    expect: {tpc: 0x180}
  - name: one less than a negative shifted by 31
    given: {a0: 0xfffffd89ffffffff}
    expect: {}
  - name: equal to 1 shifted by 1
    given: {a0: 2}
    run: BSTART COND, 64; setc.eqi a0, 1<<1; BSTOP
    expect: {tpc: 0x180}
  - name: one less than 1 shifted by 1
    given: {a0: 1}
    run: BSTART COND, 64; setc.eqi a0, 1<<1; BSTOP
    expect: {}
- rule: A condition is set only in a conditional bundle, and that is checked before the sources are
  expect: {fault: BundleControl}
  cases:
  - name: no bundle
    breaks: instruction-in-bundle
    given: {a0: 1}
    run: setc.eqi a0, 1
  - name: a direct bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART DIRECT, 64; setc.eqi a0, 1
  - name: a system bundle
    breaks: bundle-conditional
    given: {a0: 1}
    run: BSTART.SYS FALL; setc.eqi a0, 1
  - name: no bundle and no source
    breaks: instruction-in-bundle
    run: setc.eqi u#1, 0
- rule: A bundle's condition is set once, by whichever instruction
  given: {a0: 1}
  cases:
  - name: after itself
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eqi a0, 1; setc.eqi a0, 1
    expect: {fault: BundleControl}
  - name: after a true SETC
    breaks: condition-set-once
    run: BSTART COND, 64; setc.eq zero, zero; setc.eqi a0, 1
    expect: {fault: BundleControl}
  - name: after a false one
    breaks: condition-set-once
    run: BSTART COND, 64; c.setc.ne zero, zero; setc.eqi a0, 1
    expect: {fault: BundleControl}
  - name: in the next bundle
    run: BSTART COND, 64; setc.eqi a0, 1; BSTOP; BSTART.FP COND, 32; setc.eqi a0, 1; BSTOP
    expect: {tpc: 0x1c0}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x77800], u: [28, 29, 30, 31]}
    run: BSTART COND, 64; setc.eqi t#4, 0x3bc<<9; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: []}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xffffffffffd33000], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: BSTART COND, 64; setc.eqi u#4, -0x59a<<11; BSTOP
    expect:
    - {tpc: 0x180}
    - {fault: IllegalInstruction, retired: 1, t: [], u: [], ring: 1}
    - {t: [0, 0, 0, 0], u: [0, 0, 0, 0]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART COND, 64; setc.eqi zero, -79<<13; BSTOP
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: BSTART COND, 64; setc.eqi t#1, -0x63c<<11
  - name: SrcL finds no u#1
    given: {t: [24, 25, 26, 27]}
    run: BSTART COND, 64; setc.eqi u#1, 0x424<<7
