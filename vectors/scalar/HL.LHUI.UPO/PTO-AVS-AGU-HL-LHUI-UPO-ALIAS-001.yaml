id: PTO-AVS-AGU-HL-LHUI-UPO-ALIAS-001
summary: HL.LHUI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI.UPO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x7f4], u: [28, 29, 30, 31], memory: {0x7f4: 55a0}}
    run: hl.lhui.upo [t#4, 3], ->u, t
    expect: {t: [0x7f7, 24, 25, 26], u: [0xa055, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xa32], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa32: 0b45}}
    run: hl.lhui.upo [u#4, -8], ->t, u
    expect: {t: [0x450b, 24, 25, 26], u: [0xa2a, 28, 29, 30]}
  - name: U to U
    given: {u: [0x69e], memory: {0x69e: 65f9}}
    run: hl.lhui.upo [u#1, -7], ->u, u
    expect: {u: [0x697, 0xf965, 0x69e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x5de, memory: {0x5de: 214b}}
    run: hl.lhui.upo [x3, -12], ->x3, a0
    expect: {a0: 0x5d2, x3: 0x4b21}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x7f0, memory: {0x7f0: 734f}}
    run: hl.lhui.upo [x3, -6], ->a0, x3
    expect: {a0: 0x4f73, x3: 0x7ea}
  - name: both results to one register
    given: {a0: 0x5a4, x3: -91, memory: {0x5a4: 550d}}
    run: hl.lhui.upo [a0, 5], ->x3, x3
    expect: {x3: 0x5a9}
  - name: both results to one queue
    given: {a0: 0x4f0, memory: {0x4f0: 2f8b}}
    run: hl.lhui.upo [a0, 2], ->t, t
    expect: {t: [0x4f2, 0x8b2f]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x73a, a1: -91, memory: {0x73a: cba9}}
    run: hl.lhui.upo [a0, 14], ->zero, a1
    expect: {a1: 0x748}
  - name: RegDst1 is zero
    given: {a0: 0x84a, a1: -91, memory: {0x84a: cff7}}
    run: hl.lhui.upo [a0, 9], ->a1, zero
    expect: {a1: 0xf7cf}
  - name: discard codes
    given: {a0: 0x776, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x776: ab14}}
    run: |
      hl.lhui.upo [a0, 12], ->discard27, discard25
      hl.lhui.upo [a0, 12], ->discard24, discard28
      hl.lhui.upo [a0, 12], ->discard26, discard29
    expect: {}
