id: PTO-AVS-AGU-HL-PRFI-UA-ALIAS-001
summary: HL.PRFI.UA accepts any register or queue
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6c752318f7495f0d], u: [28, 29, 30, 31]}
    run: hl.prfi.ua.l3 [t#4, -0xc2e8], ->u
    expect: {u: [0x6c752318f7489c25, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xbeaa1a7312cc6e5f], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.prfi.ua.l2 [u#4, -0x2c1e], ->t
    expect: {t: [0xbeaa1a7312cc4241, 24, 25, 26]}
  - name: U to U
    given: {u: [0xcaff1b9e59ed6cf]}
    run: hl.prfi.ua.l2 [u#1, 0x63b8], ->u
    expect: {u: [0xcaff1b9e59f3a87, 0xcaff1b9e59ed6cf]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x8aea0dc29ee3c2e5}
    run: hl.prfi.ua.l2 [x3, -0x283d], ->x3
    expect: {x3: 0x8aea0dc29ee39aa8}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.prfi.ua.l1 [zero, -0x3fc5], ->a0
    expect: {a0: 0xffffffffffffc03b}
  - name: RegDst is zero
    given: {a0: 0x3cc750a1134dcc81}
    run: hl.prfi.ua.l2 [a0, -0xf585], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xb12e69c5381b216a, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.prfi.ua.l2 [a0, 0xc658], ->discard25
      hl.prfi.ua.l2 [a0, 0xc658], ->discard29
      hl.prfi.ua.l2 [a0, 0xc658], ->discard26
      hl.prfi.ua.l2 [a0, 0xc658], ->discard28
      hl.prfi.ua.l2 [a0, 0xc658], ->discard24
      hl.prfi.ua.l2 [a0, 0xc658], ->discard27
    expect: {}
