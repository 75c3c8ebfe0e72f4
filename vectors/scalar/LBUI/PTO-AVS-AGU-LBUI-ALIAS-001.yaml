id: PTO-AVS-AGU-LBUI-ALIAS-001
summary: LBUI takes its operands from any register or queue, even one that it writes
instruction: LBUI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa6c], u: [28, 29, 30, 31], memory: {0xa5f: c9}}
    run: lbui [t#4, -13], ->u
    expect: {u: [0xc9, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x858], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x865: e3}}
    run: lbui [u#4, 13], ->t
    expect: {t: [0xe3, 24, 25, 26]}
  - name: U to U
    given: {u: [0x634], memory: {0x637: 0d}}
    run: lbui [u#1, 3], ->u
    expect: {u: [13, 0x634]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xa79, memory: {0xa7f: ff}}
    run: lbui [x3, 6], ->x3
    expect: {x3: 0xff}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x4c1: 41}}
    run: lbui [zero, 0x4c1], ->a0
    expect: {a0: 65}
  - name: RegDst is zero
    given: {a0: 0x70b, memory: {0x705: 29}}
    run: lbui [a0, -6], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x85e, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x85a: 59}}
    run: |
      lbui [a0, -4], ->discard29
      lbui [a0, -4], ->discard26
      lbui [a0, -4], ->discard25
      lbui [a0, -4], ->discard28
      lbui [a0, -4], ->discard24
      lbui [a0, -4], ->discard27
    expect: {}
