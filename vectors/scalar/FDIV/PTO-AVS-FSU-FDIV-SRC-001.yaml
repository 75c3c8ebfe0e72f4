id: PTO-AVS-FSU-FDIV-SRC-001
summary: FDIV reads each kind of source
instruction: FDIV
origin: avs fill, with the model's results
cases:
- rule: A source is a GPR or a queue entry, and reading it consumes nothing
  tags: [numeric-profile]
  cases:
  - name: sp, x3
    given: {sp: 0x7f800000, s3: 5, x3: 0xff800000}
    run: fdiv.fs sp, x3, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: a0, t#1
    given: {a0: 0x7f800000, s3: 5, t: [0xff800000]}
    run: fdiv.fs a0, t#1, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: a2, t#2
    given: {a2: 0x7f800000, s3: 5, t: [24, 0xff800000]}
    run: fdiv.fs a2, t#2, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: a6, t#3
    given: {a6: 0x7f800000, s3: 5, t: [24, 25, 0xff800000]}
    run: fdiv.fs a6, t#3, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: s5, t#4
    given: {s3: 5, s5: 0x7f800000, t: [24, 25, 26, 0xff800000]}
    run: fdiv.fs s5, t#4, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: x3, u#1
    given: {s3: 5, x3: 0x7f800000, u: [0xff800000]}
    run: fdiv.fs x3, u#1, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: t#1, u#2
    given: {s3: 5, t: [0x7f800000], u: [28, 0xff800000]}
    run: fdiv.fs t#1, u#2, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: t#2, u#3
    given: {s3: 5, t: [24, 0x7f800000], u: [28, 29, 0xff800000]}
    run: fdiv.fs t#2, u#3, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: t#3, u#4
    given: {s3: 5, t: [24, 25, 0x7f800000], u: [28, 29, 30, 0xff800000]}
    run: fdiv.fs t#3, u#4, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: t#4, sp
    given: {sp: 0xff800000, s3: 5, t: [24, 25, 26, 0x7f800000]}
    run: fdiv.fs t#4, sp, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: u#1, a0
    given: {a0: 0xff800000, s3: 5, u: [0x7f800000]}
    run: fdiv.fs u#1, a0, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: u#2, a2
    given: {a2: 0xff800000, s3: 5, u: [28, 0x7f800000]}
    run: fdiv.fs u#2, a2, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: u#3, a6
    given: {a6: 0xff800000, s3: 5, u: [28, 29, 0x7f800000]}
    run: fdiv.fs u#3, a6, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: u#4, s5
    given: {s3: 5, s5: 0xff800000, u: [28, 29, 30, 0x7f800000]}
    run: fdiv.fs u#4, s5, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: zero as source 1
    given: {s1: 0xff800000}
    run: fdiv.fs zero, s1, ->t
    expect: {t: [0x80000000]}
  - name: zero as source 2
    given: {s0: 0x7f800000}
    run: fdiv.fs s0, zero, ->t
    expect: {t: [0x7f800000]}
  - name: one entry for every source
    given: {u: [0x7f800000]}
    run: fdiv.fs u#1, u#1, ->t
    expect: {t: [0x7fc00000], flags: invalid}
- rule: A queue entry that is not there faults before any effect
  breaks: queue-source-available
  given: {t: [0x7f800001], u: [2]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: t#2 as source 1
    run: fdiv.fs t#2, t#1, ->t
  - name: u#2 as source 2
    run: fdiv.fs t#1, u#2, ->t
