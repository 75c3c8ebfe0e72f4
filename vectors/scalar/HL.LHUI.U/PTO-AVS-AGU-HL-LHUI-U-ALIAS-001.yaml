id: PTO-AVS-AGU-HL-LHUI-U-ALIAS-001
summary: HL.LHUI.U takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa29], u: [28, 29, 30, 31], memory: {0xa32: 616a}}
    run: hl.lhui.u [t#4, 9], ->u
    expect: {u: [0x6a61, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x915], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x906: 3bb5}}
    run: hl.lhui.u [u#4, -15], ->t
    expect: {t: [0xb53b, 24, 25, 26]}
  - name: U to U
    given: {u: [0x94c], memory: {0x958: b5a0}}
    run: hl.lhui.u [u#1, 12], ->u
    expect: {u: [0xa0b5, 0x94c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x869, memory: {0x864: c735}}
    run: hl.lhui.u [x3, -5], ->x3
    expect: {x3: 0x35c7}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x7d6: e34b}}
    run: hl.lhui.u [zero, 0x7d6], ->a0
    expect: {a0: 0x4be3}
  - name: RegDst is zero
    given: {a0: 0x9ad, memory: {0x9a8: 9d4e}}
    run: hl.lhui.u [a0, -5], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x51b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x528: 6134}}
    run: |
      hl.lhui.u [a0, 13], ->discard25
      hl.lhui.u [a0, 13], ->discard28
      hl.lhui.u [a0, 13], ->discard26
      hl.lhui.u [a0, 13], ->discard24
      hl.lhui.u [a0, 13], ->discard27
      hl.lhui.u [a0, 13], ->discard29
    expect: {}
