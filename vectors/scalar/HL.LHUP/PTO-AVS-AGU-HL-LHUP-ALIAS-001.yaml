id: PTO-AVS-AGU-HL-LHUP-ALIAS-001
summary: HL.LHUP takes its operands from any register or queue, even one that it writes
instruction: HL.LHUP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x74a], u: [28, 29, 30, 8], memory: {0x752: b9863729}}
    run: hl.lhup [t#4, u#4], ->u, t
    expect: {t: [0x2937, 24, 25, 26], u: [0x86b9, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -2], u: [28, 29, 30, 0xa0e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa0c: 0940cd86}}
    run: hl.lhup [u#4, t#4], ->t, u
    expect: {t: [0x4009, 24, 25, 26], u: [0x86cd, 28, 29, 30]}
  - name: U to U
    given: {u: [0x653, 15], memory: {0x662: 01bae3fa}}
    run: hl.lhup [u#1, u#2], ->u, u
    expect: {u: [0xfae3, 0xba01, 0x653, 15]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -1, a1: -91, x3: 0x657, memory: {0x656: c39163e4}}
    run: hl.lhup [x3, a0], ->x3, a1
    expect: {a1: 0xe463, x3: 0x91c3}
  - name: RegDst1 is SrcR
    given: {a0: 0x99f, a1: -91, x3: -7, memory: {0x998: fb2d61de}}
    run: hl.lhup [a0, x3], ->a1, x3
    expect: {a1: 0x2dfb, x3: 0xde61}
  - name: RegDst1 is SrcL
    given: {a0: -9, a1: -91, x3: 0x5cf, memory: {0x5c6: 37904d0f}}
    run: hl.lhup [x3, a0], ->a1, x3
    expect: {a1: 0x9037, x3: 0xf4d}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x3e0, memory: {0x7c0: 2245750a}}
    run: hl.lhup [x3, x3], ->a0, a1
    expect: {a0: 0x4522, a1: 0xa75}
  - name: both results to one register
    given: {a0: 0xa84, a1: -12, x3: -91, memory: {0xa78: 37b71b8e}}
    run: hl.lhup [a0, a1], ->x3, x3
    expect: {x3: 0x8e1b}
  - name: both results to one queue
    given: {a0: 0x50a, a1: -14, memory: {0x4fc: 63879fe2}}
    run: hl.lhup [a0, a1], ->t, t
    expect: {t: [0xe29f, 0x8763]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xafa, a1: -91, a2: -91, memory: {0xafa: 0334899b}}
    run: hl.lhup [zero, a0], ->a1, a2
    expect: {a1: 0x3403, a2: 0x9b89}
  - name: SrcR is zero
    given: {a0: 0x6b4, a1: -91, a2: -91, memory: {0x6b4: 7547f78f}}
    run: hl.lhup [a0, zero], ->a1, a2
    expect: {a1: 0x4775, a2: 0x8ff7}
  - name: RegDst0 is zero
    given: {a0: 0x55c, a1: 6, a2: -91, memory: {0x562: 4d109b05}}
    run: hl.lhup [a0, a1], ->zero, a2
    expect: {a2: 0x59b}
  - name: RegDst1 is zero
    given: {a0: 0x890, a1: 4, a2: -91, memory: {0x894: 27db0b64}}
    run: hl.lhup [a0, a1], ->a2, zero
    expect: {a2: 0xdb27}
  - name: discard codes
    given: {a0: 0x8fe, a1: -8, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x8f6: 21725ffd}}
    run: |
      hl.lhup [a0, a1], ->discard24, discard27
      hl.lhup [a0, a1], ->discard28, discard26
      hl.lhup [a0, a1], ->discard25, discard29
    expect: {}
