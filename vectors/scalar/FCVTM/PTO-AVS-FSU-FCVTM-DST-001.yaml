id: PTO-AVS-FSU-FCVTM-DST-001
summary: FCVTM writes each kind of destination
instruction: FCVTM
origin: avs fill, with the model's results
cases:
- rule: Codes 1 to 23 replace the whole of a GPR
  tags: [numeric-profile]
  given: {s0: 0xff800000}
  cases:
  - name: sp, a0, a2
    given: {sp: -1, a0: -1, a2: -1}
    run: fcvtm.fs2sw s0, ->sp; fcvtm.fs2sw s0, ->a0; fcvtm.fs2sw s0, ->a2
    expect:
    - {sp: 0xffffffff80000000 ignoring 0x7fffffff, a0: 0xffffffff80000000 ignoring 0x7fffffff, a2: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {sp: 0xffffffff80000000 ignoring 0x7fffffff, a0: 0xffffffff80000000 ignoring 0x7fffffff, a2: 0x0 ignoring 0x7fffffff, flags: invalid}
    - {sp: 0xffffffff80000000 ignoring 0x7fffffff, a0: 0x0 ignoring 0x7fffffff, a2: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {sp: 0xffffffff80000000 ignoring 0x7fffffff, a0: 0x0 ignoring 0x7fffffff, a2: 0x0 ignoring 0x7fffffff, flags: invalid}
    - {sp: 0x0 ignoring 0x7fffffff, a0: 0xffffffff80000000 ignoring 0x7fffffff, a2: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {sp: 0x0 ignoring 0x7fffffff, a0: 0xffffffff80000000 ignoring 0x7fffffff, a2: 0x0 ignoring 0x7fffffff, flags: invalid}
    - {sp: 0x0 ignoring 0x7fffffff, a0: 0x0 ignoring 0x7fffffff, a2: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {sp: 0x0 ignoring 0x7fffffff, a0: 0x0 ignoring 0x7fffffff, a2: 0x0 ignoring 0x7fffffff, flags: invalid}
  - name: a6, s5, x3
    given: {a6: -1, s5: -1, x3: -1}
    run: fcvtm.fs2sw s0, ->a6; fcvtm.fs2sw s0, ->s5; fcvtm.fs2sw s0, ->x3
    expect:
    - {a6: 0xffffffff80000000 ignoring 0x7fffffff, s5: 0xffffffff80000000 ignoring 0x7fffffff, x3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {a6: 0xffffffff80000000 ignoring 0x7fffffff, s5: 0xffffffff80000000 ignoring 0x7fffffff, x3: 0x0 ignoring 0x7fffffff, flags: invalid}
    - {a6: 0xffffffff80000000 ignoring 0x7fffffff, s5: 0x0 ignoring 0x7fffffff, x3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {a6: 0xffffffff80000000 ignoring 0x7fffffff, s5: 0x0 ignoring 0x7fffffff, x3: 0x0 ignoring 0x7fffffff, flags: invalid}
    - {a6: 0x0 ignoring 0x7fffffff, s5: 0xffffffff80000000 ignoring 0x7fffffff, x3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {a6: 0x0 ignoring 0x7fffffff, s5: 0xffffffff80000000 ignoring 0x7fffffff, x3: 0x0 ignoring 0x7fffffff, flags: invalid}
    - {a6: 0x0 ignoring 0x7fffffff, s5: 0x0 ignoring 0x7fffffff, x3: 0xffffffff80000000 ignoring 0x7fffffff, flags: invalid}
    - {a6: 0x0 ignoring 0x7fffffff, s5: 0x0 ignoring 0x7fffffff, x3: 0x0 ignoring 0x7fffffff, flags: invalid}
- rule: Code 31 pushes T and 30 pushes U, and all else stays
  tags: [numeric-profile]
  given: {s0: 0xff800000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: a full t
    run: fcvtm.fs2sw s0, ->t
    expect:
    - {t: [0xffffffff80000000 ignoring 0x7fffffff, 24, 25, 26], flags: invalid}
    - {t: [0x0 ignoring 0x7fffffff, 24, 25, 26], flags: invalid}
  - name: a full u
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: fcvtm.fs2sw s0, ->u
    expect:
    - {u: [0xffffffff80000000 ignoring 0x7fffffff, 28, 29, 30]}
    - {u: [0x0 ignoring 0x7fffffff, 28, 29, 30]}
- rule: Codes 0 and 24 to 29 drop the result, but not the flags
  tags: [numeric-profile]
  expect: {flags: invalid}
  cases:
  - name: every one
    given: {s0: 0xff800000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fcvtm.fs2sw s0, ->zero
      fcvtm.fs2sw s0, ->discard24
      fcvtm.fs2sw s0, ->discard25
      fcvtm.fs2sw s0, ->discard26
      fcvtm.fs2sw s0, ->discard27
      fcvtm.fs2sw s0, ->discard28
      fcvtm.fs2sw s0, ->discard29
  - name: flags with zero
    given: {s0: 0x7fc00001}
    run: fcvtm.fs2uw s0, ->zero
  - name: flags with discard26
    given: {s0: 0x7fc00001}
    run: fcvtm.fs2uw s0, ->discard26
