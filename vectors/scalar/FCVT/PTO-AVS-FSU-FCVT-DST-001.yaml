id: PTO-AVS-FSU-FCVT-DST-001
summary: FCVT writes each kind of destination
instruction: FCVT
origin: avs fill, with the model's results
cases:
- rule: Codes 1 to 23 replace the whole of a GPR
  tags: [numeric-profile]
  given: {s0: 0x3fc00000}
  cases:
  - name: sp, a0, a2
    given: {sp: -1, a0: -1, a2: -1}
    run: fcvt.fs2fd s0, ->sp; fcvt.fs2fd s0, ->a0; fcvt.fs2fd s0, ->a2
    expect: {sp: 0x3ff8000000000000, a0: 0x3ff8000000000000, a2: 0x3ff8000000000000}
  - name: a6, s5, x3
    given: {a6: -1, s5: -1, x3: -1}
    run: fcvt.fs2fd s0, ->a6; fcvt.fs2fd s0, ->s5; fcvt.fs2fd s0, ->x3
    expect: {a6: 0x3ff8000000000000, s5: 0x3ff8000000000000, x3: 0x3ff8000000000000}
- rule: Code 31 pushes T and 30 pushes U, and all else stays
  tags: [numeric-profile]
  given: {s0: 0x3fc00000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: a full t
    run: fcvt.fs2fd s0, ->t
    expect: {t: [0x3ff8000000000000, 24, 25, 26]}
  - name: a full u
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: fcvt.fs2fd s0, ->u
    expect: {u: [0x3ff8000000000000, 28, 29, 30]}
- rule: Codes 0 and 24 to 29 drop the result, but not the flags
  tags: [numeric-profile]
  cases:
  - name: every one
    given: {s0: 0x3fc00000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fcvt.fs2fd s0, ->zero
      fcvt.fs2fd s0, ->discard24
      fcvt.fs2fd s0, ->discard25
      fcvt.fs2fd s0, ->discard26
      fcvt.fs2fd s0, ->discard27
      fcvt.fs2fd s0, ->discard28
      fcvt.fs2fd s0, ->discard29
    expect: {}
  - name: flags with zero
    given: {s0: 0x7f800001}
    run: fcvt.fs2fs s0, ->zero
    expect: {flags: invalid}
  - name: flags with discard29
    given: {s0: 0x7f800001}
    run: fcvt.fs2fs s0, ->discard29
    expect: {flags: invalid}
