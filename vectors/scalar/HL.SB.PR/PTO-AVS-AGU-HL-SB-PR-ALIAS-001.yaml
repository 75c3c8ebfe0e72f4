id: PTO-AVS-AGU-HL-SB-PR-ALIAS-001
summary: HL.SB.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SB.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, -13, 0xb6de1718c0a93643], u: [28, 29, 30, 0xab6], memory: {0xaa9: 33}}
    run: hl.sb.pr t#4, [u#4, t#3], ->u
    expect: {u: [0xaa9, 28, 29, 30], memory: {0xaa9: 43}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x66b], u: [28, 29, -6, 0xc497b19816f21c98], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x665: d5}}
    run: hl.sb.pr u#4, [t#4, u#3], ->t
    expect: {t: [0x665, 24, 25, 26], memory: {0x665: 98}}
  - name: U to U
    given: {u: [0xecf467cc58497aec, 0x6e7, 13], memory: {0x6f4: af}}
    run: hl.sb.pr u#1, [u#2, u#3], ->u
    expect: {u: [0x6f4, 0xecf467cc58497aec, 0x6e7, 13], memory: {0x6f4: ec}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0xa66, a1: 2, x3: 0xe825f6887caef558, memory: {0xa68: 65}}
    run: hl.sb.pr x3, [a0, a1], ->x3
    expect: {x3: 0xa68, memory: {0xa68: 58}}
  - name: RegDst is SrcL
    given: {a0: 0xaaa8dad2eb5193a2, a1: -5, x3: 0x973, memory: {0x96e: 97}}
    run: hl.sb.pr a0, [x3, a1], ->x3
    expect: {x3: 0x96e, memory: {0x96e: a2}}
  - name: RegDst is SrcR
    given: {a0: 0x2873021fab76b165, a1: 0x9ea, x3: 5, memory: {0x9ef: 61}}
    run: hl.sb.pr a0, [a1, x3], ->x3
    expect: {x3: 0x9ef, memory: {0x9ef: 65}}
  - name: one register in every source
    given: {a0: -91, x3: 0x430, memory: {0x860: 4d}}
    run: hl.sb.pr x3, [x3, x3], ->a0
    expect: {a0: 0x860, memory: {0x860: 30}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x9a1, a1: 15, a2: -91, memory: {0x9b0: c3}}
    run: hl.sb.pr zero, [a0, a1], ->a2
    expect: {a2: 0x9b0, memory: {0x9b0: 00}}
  - name: SrcL is zero
    given: {a0: 0x46db71dedc3c93ae, a1: 0x97d, a2: -91, memory: {0x97d: 7f}}
    run: hl.sb.pr a0, [zero, a1], ->a2
    expect: {a2: 0x97d, memory: {0x97d: ae}}
  - name: SrcR is zero
    given: {a0: 0xe19647130a61e92d, a1: 0x925, a2: -91, memory: {0x925: 3f}}
    run: hl.sb.pr a0, [a1, zero], ->a2
    expect: {a2: 0x925, memory: {0x925: 2d}}
  - name: RegDst is zero
    given: {a0: 0xeabed3fabddd88b, a1: 0x963, a2: 7, memory: {0x96a: e5}}
    run: hl.sb.pr a0, [a1, a2], ->zero
    expect: {memory: {0x96a: 8b}}
  - name: discard codes
    given: {a0: 0xafcaa15cb73dd6ad, a1: 0x8a9, a2: -9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8a0: 23}}
    run: |
      hl.sb.pr a0, [a1, a2], ->discard27
      hl.sb.pr a0, [a1, a2], ->discard28
      hl.sb.pr a0, [a1, a2], ->discard29
      hl.sb.pr a0, [a1, a2], ->discard26
      hl.sb.pr a0, [a1, a2], ->discard24
      hl.sb.pr a0, [a1, a2], ->discard25
    expect: {memory: {0x8a0: ad}}
