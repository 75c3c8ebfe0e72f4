id: PTO-AVS-AGU-LHUI-U-ALIAS-001
summary: LHUI.U takes its operands from any register or queue, even one that it writes
instruction: LHUI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x4d7], u: [28, 29, 30, 31], memory: {0x4e6: 0fea}}
    run: lhui.u [t#4, 15], ->u
    expect: {u: [0xea0f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x485], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x478: ef78}}
    run: lhui.u [u#4, -13], ->t
    expect: {t: [0x78ef, 24, 25, 26]}
  - name: U to U
    given: {u: [0x8ed], memory: {0x8de: cb81}}
    run: lhui.u [u#1, -15], ->u
    expect: {u: [0x81cb, 0x8ed]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x5e1, memory: {0x5e8: 770d}}
    run: lhui.u [x3, 7], ->x3
    expect: {x3: 0xd77}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x702: 9bf4}}
    run: lhui.u [zero, 0x702], ->a0
    expect: {a0: 0xf49b}
  - name: RegDst is zero
    given: {a0: 0x805, memory: {0x810: 2763}}
    run: lhui.u [a0, 11], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x981, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x97e: b9d9}}
    run: |
      lhui.u [a0, -3], ->discard29
      lhui.u [a0, -3], ->discard27
      lhui.u [a0, -3], ->discard24
      lhui.u [a0, -3], ->discard25
      lhui.u [a0, -3], ->discard26
      lhui.u [a0, -3], ->discard28
    expect: {}
