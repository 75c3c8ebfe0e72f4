id: PTO-AVS-AGU-HL-LHUI-PO-ALIAS-001
summary: HL.LHUI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x7d0], u: [28, 29, 30, 31], memory: {0x7d0: c5a6}}
    run: hl.lhui.po [t#4, 8], ->u, t
    expect: {t: [0x7e0, 24, 25, 26], u: [0xa6c5, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xae2], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xae2: 51da}}
    run: hl.lhui.po [u#4, 7], ->t, u
    expect: {t: [0xda51, 24, 25, 26], u: [0xaf0, 28, 29, 30]}
  - name: U to U
    given: {u: [0x6fe], memory: {0x6fe: db61}}
    run: hl.lhui.po [u#1, 6], ->u, u
    expect: {u: [0x70a, 0x61db, 0x6fe]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x9de, memory: {0x9de: 0703}}
    run: hl.lhui.po [x3, 6], ->x3, a0
    expect: {a0: 0x9ea, x3: 0x307}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x8e6, memory: {0x8e6: 3b4e}}
    run: hl.lhui.po [x3, 12], ->a0, x3
    expect: {a0: 0x4e3b, x3: 0x8fe}
  - name: both results to one register
    given: {a0: 0x708, x3: -91, memory: {0x708: 71dc}}
    run: hl.lhui.po [a0, -9], ->x3, x3
    expect: {x3: 0x6f6}
  - name: both results to one queue
    given: {a0: 0x6c2, memory: {0x6c2: bfd2}}
    run: hl.lhui.po [a0, 3], ->t, t
    expect: {t: [0x6c8, 0xd2bf]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x578, a1: -91, memory: {0x578: a7e8}}
    run: hl.lhui.po [a0, 10], ->zero, a1
    expect: {a1: 0x58c}
  - name: RegDst1 is zero
    given: {a0: 0xa6e, a1: -91, memory: {0xa6e: f90f}}
    run: hl.lhui.po [a0, -2], ->a1, zero
    expect: {a1: 0xff9}
  - name: discard codes
    given: {a0: 0x832, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x832: e991}}
    run: |
      hl.lhui.po [a0, -6], ->discard28, discard25
      hl.lhui.po [a0, -6], ->discard29, discard27
      hl.lhui.po [a0, -6], ->discard26, discard24
    expect: {}
