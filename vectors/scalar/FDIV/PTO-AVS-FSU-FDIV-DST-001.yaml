id: PTO-AVS-FSU-FDIV-DST-001
summary: FDIV writes each kind of destination
instruction: FDIV
origin: avs fill, with the model's results
cases:
- rule: Codes 1 to 23 replace the whole of a GPR
  tags: [numeric-profile]
  given: {s0: 0xc0e00000, s1: 0xc0e00000}
  cases:
  - name: sp, a0, a2
    given: {sp: -1, a0: -1, a2: -1}
    run: fdiv.fs s0, s1, ->sp; fdiv.fs s0, s1, ->a0; fdiv.fs s0, s1, ->a2
    expect: {sp: 0x3f800000, a0: 0x3f800000, a2: 0x3f800000}
  - name: a6, s5, x3
    given: {a6: -1, s5: -1, x3: -1}
    run: fdiv.fs s0, s1, ->a6; fdiv.fs s0, s1, ->s5; fdiv.fs s0, s1, ->x3
    expect: {a6: 0x3f800000, s5: 0x3f800000, x3: 0x3f800000}
- rule: Code 31 pushes T and 30 pushes U, and all else stays
  tags: [numeric-profile]
  given: {s0: 0xc0e00000, s1: 0xc0e00000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: a full t
    run: fdiv.fs s0, s1, ->t
    expect: {t: [0x3f800000, 24, 25, 26]}
  - name: a full u
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: fdiv.fs s0, s1, ->u
    expect: {u: [0x3f800000, 28, 29, 30]}
- rule: Codes 0 and 24 to 29 drop the result, but not the flags
  tags: [numeric-profile]
  cases:
  - name: every one
    given: {s0: 0xc0e00000, s1: 0xc0e00000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fdiv.fs s0, s1, ->zero
      fdiv.fs s0, s1, ->discard24
      fdiv.fs s0, s1, ->discard25
      fdiv.fs s0, s1, ->discard26
      fdiv.fs s0, s1, ->discard27
      fdiv.fs s0, s1, ->discard28
      fdiv.fs s0, s1, ->discard29
    expect: {}
  - name: flags with zero
    given: {s0: 0x3f800000, s1: 0xff800001}
    run: fdiv.fs s0, s1, ->zero
    expect: {flags: invalid}
  - name: flags with discard25
    given: {s0: 0x3f800000, s1: 0xff800001}
    run: fdiv.fs s0, s1, ->discard25
    expect: {flags: invalid}
