id: PTO-AVS-AGU-HL-LWU-PR-ALIAS-001
summary: HL.LWU.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LWU.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x91e], u: [28, 29, 30, -10], memory: {0x914: 6de10cf9}}
    run: hl.lwu.pr [t#4, u#4], ->u, t
    expect: {t: [0x914, 24, 25, 26], u: [0xf90ce16d, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 14], u: [28, 29, 30, 0x742], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x750: eb1d692d}}
    run: hl.lwu.pr [u#4, t#4], ->t, u
    expect: {t: [0x2d691deb, 24, 25, 26], u: [0x750, 28, 29, 30]}
  - name: U to U
    given: {u: [0xacd, -1], memory: {0xacc: 0382bc7b}}
    run: hl.lwu.pr [u#1, u#2], ->u, u
    expect: {u: [0xacc, 0x7bbc8203, 0xacd, -1]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 6, a1: -91, x3: 0x6de, memory: {0x6e4: 5d3caa3e}}
    run: hl.lwu.pr [x3, a0], ->x3, a1
    expect: {a1: 0x6e4, x3: 0x3eaa3c5d}
  - name: RegDst1 is SrcR
    given: {a0: 0x89d, a1: -91, x3: -1, memory: {0x89c: 6f805182}}
    run: hl.lwu.pr [a0, x3], ->a1, x3
    expect: {a1: 0x8251806f, x3: 0x89c}
  - name: RegDst1 is SrcL
    given: {a0: 10, a1: -91, x3: 0x5ca, memory: {0x5d4: 11030003}}
    run: hl.lwu.pr [x3, a0], ->a1, x3
    expect: {a1: 0x3000311, x3: 0x5d4}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x3a0, memory: {0x740: a7829f4f}}
    run: hl.lwu.pr [x3, x3], ->a0, a1
    expect: {a0: 0x4f9f82a7, a1: 0x740}
  - name: both results to one register
    given: {a0: 0x4df, a1: -7, x3: -91, memory: {0x4d8: ed455135}}
    run: hl.lwu.pr [a0, a1], ->x3, x3
    expect: {x3: 0x4d8}
  - name: both results to one queue
    given: {a0: 0x979, a1: -1, memory: {0x978: abd5df15}}
    run: hl.lwu.pr [a0, a1], ->t, t
    expect: {t: [0x978, 0x15dfd5ab]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x61c, a1: -91, a2: -91, memory: {0x61c: 53b519b2}}
    run: hl.lwu.pr [zero, a0], ->a1, a2
    expect: {a1: 0xb219b553, a2: 0x61c}
  - name: SrcR is zero
    given: {a0: 0x7a8, a1: -91, a2: -91, memory: {0x7a8: e5bfb666}}
    run: hl.lwu.pr [a0, zero], ->a1, a2
    expect: {a1: 0x66b6bfe5, a2: 0x7a8}
  - name: RegDst0 is zero
    given: {a0: 0x79b, a1: -3, a2: -91, memory: {0x798: bd6f0a2a}}
    run: hl.lwu.pr [a0, a1], ->zero, a2
    expect: {a2: 0x798}
  - name: RegDst1 is zero
    given: {a0: 0x78e, a1: -10, a2: -91, memory: {0x784: f1e42421}}
    run: hl.lwu.pr [a0, a1], ->a2, zero
    expect: {a2: 0x2124e4f1}
  - name: discard codes
    given: {a0: 0xa61, a1: -9, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa58: 1dd58a64}}
    run: |
      hl.lwu.pr [a0, a1], ->discard28, discard24
      hl.lwu.pr [a0, a1], ->discard25, discard29
      hl.lwu.pr [a0, a1], ->discard27, discard26
    expect: {}
