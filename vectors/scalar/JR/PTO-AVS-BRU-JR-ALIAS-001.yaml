id: PTO-AVS-BRU-JR-ALIAS-001
summary: JR reads one source, of any kind
instruction: JR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0x4bc89819b8af68b6, 26, 27], u: [28, 29, 30, 31]}
    run: jr t#2, -157, unused=1
    expect: {tpc: 0x4bc89819b8af677c}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x23c78e7ef5185dac, 31]}
    run: jr u#3, 0x3b0, unused=26
    expect: {tpc: 0x23c78e7ef518650c}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: jr zero, 0x1f4, unused=5
    expect: {tpc: 0x3e8}
- rule: SrcZero names no register
  given: {a0: 0x200}
  expect: {tpc: 0x206}
  cases:
  - name: the code of SrcL
    run: jr a0, 3, unused=2
  - name: the code of a missing entry
    run: jr a0, 3, unused=28
- rule: A queue entry that is not available faults before any effect
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#1
    given: {u: [28, 29, 30, 31]}
    run: jr t#1, 0x669, unused=20
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: jr u#3, 0x585, unused=3
