id: PTO-AVS-AGU-HL-LHP-ALIAS-001
summary: HL.LHP takes its operands from any register or queue, even one that it writes
instruction: HL.LHP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x537], u: [28, 29, 30, 7], memory: {0x53e: b723490e}}
    run: hl.lhp [t#4, u#4], ->u, t
    expect: {t: [0xe49, 24, 25, 26], u: [0x23b7, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 2], u: [28, 29, 30, 0x518], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x51a: 5f34015d}}
    run: hl.lhp [u#4, t#4], ->t, u
    expect: {t: [0x345f, 24, 25, 26], u: [0x5d01, 28, 29, 30]}
  - name: U to U
    given: {u: [0x48c, 2], memory: {0x48e: 21df436b}}
    run: hl.lhp [u#1, u#2], ->u, u
    expect: {u: [0x6b43, 0xffffffffffffdf21, 0x48c, 2]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: 11, a1: -91, x3: 0x761, memory: {0x76c: 03a58d19}}
    run: hl.lhp [x3, a0], ->x3, a1
    expect: {a1: 0x198d, x3: 0xffffffffffffa503}
  - name: RegDst1 is SrcR
    given: {a0: 0x597, a1: -91, x3: 3, memory: {0x59a: 0b38e958}}
    run: hl.lhp [a0, x3], ->a1, x3
    expect: {a1: 0x380b, x3: 0x58e9}
  - name: RegDst1 is SrcL
    given: {a0: -1, a1: -91, x3: 0xa71, memory: {0xa70: b9166bf9}}
    run: hl.lhp [x3, a0], ->a1, x3
    expect: {a1: 0x16b9, x3: 0xfffffffffffff96b}
  - name: one register in every source
    given: {a0: -91, a1: -91, x3: 0x3e8, memory: {0x7d0: 768e8132}}
    run: hl.lhp [x3, x3], ->a0, a1
    expect: {a0: 0xffffffffffff8e76, a1: 0x3281}
  - name: both results to one register
    given: {a0: 0x652, a1: 6, x3: -91, memory: {0x658: 354a6f55}}
    run: hl.lhp [a0, a1], ->x3, x3
    expect: {x3: 0x556f}
  - name: both results to one queue
    given: {a0: 0x9ba, a1: 8, memory: {0x9c2: cf58a184}}
    run: hl.lhp [a0, a1], ->t, t
    expect: {t: [0xffffffffffff84a1, 0x58cf]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x87e, a1: -91, a2: -91, memory: {0x87e: 276b5985}}
    run: hl.lhp [zero, a0], ->a1, a2
    expect: {a1: 0x6b27, a2: 0xffffffffffff8559}
  - name: SrcR is zero
    given: {a0: 0x5ce, a1: -91, a2: -91, memory: {0x5ce: 4998e5ed}}
    run: hl.lhp [a0, zero], ->a1, a2
    expect: {a1: 0xffffffffffff9849, a2: 0xffffffffffffede5}
  - name: RegDst0 is zero
    given: {a0: 0x6b0, a1: 4, a2: -91, memory: {0x6b4: a59a2305}}
    run: hl.lhp [a0, a1], ->zero, a2
    expect: {a2: 0x523}
  - name: RegDst1 is zero
    given: {a0: 0x489, a1: -3, a2: -91, memory: {0x486: 435a776c}}
    run: hl.lhp [a0, a1], ->a2, zero
    expect: {a2: 0x5a43}
  - name: discard codes
    given: {a0: 0x813, a1: -11, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x808: 9b2a738e}}
    run: |
      hl.lhp [a0, a1], ->discard28, discard29
      hl.lhp [a0, a1], ->discard24, discard26
      hl.lhp [a0, a1], ->discard25, discard27
    expect: {}
