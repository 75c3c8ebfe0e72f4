id: PTO-AVS-AGU-HL-LBU-PR-ALIAS-001
summary: HL.LBU.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LBU.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x830], u: [28, 29, 30, 13], memory: {0x83d: f7}}
    run: hl.lbu.pr [t#4, u#4], ->u, t
    expect: {t: [0x83d, 24, 25, 26], u: [0xf7, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -8], u: [28, 29, 30, 0x8f8], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8f0: 9d}}
    run: hl.lbu.pr [u#4, t#4], ->t, u
    expect: {t: [0x9d, 24, 25, 26], u: [0x8f0, 28, 29, 30]}
  - name: U to U
    given: {u: [0x684, -8], memory: {0x67c: 0b}}
    run: hl.lbu.pr [u#1, u#2], ->u, u
    expect: {u: [0x67c, 11, 0x684, -8]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -8, a1: -91, x3: 0x6e0, memory: {0x6d8: 51}}
    run: hl.lbu.pr [x3, a0], ->x3, a1
    expect: {a1: 0x6d8, x3: 81}
  - name: RegDst1 is SrcR
    given: {a0: 0x72f, a1: -91, x3: -3, memory: {0x72c: 73}}
    run: hl.lbu.pr [a0, x3], ->a1, x3
    expect: {a1: 115, x3: 0x72c}
  - name: RegDst1 is SrcL
    given: {a0: -8, a1: -91, x3: 0x66a, memory: {0x662: fb}}
    run: hl.lbu.pr [x3, a0], ->a1, x3
    expect: {a1: 0xfb, x3: 0x662}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x3e8, memory: {0x7d0: fa}}
    run: hl.lbu.pr [x3, x3], ->a0, a1
    expect: {a0: 0xfa, a1: 0x7d0}
  - name: both results to one register
    given: {a0: 0xae3, a1: 8, x3: -91, memory: {0xaeb: b7}}
    run: hl.lbu.pr [a0, a1], ->x3, x3
    expect: {x3: 0xaeb}
  - name: both results to one queue
    given: {a0: 0xaea, a1: -6, memory: {0xae4: c1}}
    run: hl.lbu.pr [a0, a1], ->t, t
    expect: {t: [0xae4, 0xc1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x775, a1: -91, a2: -91, memory: {0x775: 51}}
    run: hl.lbu.pr [zero, a0], ->a1, a2
    expect: {a1: 81, a2: 0x775}
  - name: SrcR is zero
    given: {a0: 0xaaa, a1: -91, a2: -91, memory: {0xaaa: 83}}
    run: hl.lbu.pr [a0, zero], ->a1, a2
    expect: {a1: 0x83, a2: 0xaaa}
  - name: RegDst0 is zero
    given: {a0: 0x98f, a1: 11, a2: -91, memory: {0x99a: 75}}
    run: hl.lbu.pr [a0, a1], ->zero, a2
    expect: {a2: 0x99a}
  - name: RegDst1 is zero
    given: {a0: 0x74a, a1: -1, a2: -91, memory: {0x749: b9}}
    run: hl.lbu.pr [a0, a1], ->a2, zero
    expect: {a2: 0xb9}
  - name: discard codes
    given: {a0: 0x8db, a1: -6, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8d5: 75}}
    run: |
      hl.lbu.pr [a0, a1], ->discard28, discard27
      hl.lbu.pr [a0, a1], ->discard29, discard25
      hl.lbu.pr [a0, a1], ->discard26, discard24
    expect: {}
