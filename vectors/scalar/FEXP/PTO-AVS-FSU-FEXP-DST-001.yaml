id: PTO-AVS-FSU-FEXP-DST-001
summary: FEXP writes each kind of destination
instruction: FEXP
origin: avs fill, with the model's results
cases:
- rule: Codes 1 to 23 replace the whole of a GPR
  tags: [numeric-profile]
  given: {s0: 0xff800000}
  cases:
  - name: sp, a0, a2
    given: {sp: -1, a0: -1, a2: -1}
    run: fexp.fs s0, ->sp; fexp.fs s0, ->a0; fexp.fs s0, ->a2
    expect: {sp: 0, a0: 0, a2: 0}
  - name: a6, s5, x3
    given: {a6: -1, s5: -1, x3: -1}
    run: fexp.fs s0, ->a6; fexp.fs s0, ->s5; fexp.fs s0, ->x3
    expect: {a6: 0, s5: 0, x3: 0}
- rule: Code 31 pushes T and 30 pushes U, and all else stays
  tags: [numeric-profile]
  given: {s0: 0xff800000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: a full t
    run: fexp.fs s0, ->t
    expect: {t: [0, 24, 25, 26]}
  - name: a full u
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: fexp.fs s0, ->u
    expect: {u: [0, 28, 29, 30]}
- rule: Codes 0 and 24 to 29 drop the result, but not the flags
  tags: [numeric-profile]
  cases:
  - name: every one
    given: {s0: 0xff800000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fexp.fs s0, ->zero
      fexp.fs s0, ->discard24
      fexp.fs s0, ->discard25
      fexp.fs s0, ->discard26
      fexp.fs s0, ->discard27
      fexp.fs s0, ->discard28
      fexp.fs s0, ->discard29
    expect: {}
  - name: flags with zero
    given: {s0: 0x4086300000000000}
    run: fexp.fd s0, ->zero
    expect: {flags: overflow inexact}
  - name: flags with discard24
    given: {s0: 0x4086300000000000}
    run: fexp.fd s0, ->discard24
    expect: {flags: overflow inexact}
