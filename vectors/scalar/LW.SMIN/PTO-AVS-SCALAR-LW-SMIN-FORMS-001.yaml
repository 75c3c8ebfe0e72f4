id: PTO-AVS-SCALAR-LW-SMIN-FORMS-001
summary: LW.SMIN takes its operands from any register or queue, with any hints
instruction: LW.SMIN
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4bc], u: [28, 29, 30, 0x4a67208d], memory: {0x4bc: f8b2116c}}
    run: lw.smin [t#4], u#4, ->u
    expect: {u: [0x6c11b2f8, 28, 29, 30], memory: {0x4bc: 8d20674a}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5f17fe84], u: [28, 29, 30, 0x524], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x524: de760b6d}}
    run: lw.smin.aq [u#4], t#4, ->t
    expect: {t: [0x6d0b76de, 24, 25, 26], memory: {0x524: 84fe175f}}
  - name: U to U
    given: {u: [0x8b4, 0x654ecaa3], memory: {0x8b4: 53b93368}}
    run: lw.smin.f [u#1], u#2, ->u
    expect: {u: [0x6833b953, 0x8b4, 0x654ecaa3], memory: {0x8b4: a3ca4e65}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x430aa241, x3: 0x4f0, memory: {0x4f0: 21d8fe64}}
    run: lw.smin [x3], a0, ->x3
    expect: {x3: 0x64fed821, memory: {0x4f0: 41a20a43}}
  - name: RegDst is SrcR
    given: {a0: 0x6d8, x3: 0x4c05e147, memory: {0x6d8: 20233564}}
    run: lw.smin.aqrl [a0], x3, ->x3
    expect: {x3: 0x64352320, memory: {0x6d8: 47e1054c}}
  - name: one register in every source
    given: {a0: -91, x3: 0x788, memory: {0x788: 03febc7c}}
    run: lw.smin.rlf [x3], x3, ->a0
    expect: {a0: 0x7cbcfe03, memory: {0x788: 88070000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x958, a1: -91, memory: {0x958: b5ebcc55}}
    run: lw.smin [a0], zero, ->a1
    expect: {a1: 0x55ccebb5, memory: {0x958: 00000000}}
  - name: RegDst is zero
    given: {a0: 0xa54, a1: 0x66c6835e, memory: {0xa54: c0eaf076}}
    run: lw.smin.rl [a0], a1, ->zero
    expect: {memory: {0xa54: 5e83c666}}
  - name: discard codes
    given: {a0: 0x538, a1: 0x52b920b6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x538: b0e5bc57}}
    run: |
      lw.smin.aq [a0], a1, ->discard24
      lw.smin.aq [a0], a1, ->discard27
      lw.smin.aq [a0], a1, ->discard29
      lw.smin.aq [a0], a1, ->discard26
      lw.smin.aq [a0], a1, ->discard28
      lw.smin.aq [a0], a1, ->discard25
    expect: {memory: {0x538: b620b952}}
