id: PTO-AVS-AGU-HL-LHUI-ALIAS-001
summary: HL.LHUI takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xaa0], u: [28, 29, 30, 31], memory: {0xa8e: 5de2}}
    run: hl.lhui [t#4, -9], ->u
    expect: {u: [0xe25d, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xa8e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa9e: 63f1}}
    run: hl.lhui [u#4, 8], ->t
    expect: {t: [0xf163, 24, 25, 26]}
  - name: U to U
    given: {u: [0x4d4], memory: {0x4da: f16a}}
    run: hl.lhui [u#1, 3], ->u
    expect: {u: [0x6af1, 0x4d4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x53e, memory: {0x544: abbd}}
    run: hl.lhui [x3, 3], ->x3
    expect: {x3: 0xbdab}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x534: c750}}
    run: hl.lhui [zero, 0x29a], ->a0
    expect: {a0: 0x50c7}
  - name: RegDst is zero
    given: {a0: 0xac2, memory: {0xaa4: 6183}}
    run: hl.lhui [a0, -15], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x770, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x760: fd87}}
    run: |
      hl.lhui [a0, -8], ->discard24
      hl.lhui [a0, -8], ->discard25
      hl.lhui [a0, -8], ->discard28
      hl.lhui [a0, -8], ->discard29
      hl.lhui [a0, -8], ->discard26
      hl.lhui [a0, -8], ->discard27
    expect: {}
