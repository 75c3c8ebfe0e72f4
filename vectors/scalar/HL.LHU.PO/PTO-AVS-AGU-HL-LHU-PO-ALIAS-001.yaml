id: PTO-AVS-AGU-HL-LHU-PO-ALIAS-001
summary: HL.LHU.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LHU.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x638], u: [28, 29, 30, 4], memory: {0x638: d138}}
    run: hl.lhu.po [t#4, u#4], ->u, t
    expect: {t: [0x63c, 24, 25, 26], u: [0x38d1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -6], u: [28, 29, 30, 0xa10], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa10: 771a}}
    run: hl.lhu.po [u#4, t#4], ->t, u
    expect: {t: [0x1a77, 24, 25, 26], u: [0xa0a, 28, 29, 30]}
  - name: U to U
    given: {u: [0x92c, 1], memory: {0x92c: 8991}}
    run: hl.lhu.po [u#1, u#2], ->u, u
    expect: {u: [0x92d, 0x9189, 0x92c, 1]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -3, a1: -91, x3: 0x732, memory: {0x732: d799}}
    run: hl.lhu.po [x3, a0], ->x3, a1
    expect: {a1: 0x72f, x3: 0x99d7}
  - name: RegDst1 is SrcR
    given: {a0: 0x4f0, a1: -91, x3: 2, memory: {0x4f0: a55f}}
    run: hl.lhu.po [a0, x3], ->a1, x3
    expect: {a1: 0x5fa5, x3: 0x4f2}
  - name: RegDst1 is SrcL
    given: {a0: 2, a1: -91, x3: 0xa96, memory: {0xa96: 2fa3}}
    run: hl.lhu.po [x3, a0], ->a1, x3
    expect: {a1: 0xa32f, x3: 0xa98}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x448, memory: {0x448: 4b0c}}
    run: hl.lhu.po [x3, x3], ->a0, a1
    expect: {a0: 0xc4b, a1: 0x890}
  - name: both results to one register
    given: {a0: 0x5fa, a1: -10, x3: -91, memory: {0x5fa: 8de6}}
    run: hl.lhu.po [a0, a1], ->x3, x3
    expect: {x3: 0x5f0}
  - name: both results to one queue
    given: {a0: 0x9aa, a1: -3, memory: {0x9aa: d1e3}}
    run: hl.lhu.po [a0, a1], ->t, t
    expect: {t: [0x9a7, 0xe3d1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x966, a1: -91, a2: -91, memory: {0x966: e152}}
    run: hl.lhu.po [a0, zero], ->a1, a2
    expect: {a1: 0x52e1, a2: 0x966}
  - name: RegDst0 is zero
    given: {a0: 0xac0, a1: 11, a2: -91, memory: {0xac0: b940}}
    run: hl.lhu.po [a0, a1], ->zero, a2
    expect: {a2: 0xacb}
  - name: RegDst1 is zero
    given: {a0: 0xa94, a1: -6, a2: -91, memory: {0xa94: 6f8e}}
    run: hl.lhu.po [a0, a1], ->a2, zero
    expect: {a2: 0x8e6f}
  - name: discard codes
    given: {a0: 0xaca, a1: -1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xaca: abe9}}
    run: |
      hl.lhu.po [a0, a1], ->discard24, discard25
      hl.lhu.po [a0, a1], ->discard27, discard26
      hl.lhu.po [a0, a1], ->discard29, discard28
    expect: {}
