id: PTO-AVS-AGU-LHUI-ALIAS-001
summary: LHUI takes its operands from any register or queue, even one that it writes
instruction: LHUI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x800], u: [28, 29, 30, 31], memory: {0x818: b5b2}}
    run: lhui [t#4, 12], ->u
    expect: {u: [0xb2b5, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x904], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8e6: 7965}}
    run: lhui [u#4, -15], ->t
    expect: {t: [0x6579, 24, 25, 26]}
  - name: U to U
    given: {u: [0x70e], memory: {0x718: 1dc8}}
    run: lhui [u#1, 5], ->u
    expect: {u: [0xc81d, 0x70e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x752, memory: {0x742: ad8a}}
    run: lhui [x3, -8], ->x3
    expect: {x3: 0x8aad}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x82c: 352c}}
    run: lhui [zero, 0x416], ->a0
    expect: {a0: 0x2c35}
  - name: RegDst is zero
    given: {a0: 0x680, memory: {0x674: 53d7}}
    run: lhui [a0, -6], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x77a, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x766: 5703}}
    run: |
      lhui [a0, -10], ->discard27
      lhui [a0, -10], ->discard25
      lhui [a0, -10], ->discard29
      lhui [a0, -10], ->discard26
      lhui [a0, -10], ->discard24
      lhui [a0, -10], ->discard28
    expect: {}
