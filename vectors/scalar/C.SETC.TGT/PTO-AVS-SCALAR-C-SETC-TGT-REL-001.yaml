id: PTO-AVS-SCALAR-C-SETC-TGT-REL-001
summary: C.SETC.TGT takes a target from a queue
instruction: C.SETC.TGT
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x9b440806625ce358, 26, 27], u: [28, 29, 30, 31]}
    run: BSTART DIRECT, 64; c.setc.tgt t#2; BSTOP
    expect: {tpc: 0x9b440806625ce358}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x5cbc52e872c68976, 31]}
    run: BSTART DIRECT, 64; c.setc.tgt u#3; BSTOP
    expect: {tpc: 0x5cbc52e872c68976}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: BSTART DIRECT, 64; c.setc.tgt zero; BSTOP
    expect: {tpc: 0x0}
- rule: A queue entry that is not available faults before any effect
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: BSTART DIRECT, 64; c.setc.tgt t#1
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: BSTART DIRECT, 64; c.setc.tgt u#3
