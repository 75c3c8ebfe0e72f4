id: PTO-AVS-SCALAR-C-SEXT-B-MATERIALIZE-001
summary: C.SEXT.B at the limits of its operand
instruction: C.SEXT.B
origin: avs fill, with the model's results
run: c.sext.b a0, ->t
cases:
- rule: The result depends on the source's low 8 bits alone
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
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x806d10d964c8ba8e], u: [28, 29, 30, 31]}
    run: c.sext.b t#4, ->t
    expect: {t: [-114, 24, 25, 26]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x112af8e05c7d465c], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.sext.b u#4, ->t
    expect: {t: [92, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.sext.b zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#4
    given: {t: [24, 25, 26], u: [28, 29, 30, 31]}
    run: c.sext.b t#4, ->t
  - name: SrcL finds no u#2
    given: {t: [24, 25, 26, 27], u: [28]}
    run: c.sext.b u#2, ->t
