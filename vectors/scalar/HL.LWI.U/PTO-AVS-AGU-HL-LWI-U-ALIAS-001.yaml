id: PTO-AVS-AGU-HL-LWI-U-ALIAS-001
summary: HL.LWI.U takes its operands from any register or queue, even one that it writes
instruction: HL.LWI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6d2], u: [28, 29, 30, 31], memory: {0x6c8: 5b91732e}}
    run: hl.lwi.u [t#4, -10], ->u
    expect: {u: [0x2e73915b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x629], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x624: bb9c9946}}
    run: hl.lwi.u [u#4, -5], ->t
    expect: {t: [0x46999cbb, 24, 25, 26]}
  - name: U to U
    given: {u: [0x6a5], memory: {0x698: eb677506}}
    run: hl.lwi.u [u#1, -13], ->u
    expect: {u: [0x67567eb, 0x6a5]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x5db, memory: {0x5d4: f53a841e}}
    run: hl.lwi.u [x3, -7], ->x3
    expect: {x3: 0x1e843af5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x6e4: afce52b1}}
    run: hl.lwi.u [zero, 0x6e4], ->a0
    expect: {a0: 0xffffffffb152ceaf}
  - name: RegDst is zero
    given: {a0: 0xa45, memory: {0xa50: 45034b7a}}
    run: hl.lwi.u [a0, 11], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x639, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x644: c7119034}}
    run: |
      hl.lwi.u [a0, 11], ->discard27
      hl.lwi.u [a0, 11], ->discard28
      hl.lwi.u [a0, 11], ->discard24
      hl.lwi.u [a0, 11], ->discard25
      hl.lwi.u [a0, 11], ->discard26
      hl.lwi.u [a0, 11], ->discard29
    expect: {}
