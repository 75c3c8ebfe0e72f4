id: PTO-AVS-FSU-FNE-DST-001
summary: FNE writes each kind of destination
instruction: FNE
origin: avs fill, with the model's results
cases:
- rule: Codes 1 to 23 replace the whole of a GPR
  given: {s0: 0x41400000, s1: 0x3fc00000}
  cases:
  - name: sp, a0, a2
    given: {sp: -1, a0: -1, a2: -1}
    run: fne.fs s0, s1, ->sp; fne.fs s0, s1, ->a0; fne.fs s0, s1, ->a2
    expect: {sp: 1, a0: 1, a2: 1}
  - name: a6, s5, x3
    given: {a6: -1, s5: -1, x3: -1}
    run: fne.fs s0, s1, ->a6; fne.fs s0, s1, ->s5; fne.fs s0, s1, ->x3
    expect: {a6: 1, s5: 1, x3: 1}
- rule: Code 31 pushes T and 30 pushes U, and all else stays
  given: {s0: 0x41400000, s1: 0x3fc00000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: a full t
    run: fne.fs s0, s1, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: a full u
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: fne.fs s0, s1, ->u
    expect: {u: [1, 28, 29, 30]}
- rule: Codes 0 and 24 to 29 drop the result, but not the flags
  cases:
  - name: every one
    given: {s0: 0x41400000, s1: 0x3fc00000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fne.fs s0, s1, ->zero
      fne.fs s0, s1, ->discard24
      fne.fs s0, s1, ->discard25
      fne.fs s0, s1, ->discard26
      fne.fs s0, s1, ->discard27
      fne.fs s0, s1, ->discard28
      fne.fs s0, s1, ->discard29
    expect: {}
  - name: flags with zero
    given: {s0: 0x3f800000, s1: 0xff800001}
    run: fne.fs s0, s1, ->zero
    expect: {flags: invalid}
  - name: flags with discard28
    given: {s0: 0x3f800000, s1: 0xff800001}
    run: fne.fs s0, s1, ->discard28
    expect: {flags: invalid}
