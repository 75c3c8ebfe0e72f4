id: PTO-AVS-FSU-FABS-SRC-001
summary: FABS reads each kind of source
instruction: FABS
origin: avs fill, with the model's results
cases:
- rule: A source is a GPR or a queue entry, and reading it consumes nothing
  cases:
  - name: sp
    given: {sp: 0x7f800000, s3: 5}
    run: fabs.fs sp, ->s3
    expect: {s3: 0x7f800000}
  - name: a0
    given: {a0: 0x7f800000, s3: 5}
    run: fabs.fs a0, ->s3
    expect: {s3: 0x7f800000}
  - name: a2
    given: {a2: 0x7f800000, s3: 5}
    run: fabs.fs a2, ->s3
    expect: {s3: 0x7f800000}
  - name: a6
    given: {a6: 0x7f800000, s3: 5}
    run: fabs.fs a6, ->s3
    expect: {s3: 0x7f800000}
  - name: s5
    given: {s3: 5, s5: 0x7f800000}
    run: fabs.fs s5, ->s3
    expect: {s3: 0x7f800000}
  - name: x3
    given: {s3: 5, x3: 0x7f800000}
    run: fabs.fs x3, ->s3
    expect: {s3: 0x7f800000}
  - name: t#1
    given: {s3: 5, t: [0x7f800000]}
    run: fabs.fs t#1, ->s3
    expect: {s3: 0x7f800000}
  - name: t#2
    given: {s3: 5, t: [24, 0x7f800000]}
    run: fabs.fs t#2, ->s3
    expect: {s3: 0x7f800000}
  - name: t#3
    given: {s3: 5, t: [24, 25, 0x7f800000]}
    run: fabs.fs t#3, ->s3
    expect: {s3: 0x7f800000}
  - name: t#4
    given: {s3: 5, t: [24, 25, 26, 0x7f800000]}
    run: fabs.fs t#4, ->s3
    expect: {s3: 0x7f800000}
  - name: u#1
    given: {s3: 5, u: [0x7f800000]}
    run: fabs.fs u#1, ->s3
    expect: {s3: 0x7f800000}
  - name: u#2
    given: {s3: 5, u: [28, 0x7f800000]}
    run: fabs.fs u#2, ->s3
    expect: {s3: 0x7f800000}
  - name: u#3
    given: {s3: 5, u: [28, 29, 0x7f800000]}
    run: fabs.fs u#3, ->s3
    expect: {s3: 0x7f800000}
  - name: u#4
    given: {s3: 5, u: [28, 29, 30, 0x7f800000]}
    run: fabs.fs u#4, ->s3
    expect: {s3: 0x7f800000}
  - name: zero as source 1
    run: fabs.fs zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not there faults before any effect
  breaks: queue-source-available
  given: {t: [0x7f800001], u: [2]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: t#2 as source 1
    run: fabs.fs t#2, ->t
  - name: u#2 as source 1
    run: fabs.fs u#2, ->t
