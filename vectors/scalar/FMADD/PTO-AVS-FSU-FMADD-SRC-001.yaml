id: PTO-AVS-FSU-FMADD-SRC-001
summary: FMADD reads each kind of source
instruction: FMADD
origin: avs fill, with the model's results
cases:
- rule: A source is a GPR or a queue entry, and reading it consumes nothing
  tags: [numeric-profile]
  cases:
  - name: sp, x3, u#1
    given: {sp: 0xc0200000, s3: 5, x3: 0x40400000, u: [0x40400000]}
    run: fmadd.fs sp, x3, u#1, ->s3
    expect: {s3: 0xc0900000}
  - name: a0, t#1, u#2
    given: {a0: 0xc0200000, s3: 5, t: [0x40400000], u: [28, 0x40400000]}
    run: fmadd.fs a0, t#1, u#2, ->s3
    expect: {s3: 0xc0900000}
  - name: a2, t#2, u#3
    given: {a2: 0xc0200000, s3: 5, t: [24, 0x40400000], u: [28, 29, 0x40400000]}
    run: fmadd.fs a2, t#2, u#3, ->s3
    expect: {s3: 0xc0900000}
  - name: a6, t#3, u#4
    given: {a6: 0xc0200000, s3: 5, t: [24, 25, 0x40400000], u: [28, 29, 30, 0x40400000]}
    run: fmadd.fs a6, t#3, u#4, ->s3
    expect: {s3: 0xc0900000}
  - name: s5, t#4, sp
    given: {sp: 0x40400000, s3: 5, s5: 0xc0200000, t: [24, 25, 26, 0x40400000]}
    run: fmadd.fs s5, t#4, sp, ->s3
    expect: {s3: 0xc0900000}
  - name: x3, u#1, a0
    given: {a0: 0x40400000, s3: 5, x3: 0xc0200000, u: [0x40400000]}
    run: fmadd.fs x3, u#1, a0, ->s3
    expect: {s3: 0xc0900000}
  - name: t#1, u#2, a2
    given: {a2: 0x40400000, s3: 5, t: [0xc0200000], u: [28, 0x40400000]}
    run: fmadd.fs t#1, u#2, a2, ->s3
    expect: {s3: 0xc0900000}
  - name: t#2, u#3, a6
    given: {a6: 0x40400000, s3: 5, t: [24, 0xc0200000], u: [28, 29, 0x40400000]}
    run: fmadd.fs t#2, u#3, a6, ->s3
    expect: {s3: 0xc0900000}
  - name: t#3, u#4, s5
    given: {s3: 5, s5: 0x40400000, t: [24, 25, 0xc0200000], u: [28, 29, 30, 0x40400000]}
    run: fmadd.fs t#3, u#4, s5, ->s3
    expect: {s3: 0xc0900000}
  - name: t#4, sp, x3
    given: {sp: 0x40400000, s3: 5, x3: 0x40400000, t: [24, 25, 26, 0xc0200000]}
    run: fmadd.fs t#4, sp, x3, ->s3
    expect: {s3: 0xc0900000}
  - name: u#1, a0, t#1
    given: {a0: 0x40400000, s3: 5, t: [0x40400000], u: [0xc0200000]}
    run: fmadd.fs u#1, a0, t#1, ->s3
    expect: {s3: 0xc0900000}
  - name: u#2, a2, t#2
    given: {a2: 0x40400000, s3: 5, t: [24, 0x40400000], u: [28, 0xc0200000]}
    run: fmadd.fs u#2, a2, t#2, ->s3
    expect: {s3: 0xc0900000}
  - name: u#3, a6, t#3
    given: {a6: 0x40400000, s3: 5, t: [24, 25, 0x40400000], u: [28, 29, 0xc0200000]}
    run: fmadd.fs u#3, a6, t#3, ->s3
    expect: {s3: 0xc0900000}
  - name: u#4, s5, t#4
    given: {s3: 5, s5: 0x40400000, t: [24, 25, 26, 0x40400000], u: [28, 29, 30, 0xc0200000]}
    run: fmadd.fs u#4, s5, t#4, ->s3
    expect: {s3: 0xc0900000}
  - name: zero as source 1
    given: {s1: 0x40400000, s2: 0x40400000}
    run: fmadd.fs zero, s1, s2, ->t
    expect: {t: [0x40400000]}
  - name: zero as source 2
    given: {s0: 0xc0200000, s2: 0x40400000}
    run: fmadd.fs s0, zero, s2, ->t
    expect: {t: [0x40400000]}
  - name: zero as source 3
    given: {s0: 0xc0200000, s1: 0x40400000}
    run: fmadd.fs s0, s1, zero, ->t
    expect: {t: [0xc0f00000]}
  - name: one entry for every source
    given: {u: [0xc0200000]}
    run: fmadd.fs u#1, u#1, u#1, ->t
    expect: {t: [0x40700000]}
- rule: A queue entry that is not there faults before any effect
  breaks: queue-source-available
  given: {t: [0x7f800001], u: [2]}
  expect: {fault: IllegalInstruction}
  cases:
  - name: t#2 as source 1
    run: fmadd.fs t#2, t#1, t#1, ->t
  - name: u#2 as source 2
    run: fmadd.fs t#1, u#2, t#1, ->t
  - name: t#2 as source 3
    run: fmadd.fs t#1, t#1, t#2, ->t
