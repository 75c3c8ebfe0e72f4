id: PTO-AVS-FSU-FNMADD-DST-001
summary: FNMADD writes each kind of destination
instruction: FNMADD
origin: avs fill, with the model's results
cases:
- rule: Codes 1 to 23 replace the whole of a GPR
  tags: [numeric-profile]
  given: {s0: 0x3fc00000, s1: 0x40400000, s2: 0xc0200000}
  cases:
  - name: sp, a0, a2
    given: {sp: -1, a0: -1, a2: -1}
    run: fnmadd.fs s0, s1, s2, ->sp; fnmadd.fs s0, s1, s2, ->a0; fnmadd.fs s0, s1, s2, ->a2
    expect: {sp: 0xc0000000, a0: 0xc0000000, a2: 0xc0000000}
  - name: a6, s5, x3
    given: {a6: -1, s5: -1, x3: -1}
    run: fnmadd.fs s0, s1, s2, ->a6; fnmadd.fs s0, s1, s2, ->s5; fnmadd.fs s0, s1, s2, ->x3
    expect: {a6: 0xc0000000, s5: 0xc0000000, x3: 0xc0000000}
- rule: Code 31 pushes T and 30 pushes U, and all else stays
  tags: [numeric-profile]
  given: {s0: 0x3fc00000, s1: 0x40400000, s2: 0xc0200000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: a full t
    run: fnmadd.fs s0, s1, s2, ->t
    expect: {t: [0xc0000000, 24, 25, 26]}
  - name: a full u
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: fnmadd.fs s0, s1, s2, ->u
    expect: {u: [0xc0000000, 28, 29, 30]}
- rule: Codes 0 and 24 to 29 drop the result, but not the flags
  tags: [numeric-profile]
  cases:
  - name: every one
    given: {s0: 0x3fc00000, s1: 0x40400000, s2: 0xc0200000, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      fnmadd.fs s0, s1, s2, ->zero
      fnmadd.fs s0, s1, s2, ->discard24
      fnmadd.fs s0, s1, s2, ->discard25
      fnmadd.fs s0, s1, s2, ->discard26
      fnmadd.fs s0, s1, s2, ->discard27
      fnmadd.fs s0, s1, s2, ->discard28
      fnmadd.fs s0, s1, s2, ->discard29
    expect: {}
  - name: flags with zero
    given: {s0: 0x3f800000, s1: 0x3f800000, s2: 0xff800001}
    run: fnmadd.fs s0, s1, s2, ->zero
    expect: {flags: invalid}
  - name: flags with discard29
    given: {s0: 0x3f800000, s1: 0x3f800000, s2: 0xff800001}
    run: fnmadd.fs s0, s1, s2, ->discard29
    expect: {flags: invalid}
