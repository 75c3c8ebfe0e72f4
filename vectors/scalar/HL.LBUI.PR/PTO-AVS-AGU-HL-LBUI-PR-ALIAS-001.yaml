id: PTO-AVS-AGU-HL-LBUI-PR-ALIAS-001
summary: HL.LBUI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LBUI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa52], u: [28, 29, 30, 31], memory: {0xa43: 63}}
    run: hl.lbui.pr [t#4, -15], ->u, t
    expect: {t: [0xa43, 24, 25, 26], u: [99, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x573], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x579: 9d}}
    run: hl.lbui.pr [u#4, 6], ->t, u
    expect: {t: [0x9d, 24, 25, 26], u: [0x579, 28, 29, 30]}
  - name: U to U
    given: {u: [0x481], memory: {0x473: cb}}
    run: hl.lbui.pr [u#1, -14], ->u, u
    expect: {u: [0x473, 0xcb, 0x481]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x654, memory: {0x661: 1b}}
    run: hl.lbui.pr [x3, 13], ->x3, a0
    expect: {a0: 0x661, x3: 27}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x8bc, memory: {0x8b7: 79}}
    run: hl.lbui.pr [x3, -5], ->a0, x3
    expect: {a0: 121, x3: 0x8b7}
  - name: both results to one register
    given: {a0: 0x907, x3: -91, memory: {0x90e: 8b}}
    run: hl.lbui.pr [a0, 7], ->x3, x3
    expect: {x3: 0x90e}
  - name: both results to one queue
    given: {a0: 0x820, memory: {0x812: d9}}
    run: hl.lbui.pr [a0, -14], ->t, t
    expect: {t: [0x812, 0xd9]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0xa61: 39}}
    run: hl.lbui.pr [zero, 0xa61], ->a0, a1
    expect: {a0: 57, a1: 0xa61}
  - name: RegDst0 is zero
    given: {a0: 0x973, a1: -91, memory: {0x974: db}}
    run: hl.lbui.pr [a0, 1], ->zero, a1
    expect: {a1: 0x974}
  - name: RegDst1 is zero
    given: {a0: 0x986, a1: -91, memory: {0x993: 45}}
    run: hl.lbui.pr [a0, 13], ->a1, zero
    expect: {a1: 69}
  - name: discard codes
    given: {a0: 0x7d1, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7c4: 85}}
    run: |
      hl.lbui.pr [a0, -13], ->discard28, discard25
      hl.lbui.pr [a0, -13], ->discard27, discard29
      hl.lbui.pr [a0, -13], ->discard26, discard24
    expect: {}
