id: PTO-AVS-FSU-SCVTF-SRC-001
summary: SCVTF reads each kind of source
instruction: SCVTF
origin: avs fill, with the model's results
cases:
- rule: A source is a GPR or a queue entry, and reading it consumes nothing
  tags: [numeric-profile]
  cases:
  - name: sp
    given: {sp: 3, s3: 5}
    run: scvtf.sw2fs sp, ->s3
    expect: {s3: 0x40400000}
  - name: a0
    given: {a0: 3, s3: 5}
    run: scvtf.sw2fs a0, ->s3
    expect: {s3: 0x40400000}
  - name: a2
    given: {a2: 3, s3: 5}
    run: scvtf.sw2fs a2, ->s3
    expect: {s3: 0x40400000}
  - name: a6
    given: {a6: 3, s3: 5}
    run: scvtf.sw2fs a6, ->s3
    expect: {s3: 0x40400000}
  - name: s5
    given: {s3: 5, s5: 3}
    run: scvtf.sw2fs s5, ->s3
    expect: {s3: 0x40400000}
  - name: x3
    given: {s3: 5, x3: 3}
    run: scvtf.sw2fs x3, ->s3
    expect: {s3: 0x40400000}
  - name: t#1
    given: {s3: 5, t: [3]}
    run: scvtf.sw2fs t#1, ->s3
    expect: {s3: 0x40400000}
  - name: t#2
    given: {s3: 5, t: [24, 3]}
    run: scvtf.sw2fs t#2, ->s3
    expect: {s3: 0x40400000}
  - name: t#3
    given: {s3: 5, t: [24, 25, 3]}
    run: scvtf.sw2fs t#3, ->s3
    expect: {s3: 0x40400000}
  - name: t#4
    given: {s3: 5, t: [24, 25, 26, 3]}
    run: scvtf.sw2fs t#4, ->s3
    expect: {s3: 0x40400000}
  - name: u#1
    given: {s3: 5, u: [3]}
    run: scvtf.sw2fs u#1, ->s3
    expect: {s3: 0x40400000}
  - name: u#2
    given: {s3: 5, u: [28, 3]}
    run: scvtf.sw2fs u#2, ->s3
    expect: {s3: 0x40400000}
  - name: u#3
    given: {s3: 5, u: [28, 29, 3]}
    run: scvtf.sw2fs u#3, ->s3
    expect: {s3: 0x40400000}
  - name: u#4
    given: {s3: 5, u: [28, 29, 30, 3]}
    run: scvtf.sw2fs u#4, ->s3
    expect: {s3: 0x40400000}
  - name: zero as source 1
    run: scvtf.sw2fs zero, ->t
    expect: {t: [0]}
- rule: A queue entry that is not there faults before any effect
  breaks: queue-source-available
  given: {t: [0x7f800001], u: [2]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: t#2 as source 1
    run: scvtf.sw2fs t#2, ->t
  - name: u#2 as source 1
    run: scvtf.sw2fs u#2, ->t
