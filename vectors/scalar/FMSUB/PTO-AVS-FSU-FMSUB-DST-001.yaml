id: PTO-AVS-FSU-FMSUB-DST-001
summary: FMSUB writes each kind of destination
instruction: FMSUB
origin: avs fill, with the model's results
cases:
- rule: Codes 1 to 23 replace the whole of a GPR
  tags: [numeric-profile]
  given: {s0: 0xc0e00000, s1: 0x40400000, s2: 0xc0400000}
  cases:
  - name: sp, a0, a2
    given: {sp: -1, a0: -1, a2: -1}
    run: fmsub.fs s0, s1, s2, ->sp; fmsub.fs s0, s1, s2, ->a0; fmsub.fs s0, s1, s2, ->a2
    expect: {sp: 0xc1900000, a0: 0xc1900000, a2: 0xc1900000}
  - name: a6, s5, x3
    given: {a6: -1, s5: -1, x3: -1}
    run: fmsub.fs s0, s1, s2, ->a6; fmsub.fs s0, s1, s2, ->s5; fmsub.fs s0, s1, s2, ->x3
    expect: {a6: 0xc1900000, s5: 0xc1900000, x3: 0xc1900000}
- rule: Code 31 pushes T and 30 pushes U, and all else stays
  tags: [numeric-profile]
  given: {s0: 0xc0e00000, s1: 0x40400000, s2: 0xc0400000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: a full t
    run: fmsub.fs s0, s1, s2, ->t
    expect: {t: [0xc1900000, 24, 25, 26]}
  - name: a full u
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: fmsub.fs s0, s1, s2, ->u
    expect: {u: [0xc1900000, 28, 29, 30]}
- rule: Codes 0 and 24 to 29 drop the result, but not the flags
  tags: [numeric-profile]
  cases:
  - name: every one
    given: {s0: 0xc0e00000, s1: 0x40400000, s2: 0xc0400000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fmsub.fs s0, s1, s2, ->zero
      fmsub.fs s0, s1, s2, ->discard24
      fmsub.fs s0, s1, s2, ->discard25
      fmsub.fs s0, s1, s2, ->discard26
      fmsub.fs s0, s1, s2, ->discard27
      fmsub.fs s0, s1, s2, ->discard28
      fmsub.fs s0, s1, s2, ->discard29
    expect: {}
  - name: flags with zero
    given: {s0: 0x3f800000, s1: 0x3f800000, s2: 0x7f800001}
    run: fmsub.fs s0, s1, s2, ->zero
    expect: {flags: invalid}
  - name: flags with discard24
    given: {s0: 0x3f800000, s1: 0x3f800000, s2: 0x7f800001}
    run: fmsub.fs s0, s1, s2, ->discard24
    expect: {flags: invalid}
