id: PTO-AVS-AGU-HL-LW-PO-ALIAS-001
summary: HL.LW.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LW.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6e8], u: [28, 29, 30, -2], memory: {0x6e8: 3f1b9aca}}
    run: hl.lw.po [t#4, u#4], ->u, t
    expect: {t: [0x6e6, 24, 25, 26], u: [0xffffffffca9a1b3f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, -8], u: [28, 29, 30, 0x768], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x768: 4f589c05}}
    run: hl.lw.po [u#4, t#4], ->t, u
    expect: {t: [0x59c584f, 24, 25, 26], u: [0x760, 28, 29, 30]}
  - name: U to U
    given: {u: [0x5a4, 2], memory: {0x5a4: 41416df4}}
    run: hl.lw.po [u#1, u#2], ->u, u
    expect: {u: [0x5a6, 0xfffffffff46d4141, 0x5a4, 2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -9, a1: -91, x3: 0x638, memory: {0x638: dd1f7b5d}}
    run: hl.lw.po [x3, a0], ->x3, a1
    expect: {a1: 0x62f, x3: 0x5d7b1fdd}
  - name: RegDst1 is SrcR
    given: {a0: 0xa78, a1: -91, x3: 15, memory: {0xa78: 87157f9b}}
    run: hl.lw.po [a0, x3], ->a1, x3
    expect: {a1: 0xffffffff9b7f1587, x3: 0xa87}
  - name: RegDst1 is SrcL
    given: {a0: -7, a1: -91, x3: 0x580, memory: {0x580: 47229454}}
    run: hl.lw.po [x3, a0], ->a1, x3
    expect: {a1: 0x54942247, x3: 0x579}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x958, memory: {0x958: f1c379f3}}
    run: hl.lw.po [x3, x3], ->a0, a1
    expect: {a0: 0xfffffffff379c3f1, a1: 0x12b0}
  - name: both results to one register
    given: {a0: 0x518, a1: 3, x3: -91, memory: {0x518: 3fc0c81d}}
    run: hl.lw.po [a0, a1], ->x3, x3
    expect: {x3: 0x51b}
  - name: both results to one queue
    given: {a0: 0x810, a1: 15, memory: {0x810: 632a4a75}}
    run: hl.lw.po [a0, a1], ->t, t
    expect: {t: [0x81f, 0x754a2a63]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x4e8, a1: -91, a2: -91, memory: {0x4e8: f1160639}}
    run: hl.lw.po [a0, zero], ->a1, a2
    expect: {a1: 0x390616f1, a2: 0x4e8}
  - name: RegDst0 is zero
    given: {a0: 0x838, a1: 15, a2: -91, memory: {0x838: 891eb2c5}}
    run: hl.lw.po [a0, a1], ->zero, a2
    expect: {a2: 0x847}
  - name: RegDst1 is zero
    given: {a0: 0xa48, a1: 8, a2: -91, memory: {0xa48: 1fcab87c}}
    run: hl.lw.po [a0, a1], ->a2, zero
    expect: {a2: 0x7cb8ca1f}
  - name: discard codes
    given: {a0: 0x6e4, a1: -12, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x6e4: 032aad64}}
    run: |
      hl.lw.po [a0, a1], ->discard26, discard24
      hl.lw.po [a0, a1], ->discard27, discard25
      hl.lw.po [a0, a1], ->discard28, discard29
    expect: {}
