id: PTO-AVS-FSU-FSQRT-SRC-001
summary: FSQRT reads each kind of source
instruction: FSQRT
origin: avs fill, with the model's results
cases:
- rule: A source is a GPR or a queue entry, and reading it consumes nothing
  tags: [numeric-profile]
  cases:
  - name: sp
    given: {sp: 0xc0e00000, s3: 5}
    run: fsqrt.fs sp, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: a0
    given: {a0: 0xc0e00000, s3: 5}
    run: fsqrt.fs a0, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: a2
    given: {a2: 0xc0e00000, s3: 5}
    run: fsqrt.fs a2, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: a6
    given: {a6: 0xc0e00000, s3: 5}
    run: fsqrt.fs a6, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: s5
    given: {s3: 5, s5: 0xc0e00000}
    run: fsqrt.fs s5, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: x3
    given: {s3: 5, x3: 0xc0e00000}
    run: fsqrt.fs x3, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: t#1
    given: {s3: 5, t: [0xc0e00000]}
    run: fsqrt.fs t#1, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: t#2
    given: {s3: 5, t: [24, 0xc0e00000]}
    run: fsqrt.fs t#2, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: t#3
    given: {s3: 5, t: [24, 25, 0xc0e00000]}
    run: fsqrt.fs t#3, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: t#4
    given: {s3: 5, t: [24, 25, 26, 0xc0e00000]}
    run: fsqrt.fs t#4, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: u#1
    given: {s3: 5, u: [0xc0e00000]}
    run: fsqrt.fs u#1, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: u#2
    given: {s3: 5, u: [28, 0xc0e00000]}
    run: fsqrt.fs u#2, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: u#3
    given: {s3: 5, u: [28, 29, 0xc0e00000]}
    run: fsqrt.fs u#3, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: u#4
    given: {s3: 5, u: [28, 29, 30, 0xc0e00000]}
    run: fsqrt.fs u#4, ->s3
    expect: {s3: 0x7fc00000, flags: invalid}
  - name: zero as source 1
    run: fsqrt.fs zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not there faults before any effect
  breaks: queue-source-available
  given: {t: [0x7f800001], u: [2]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: t#2 as source 1
    run: fsqrt.fs t#2, ->t
  - name: u#2 as source 1
    run: fsqrt.fs u#2, ->t
