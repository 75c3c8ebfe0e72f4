id: PTO-AVS-FSU-FCVTZ-SRC-001
summary: FCVTZ reads each kind of source
instruction: FCVTZ
origin: avs fill, with the model's results
cases:
- rule: A source is a GPR or a queue entry, and reading it consumes nothing
  tags: [numeric-profile]
  cases:
  - name: sp
    given: {sp: 0x7f800000, s3: 5}
    run: fcvtz.fs2sw sp, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: a0
    given: {a0: 0x7f800000, s3: 5}
    run: fcvtz.fs2sw a0, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: a2
    given: {a2: 0x7f800000, s3: 5}
    run: fcvtz.fs2sw a2, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: a6
    given: {a6: 0x7f800000, s3: 5}
    run: fcvtz.fs2sw a6, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: s5
    given: {s3: 5, s5: 0x7f800000}
    run: fcvtz.fs2sw s5, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: x3
    given: {s3: 5, x3: 0x7f800000}
    run: fcvtz.fs2sw x3, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: t#1
    given: {s3: 5, t: [0x7f800000]}
    run: fcvtz.fs2sw t#1, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: t#2
    given: {s3: 5, t: [24, 0x7f800000]}
    run: fcvtz.fs2sw t#2, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: t#3
    given: {s3: 5, t: [24, 25, 0x7f800000]}
    run: fcvtz.fs2sw t#3, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: t#4
    given: {s3: 5, t: [24, 25, 26, 0x7f800000]}
    run: fcvtz.fs2sw t#4, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: u#1
    given: {s3: 5, u: [0x7f800000]}
    run: fcvtz.fs2sw u#1, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: u#2
    given: {s3: 5, u: [28, 0x7f800000]}
    run: fcvtz.fs2sw u#2, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: u#3
    given: {s3: 5, u: [28, 29, 0x7f800000]}
    run: fcvtz.fs2sw u#3, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: u#4
    given: {s3: 5, u: [28, 29, 30, 0x7f800000]}
    run: fcvtz.fs2sw u#4, ->s3
    expect:
    - {s3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {s3: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: zero as source 1
    run: fcvtz.fs2sw zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not there faults before any effect
  breaks: queue-source-available
  given: {t: [0x7f800001], u: [2]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: t#2 as source 1
    run: fcvtz.fs2sw t#2, ->t
  - name: u#2 as source 1
    run: fcvtz.fs2sw u#2, ->t
