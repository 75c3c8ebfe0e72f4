id: PTO-AVS-AGU-HL-SBI-PR-ALIAS-001
summary: HL.SBI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SBI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9efda989f4d5f04d], u: [28, 29, 30, 0xa2c], memory: {0xa31: 6d}}
    run: hl.sbi.pr t#4, [u#4, 5], ->u
    expect: {u: [0xa31, 28, 29, 30], memory: {0xa31: 4d}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x7ef], u: [28, 29, 30, 0x59462614545f0bed], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7f8: 2d}}
    run: hl.sbi.pr u#4, [t#4, 9], ->t
    expect: {t: [0x7f8, 24, 25, 26], memory: {0x7f8: ed}}
  - name: U to U
    given: {u: [0xc9654388cb6d333e, 0x68d], memory: {0x696: 59}}
    run: hl.sbi.pr u#1, [u#2, 9], ->u
    expect: {u: [0x696, 0xc9654388cb6d333e, 0x68d], memory: {0x696: 3e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x718, x3: 0x1414511158749301, memory: {0x71c: b1}}
    run: hl.sbi.pr x3, [a0, 4], ->x3
    expect: {x3: 0x71c, memory: {0x71c: 01}}
  - name: RegDst is SrcR
    given: {a0: 0x775416dabfadb270, x3: 0x511, memory: {0x51f: f3}}
    run: hl.sbi.pr a0, [x3, 14], ->x3
    expect: {x3: 0x51f, memory: {0x51f: 70}}
  - name: one register in every source
    given: {a0: -91, x3: 0x8a0, memory: {0x897: 85}}
    run: hl.sbi.pr x3, [x3, -9], ->a0
    expect: {a0: 0x897, memory: {0x897: a0}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x57e, a1: -91, memory: {0x578: cf}}
    run: hl.sbi.pr zero, [a0, -6], ->a1
    expect: {a1: 0x578, memory: {0x578: 00}}
  - name: SrcR is zero
    given: {a0: 0x3c1e6f0a6e29ab21, a1: -91, memory: {0x4ef: df}}
    run: hl.sbi.pr a0, [zero, 0x4ef], ->a1
    expect: {a1: 0x4ef, memory: {0x4ef: 21}}
  - name: RegDst is zero
    given: {a0: 0x9b635d7562fb92df, a1: 0x963, memory: {0x955: db}}
    run: hl.sbi.pr a0, [a1, -14], ->zero
    expect: {memory: {0x955: df}}
  - name: discard codes
    given: {a0: 0x7d33df1cecbc3bec, a1: 0x636, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x62d: 5f}}
    run: |
      hl.sbi.pr a0, [a1, -9], ->discard25
      hl.sbi.pr a0, [a1, -9], ->discard29
      hl.sbi.pr a0, [a1, -9], ->discard26
      hl.sbi.pr a0, [a1, -9], ->discard27
      hl.sbi.pr a0, [a1, -9], ->discard24
      hl.sbi.pr a0, [a1, -9], ->discard28
    expect: {memory: {0x62d: ec}}
