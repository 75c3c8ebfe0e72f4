id: PTO-AVS-SCALAR-C-SEXT-B-MATERIALIZE-001
summary: C.SEXT.B at the limits of its operand
instruction: C.SEXT.B
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The result depends on the source's low 8 bits alone
  run: c.sext.b a0, ->t
  cases:
  - name: 0
    given: {a0: 0xb5d688fe2d702700}
    expect: {t: [0]}
  - name: "-1"
    given: {a0: 0x4334c016c113e1ff}
    expect: {t: [-1]}
  - name: the largest
    given: {a0: 0xb260faadfa53917f}
    expect: {t: [127]}
  - name: the smallest
    given: {a0: 0x20dcefff5ef9d80}
    expect: {t: [-128]}
  - name: positive
    given: {a0: 0xa76b1ab3fcb5fd7a}
    expect: {t: [122]}
  - name: negative
    given: {a0: 0xd563447010f69bb}
    expect: {t: [-69]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x64c8ba8e385ea84c], u: [28, 29, 30, 31]}
    run: c.sext.b t#4, ->t
    expect: {t: [76, 24, 25, 26]}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [0x5c7d465c327e1830, 29, 30, 31]}
    run: c.sext.b u#1, ->t
    expect: {t: [48, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.sext.b zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: c.sext.b t#2, ->t
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: c.sext.b u#2, ->t
