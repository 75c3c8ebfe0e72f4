id: PTO-AVS-AGU-HL-LHU-PR-ALIAS-001
summary: HL.LHU.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LHU.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x81f], u: [28, 29, 30, 3], memory: {0x822: 0fca}}
    run: hl.lhu.pr [t#4, u#4], ->u, t
    expect: {t: [0x822, 24, 25, 26], u: [0xca0f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 8], u: [28, 29, 30, 0x86e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x876: e143}}
    run: hl.lhu.pr [u#4, t#4], ->t, u
    expect: {t: [0x43e1, 24, 25, 26], u: [0x876, 28, 29, 30]}
  - name: U to U
    given: {u: [0x70f, 9], memory: {0x718: 6556}}
    run: hl.lhu.pr [u#1, u#2], ->u, u
    expect: {u: [0x718, 0x5665, 0x70f, 9]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -7, a1: -91, x3: 0xaf7, memory: {0xaf0: f5ac}}
    run: hl.lhu.pr [x3, a0], ->x3, a1
    expect: {a1: 0xaf0, x3: 0xacf5}
  - name: RegDst1 is SrcR
    given: {a0: 0x75b, a1: -91, x3: -3, memory: {0x758: 15a9}}
    run: hl.lhu.pr [a0, x3], ->a1, x3
    expect: {a1: 0xa915, x3: 0x758}
  - name: RegDst1 is SrcL
    given: {a0: -11, a1: -91, x3: 0x517, memory: {0x50c: df49}}
    run: hl.lhu.pr [x3, a0], ->a1, x3
    expect: {a1: 0x49df, x3: 0x50c}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x298, memory: {0x530: 21b0}}
    run: hl.lhu.pr [x3, x3], ->a0, a1
    expect: {a0: 0xb021, a1: 0x530}
  - name: both results to one register
    given: {a0: 0xaaf, a1: 15, x3: -91, memory: {0xabe: 21d7}}
    run: hl.lhu.pr [a0, a1], ->x3, x3
    expect: {x3: 0xabe}
  - name: both results to one queue
    given: {a0: 0x954, a1: 14, memory: {0x962: d1e6}}
    run: hl.lhu.pr [a0, a1], ->t, t
    expect: {t: [0x962, 0xe6d1]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x970, a1: -91, a2: -91, memory: {0x970: 6dfd}}
    run: hl.lhu.pr [zero, a0], ->a1, a2
    expect: {a1: 0xfd6d, a2: 0x970}
  - name: SrcR is zero
    given: {a0: 0x7ca, a1: -91, a2: -91, memory: {0x7ca: 4708}}
    run: hl.lhu.pr [a0, zero], ->a1, a2
    expect: {a1: 0x847, a2: 0x7ca}
  - name: RegDst0 is zero
    given: {a0: 0x805, a1: -5, a2: -91, memory: {0x800: 57c2}}
    run: hl.lhu.pr [a0, a1], ->zero, a2
    expect: {a2: 0x800}
  - name: RegDst1 is zero
    given: {a0: 0x6db, a1: 13, a2: -91, memory: {0x6e8: b7a8}}
    run: hl.lhu.pr [a0, a1], ->a2, zero
    expect: {a2: 0xa8b7}
  - name: discard codes
    given: {a0: 0x985, a1: -13, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x978: c704}}
    run: |
      hl.lhu.pr [a0, a1], ->discard29, discard27
      hl.lhu.pr [a0, a1], ->discard26, discard24
      hl.lhu.pr [a0, a1], ->discard28, discard25
    expect: {}
