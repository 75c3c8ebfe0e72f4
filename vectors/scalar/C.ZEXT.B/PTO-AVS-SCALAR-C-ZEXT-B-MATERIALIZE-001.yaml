id: PTO-AVS-SCALAR-C-ZEXT-B-MATERIALIZE-001
summary: C.ZEXT.B at the limits of its operand
instruction: C.ZEXT.B
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: The result depends on the source's low 8 bits alone
  run: c.zext.b a0, ->t
  cases:
  - name: 0
    given: {a0: 0xed574a14ddd61900}
    expect: {t: [0]}
  - name: "-1"
    given: {a0: 0xa8520d85f1f87ff}
    expect: {t: [0xff]}
  - name: the largest
    given: {a0: 0xa4c850de05ed3f7f}
    expect: {t: [127]}
  - name: the smallest
    given: {a0: 0x3e676fa028669180}
    expect: {t: [0x80]}
  - name: positive
    given: {a0: 0xcf43f4b1e4ebb16d}
    expect: {t: [109]}
  - name: negative
    given: {a0: 0x1a8cdf7cb98f15bf}
    expect: {t: [0xbf]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 0x7e3f9a068f8948fb, 27], u: [28, 29, 30, 31]}
    run: c.zext.b t#3, ->t
    expect: {t: [0xfb, 24, 25, 0x7e3f9a068f8948fb]}
  - name: full queues, U first
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0xe8124faa23af4436]}
    run: c.zext.b u#4, ->t
    expect: {t: [54, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    run: c.zext.b zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not available faults before any effect
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 29, 30, 31]}
    run: c.zext.b t#2, ->t
  - name: SrcL finds no u#3
    given: {t: [24, 25, 26, 27], u: [28, 29]}
    run: c.zext.b u#3, ->t
