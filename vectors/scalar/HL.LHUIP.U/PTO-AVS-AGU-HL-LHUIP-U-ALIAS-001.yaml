id: PTO-AVS-AGU-HL-LHUIP-U-ALIAS-001
summary: HL.LHUIP.U takes its operands from any register or queue, even one that it writes
instruction: HL.LHUIP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6cd], u: [28, 29, 30, 31], memory: {0x6d4: df5eb578}}
    run: hl.lhuip.u [t#4, 7], ->u, t
    expect: {t: [0x78b5, 24, 25, 26], u: [0x5edf, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x488], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x490: d369f11c}}
    run: hl.lhuip.u [u#4, 8], ->t, u
    expect: {t: [0x69d3, 24, 25, 26], u: [0x1cf1, 28, 29, 30]}
  - name: U to U
    given: {u: [0x78e], memory: {0x796: 455eb7c4}}
    run: hl.lhuip.u [u#1, 8], ->u, u
    expect: {u: [0xc4b7, 0x5e45, 0x78e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x7fb, memory: {0x7fe: cbb6b9de}}
    run: hl.lhuip.u [x3, 3], ->x3, a0
    expect: {a0: 0xdeb9, x3: 0xb6cb}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x748, memory: {0x73e: 0d181b92}}
    run: hl.lhuip.u [x3, -10], ->a0, x3
    expect: {a0: 0x180d, x3: 0x921b}
  - name: both results to one register
    given: {a0: 0x7b4, x3: -91, memory: {0x7ba: 83d4c769}}
    run: hl.lhuip.u [a0, 6], ->x3, x3
    expect: {x3: 0x69c7}
  - name: both results to one queue
    given: {a0: 0x6aa, memory: {0x69c: c9840b52}}
    run: hl.lhuip.u [a0, -14], ->t, t
    expect: {t: [0x520b, 0x84c9]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x710: a979fd9e}}
    run: hl.lhuip.u [zero, 0x710], ->a0, a1
    expect: {a0: 0x79a9, a1: 0x9efd}
  - name: RegDst0 is zero
    given: {a0: 0x565, a1: -91, memory: {0x574: 070d47a6}}
    run: hl.lhuip.u [a0, 15], ->zero, a1
    expect: {a1: 0xa647}
  - name: RegDst1 is zero
    given: {a0: 0x808, a1: -91, memory: {0x80a: 89d4a185}}
    run: hl.lhuip.u [a0, 2], ->a1, zero
    expect: {a1: 0xd489}
  - name: discard codes
    given: {a0: 0xabb, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xab0: f9c501cb}}
    run: |
      hl.lhuip.u [a0, -11], ->discard24, discard25
      hl.lhuip.u [a0, -11], ->discard26, discard29
      hl.lhuip.u [a0, -11], ->discard27, discard28
    expect: {}
