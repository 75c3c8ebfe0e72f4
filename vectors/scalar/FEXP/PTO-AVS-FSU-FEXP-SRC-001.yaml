id: PTO-AVS-FSU-FEXP-SRC-001
summary: FEXP reads each kind of source
instruction: FEXP
origin: avs fill, with the model's results
cases:
- rule: A source is a GPR or a queue entry, and reading it consumes nothing
  tags: [numeric-profile]
  cases:
  - name: sp
    given: {sp: 0xff800000, s3: 5}
    run: fexp.fs sp, ->s3
    expect: {s3: 0}
  - name: a0
    given: {a0: 0xff800000, s3: 5}
    run: fexp.fs a0, ->s3
    expect: {s3: 0}
  - name: a2
    given: {a2: 0xff800000, s3: 5}
    run: fexp.fs a2, ->s3
    expect: {s3: 0}
  - name: a6
    given: {a6: 0xff800000, s3: 5}
    run: fexp.fs a6, ->s3
    expect: {s3: 0}
  - name: s5
    given: {s3: 5, s5: 0xff800000}
    run: fexp.fs s5, ->s3
    expect: {s3: 0}
  - name: x3
    given: {s3: 5, x3: 0xff800000}
    run: fexp.fs x3, ->s3
    expect: {s3: 0}
  - name: t#1
    given: {s3: 5, t: [0xff800000]}
    run: fexp.fs t#1, ->s3
    expect: {s3: 0}
  - name: t#2
    given: {s3: 5, t: [24, 0xff800000]}
    run: fexp.fs t#2, ->s3
    expect: {s3: 0}
  - name: t#3
    given: {s3: 5, t: [24, 25, 0xff800000]}
    run: fexp.fs t#3, ->s3
    expect: {s3: 0}
  - name: t#4
    given: {s3: 5, t: [24, 25, 26, 0xff800000]}
    run: fexp.fs t#4, ->s3
    expect: {s3: 0}
  - name: u#1
    given: {s3: 5, u: [0xff800000]}
    run: fexp.fs u#1, ->s3
    expect: {s3: 0}
  - name: u#2
    given: {s3: 5, u: [28, 0xff800000]}
    run: fexp.fs u#2, ->s3
    expect: {s3: 0}
  - name: u#3
    given: {s3: 5, u: [28, 29, 0xff800000]}
    run: fexp.fs u#3, ->s3
    expect: {s3: 0}
  - name: u#4
    given: {s3: 5, u: [28, 29, 30, 0xff800000]}
    run: fexp.fs u#4, ->s3
    expect: {s3: 0}
  - name: zero as source 1
    run: fexp.fs zero, ->t
    expect: {t: [0x3f800000]}
- rule: A queue entry that is not there faults before any effect
  breaks: queue-source-available
  given: {t: [0x7f800001], u: [2]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: t#2 as source 1
    run: fexp.fs t#2, ->t
  - name: u#2 as source 1
    run: fexp.fs u#2, ->t
