id: PTO-AVS-AGU-HL-PRF-A-ALIAS-001
summary: HL.PRF.A accepts any register or queue
instruction: HL.PRF.A
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x7806f0d28537cd61], u: [28, 29, 30, 0xa0d990a2cc404089]}
    run: hl.prf.a.l3 [t#4, u#4.uw<<12], ->u
    expect: {u: [0x7806fd9689405d61, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x38447cc535fb6014], u: [28, 29, 30, 0x952c782728e53442], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.prf.a.l2 [u#4, t#4.uw<<17], ->t
    expect: {t: [0x952ce41de90d3442, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4c021b084c29ee33, 0x5dcbf621f56dc957]}
    run: hl.prf.a.l3 [u#1, u#2<<20], ->u
    expect: {u: [0xae2171e4e199ee33, 0x4c021b084c29ee33, 0x5dcbf621f56dc957]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x509fe6bb27b705b6, x3: 0x7fb1e96534dd0965}
    run: hl.prf.a.l2 [x3, a0.uw<<2], ->x3
    expect: {x3: 0x7fb1e965d3b9203d}
  - name: RegDst is SrcR
    given: {a0: 0xcff0ad72bbaf0840, x3: 0x92afee438607cd95}
    run: hl.prf.a.l3 [a0, x3<<17], ->x3
    expect: {x3: 0xac77b98256d90840}
  - name: one register in every source
    given: {a0: -91, x3: 0xaac11baecdf7b9b3}
    run: hl.prf.a.l3 [x3, x3.sw<<28], ->a0
    expect: {a0: 0xa7a09749fdf7b9b3}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x20d8cfa851ebad2b, a1: -91}
    run: hl.prf.a.l3 [zero, a0.uw<<18], ->a1
    expect: {a1: 0x147aeb4ac0000}
  - name: SrcR is zero
    given: {a0: 0x530139282e253f1a, a1: -91}
    run: hl.prf.a.l2 [a0, zero.neg<<26], ->a1
    expect: {a1: 0x530139282e253f1a}
  - name: RegDst is zero
    given: {a0: 0x4bca9f5d844144a, a1: 0xb4079b0e4aadd70}
    run: hl.prf.a.l3 [a0, a1<<22], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x268154a550a7be11, a1: 0xdd928950904a7e51, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.prf.a.l2 [a0, a1.uw<<6], ->discard24
      hl.prf.a.l2 [a0, a1.uw<<6], ->discard28
      hl.prf.a.l2 [a0, a1.uw<<6], ->discard25
      hl.prf.a.l2 [a0, a1.uw<<6], ->discard26
      hl.prf.a.l2 [a0, a1.uw<<6], ->discard29
      hl.prf.a.l2 [a0, a1.uw<<6], ->discard27
    expect: {}
