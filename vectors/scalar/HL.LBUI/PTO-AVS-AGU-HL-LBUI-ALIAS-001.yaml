id: PTO-AVS-AGU-HL-LBUI-ALIAS-001
summary: HL.LBUI takes its operands from any register or queue, even one that it writes
instruction: HL.LBUI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa8b], u: [28, 29, 30, 31], memory: {0xa92: d1}}
    run: hl.lbui [t#4, 7], ->u
    expect: {u: [0xd1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x98e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x995: 19}}
    run: hl.lbui [u#4, 7], ->t
    expect: {t: [25, 24, 25, 26]}
  - name: U to U
    given: {u: [0x7ee], memory: {0x7f0: 23}}
    run: hl.lbui [u#1, 2], ->u
    expect: {u: [35, 0x7ee]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x4cc, memory: {0x4cb: 13}}
    run: hl.lbui [x3, -1], ->x3
    expect: {x3: 19}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x8f7: bb}}
    run: hl.lbui [zero, 0x8f7], ->a0
    expect: {a0: 0xbb}
  - name: RegDst is zero
    given: {a0: 0x469, memory: {0x462: 13}}
    run: hl.lbui [a0, -7], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x502, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4f7: 33}}
    run: |
      hl.lbui [a0, -11], ->discard28
      hl.lbui [a0, -11], ->discard25
      hl.lbui [a0, -11], ->discard26
      hl.lbui [a0, -11], ->discard27
      hl.lbui [a0, -11], ->discard29
      hl.lbui [a0, -11], ->discard24
    expect: {}
