id: PTO-AVS-AGU-HL-SB-PR-ALIAS-001
summary: HL.SB.PR takes its operands from any register or queue, even one that it writes
instruction: HL.SB.PR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x5a9b8789bf8e2fb5, 25, 26, 1], u: [28, 29, 0xab7, 31], memory: {0xab8: 51}}
    run: hl.sb.pr t#1, [u#3, t#4], ->u
    expect: {u: [0xab8, 28, 29, 0xab7], memory: {0xab8: b5}}
  - name: U to T
    given: {t: [24, 25, 26, 0xa70], u: [-12, 0xd7d2c1e6568452d4, 30, 31], memory: {0xa64: 89}}
    run: hl.sb.pr u#2, [t#4, u#1], ->t
    expect: {t: [0xa64, 24, 25, 26], memory: {0xa64: d4}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x700, a1: 2, s0: 0xe825f6887caef558, memory: {0x702: 65}}
    run: hl.sb.pr s0, [a0, a1], ->s0
    expect: {s0: 0x702, memory: {0x702: 58}}
  - name: RegDst is SrcL
    given: {a0: 0xaaa8dad2eb5193a2, a1: -5, s0: 0x973, memory: {0x96e: 97}}
    run: hl.sb.pr a0, [s0, a1], ->s0
    expect: {s0: 0x96e, memory: {0x96e: a2}}
  - name: RegDst is SrcR
    given: {a0: 0x2873021fab76b165, a1: 0x9ea, s0: 5, memory: {0x9ef: 61}}
    run: hl.sb.pr a0, [a1, s0], ->s0
    expect: {s0: 0x9ef, memory: {0x9ef: 65}}
  - name: one register in every source
    given: {a0: -91, s0: 0x430, memory: {0x860: 4d}}
    run: hl.sb.pr s0, [s0, s0], ->a0
    expect: {a0: 0x860, memory: {0x860: 30}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x678, a1: 7, a2: -91, memory: {0x67f: 79}}
    run: hl.sb.pr zero, [a0, a1], ->a2
    expect: {a2: 0x67f, memory: {0x67f: 00}}
  - name: SrcL is zero
    given: {a0: 0x847fc84dccff9f7f, a1: 0x676, a2: -91, memory: {0x676: 7f}}
    run: hl.sb.pr a0, [zero, a1], ->a2
    expect: {a2: 0x676}
  - name: SrcR is zero
    given: {a0: 0x7becedf7cda50c3f, a1: 0x4f4, a2: -91, memory: {0x4f4: 21}}
    run: hl.sb.pr a0, [a1, zero], ->a2
    expect: {a2: 0x4f4, memory: {0x4f4: 3f}}
  - name: RegDst is zero
    given: {a0: 0xeabed3fabddd88b, a1: 0x963, a2: 7, memory: {0x96a: e5}}
    run: hl.sb.pr a0, [a1, a2], ->zero
    expect: {memory: {0x96a: 8b}}
  - name: RegDst discards
    given: {a0: 0xbcdc2a3ac343681d, a1: 0x767, a2: 14, memory: {0x775: 39}}
    run: hl.sb.pr a0, [a1, a2], ->discard29
    expect: {memory: {0x775: 1d}}
