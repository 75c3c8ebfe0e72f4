id: PTO-AVS-FSU-FCVTZ-DST-001
summary: FCVTZ writes each kind of destination
instruction: FCVTZ
origin: avs fill, with the model's results
cases:
- rule: Codes 1 to 23 replace the whole of a GPR
  tags: [numeric-profile]
  given: {s0: 0xc0200000}
  cases:
  - name: sp, a0, a2
    given: {sp: -1, a0: -1, a2: -1}
    run: fcvtz.fs2sw s0, ->sp; fcvtz.fs2sw s0, ->a0; fcvtz.fs2sw s0, ->a2
    expect: {sp: -2, a0: -2, a2: -2, flags: inexact}
  - name: a6, s5, x3
    given: {a6: -1, s5: -1, x3: -1}
    run: fcvtz.fs2sw s0, ->a6; fcvtz.fs2sw s0, ->s5; fcvtz.fs2sw s0, ->x3
    expect: {a6: -2, s5: -2, x3: -2, flags: inexact}
- rule: Code 31 pushes T and 30 pushes U, and all else stays
  tags: [numeric-profile]
  given: {s0: 0xc0200000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: a full t
    run: fcvtz.fs2sw s0, ->t
    expect: {t: [-2, 24, 25, 26], flags: inexact}
  - name: a full u
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: fcvtz.fs2sw s0, ->u
    expect: {u: [-2, 28, 29, 30]}
- rule: Codes 0 and 24 to 29 drop the result, but not the flags
  tags: [numeric-profile]
  cases:
  - name: every one
    given: {s0: 0xc0200000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fcvtz.fs2sw s0, ->zero
      fcvtz.fs2sw s0, ->discard24
      fcvtz.fs2sw s0, ->discard25
      fcvtz.fs2sw s0, ->discard26
      fcvtz.fs2sw s0, ->discard27
      fcvtz.fs2sw s0, ->discard28
      fcvtz.fs2sw s0, ->discard29
    expect: {flags: inexact}
  - name: flags with zero
    given: {s0: 0x7fc00001}
    run: fcvtz.fs2uw s0, ->zero
    expect: {flags: invalid}
  - name: flags with discard24
    given: {s0: 0x7fc00001}
    run: fcvtz.fs2uw s0, ->discard24
    expect: {flags: invalid}
