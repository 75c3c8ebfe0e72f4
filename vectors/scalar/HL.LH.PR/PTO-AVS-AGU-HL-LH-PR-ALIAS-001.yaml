id: PTO-AVS-AGU-HL-LH-PR-ALIAS-001
summary: HL.LH.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LH.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x85f], u: [28, 29, 30, 13], memory: {0x86c: 3bed}}
    run: hl.lh.pr [t#4, u#4], ->u, t
    expect: {t: [0x86c, 24, 25, 26], u: [0xffffffffffffed3b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -6], u: [28, 29, 30, 0x5e6], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x5e0: 2bed}}
    run: hl.lh.pr [u#4, t#4], ->t, u
    expect: {t: [0xffffffffffffed2b, 24, 25, 26], u: [0x5e0, 28, 29, 30]}
  - name: U to U
    given: {u: [0xa39, -9], memory: {0xa30: 197c}}
    run: hl.lh.pr [u#1, u#2], ->u, u
    expect: {u: [0xa30, 0x7c19, 0xa39, -9]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 12, a1: -91, x3: 0x4a2, memory: {0x4ae: 17fb}}
    run: hl.lh.pr [x3, a0], ->x3, a1
    expect: {a1: 0x4ae, x3: 0xfffffffffffffb17}
  - name: RegDst1 is SrcR
    given: {a0: 0x485, a1: -91, x3: 15, memory: {0x494: 9f4f}}
    run: hl.lh.pr [a0, x3], ->a1, x3
    expect: {a1: 0x4f9f, x3: 0x494}
  - name: RegDst1 is SrcL
    given: {a0: -4, a1: -91, x3: 0x830, memory: {0x82c: b1fa}}
    run: hl.lh.pr [x3, a0], ->a1, x3
    expect: {a1: 0xfffffffffffffab1, x3: 0x82c}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x520, memory: {0xa40: a1e9}}
    run: hl.lh.pr [x3, x3], ->a0, a1
    expect: {a0: 0xffffffffffffe9a1, a1: 0xa40}
  - name: both results to one register
    given: {a0: 0x7c3, a1: 5, x3: -91, memory: {0x7c8: 03b4}}
    run: hl.lh.pr [a0, a1], ->x3, x3
    expect: {x3: 0x7c8}
  - name: both results to one queue
    given: {a0: 0x700, a1: 10, memory: {0x70a: 1304}}
    run: hl.lh.pr [a0, a1], ->t, t
    expect: {t: [0x70a, 0x413]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x57c, a1: -91, a2: -91, memory: {0x57c: 1591}}
    run: hl.lh.pr [zero, a0], ->a1, a2
    expect: {a1: 0xffffffffffff9115, a2: 0x57c}
  - name: SrcR is zero
    given: {a0: 0x5b4, a1: -91, a2: -91, memory: {0x5b4: c9a4}}
    run: hl.lh.pr [a0, zero], ->a1, a2
    expect: {a1: 0xffffffffffffa4c9, a2: 0x5b4}
  - name: RegDst0 is zero
    given: {a0: 0x718, a1: 4, a2: -91, memory: {0x71c: 07f6}}
    run: hl.lh.pr [a0, a1], ->zero, a2
    expect: {a2: 0x71c}
  - name: RegDst1 is zero
    given: {a0: 0x5d9, a1: -5, a2: -91, memory: {0x5d4: cbf7}}
    run: hl.lh.pr [a0, a1], ->a2, zero
    expect: {a2: 0xfffffffffffff7cb}
  - name: discard codes
    given: {a0: 0x991, a1: -1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x990: b135}}
    run: |
      hl.lh.pr [a0, a1], ->discard28, discard29
      hl.lh.pr [a0, a1], ->discard25, discard26
      hl.lh.pr [a0, a1], ->discard27, discard24
    expect: {}
