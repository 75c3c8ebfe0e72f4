id: PTO-AVS-FSU-FRECIP-SRC-001
summary: FRECIP reads each kind of source
instruction: FRECIP
origin: avs fill, with the model's results
cases:
- rule: A source is a GPR or a queue entry, and reading it consumes nothing
  tags: [numeric-profile]
  cases:
  - name: sp
    given: {sp: 0x3fc00000, s3: 5}
    run: frecip.fs sp, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: a0
    given: {a0: 0x3fc00000, s3: 5}
    run: frecip.fs a0, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: a2
    given: {a2: 0x3fc00000, s3: 5}
    run: frecip.fs a2, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: a6
    given: {a6: 0x3fc00000, s3: 5}
    run: frecip.fs a6, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: s5
    given: {s3: 5, s5: 0x3fc00000}
    run: frecip.fs s5, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: x3
    given: {s3: 5, x3: 0x3fc00000}
    run: frecip.fs x3, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: t#1
    given: {s3: 5, t: [0x3fc00000]}
    run: frecip.fs t#1, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: t#2
    given: {s3: 5, t: [24, 0x3fc00000]}
    run: frecip.fs t#2, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: t#3
    given: {s3: 5, t: [24, 25, 0x3fc00000]}
    run: frecip.fs t#3, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: t#4
    given: {s3: 5, t: [24, 25, 26, 0x3fc00000]}
    run: frecip.fs t#4, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: u#1
    given: {s3: 5, u: [0x3fc00000]}
    run: frecip.fs u#1, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: u#2
    given: {s3: 5, u: [28, 0x3fc00000]}
    run: frecip.fs u#2, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: u#3
    given: {s3: 5, u: [28, 29, 0x3fc00000]}
    run: frecip.fs u#3, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: u#4
    given: {s3: 5, u: [28, 29, 30, 0x3fc00000]}
    run: frecip.fs u#4, ->s3
    expect: {s3: 0x3f2aaaab, flags: inexact}
  - name: zero as source 1
    run: frecip.fs zero, ->t
    expect: {t: [0x7f800000], flags: divide-by-zero}
- rule: A queue entry that is not there faults before any effect
  breaks: queue-source-available
  given: {t: [0x7f800001], u: [2]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: t#2 as source 1
    run: frecip.fs t#2, ->t
  - name: u#2 as source 1
    run: frecip.fs u#2, ->t
