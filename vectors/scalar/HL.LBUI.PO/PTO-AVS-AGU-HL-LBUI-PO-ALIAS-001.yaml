id: PTO-AVS-AGU-HL-LBUI-PO-ALIAS-001
summary: HL.LBUI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LBUI.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x6de], u: [28, 29, 30, 31], memory: {0x6de: a1}}
    run: hl.lbui.po [t#4, 10], ->u, t
    expect: {t: [0x6e8, 24, 25, 26], u: [0xa1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x48d], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x48d: 37}}
    run: hl.lbui.po [u#4, 6], ->t, u
    expect: {t: [55, 24, 25, 26], u: [0x493, 28, 29, 30]}
  - name: U to U
    given: {u: [0x59f], memory: {0x59f: 3f}}
    run: hl.lbui.po [u#1, 7], ->u, u
    expect: {u: [0x5a6, 63, 0x59f]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x85e, memory: {0x85e: 45}}
    run: hl.lbui.po [x3, 9], ->x3, a0
    expect: {a0: 0x867, x3: 69}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x988, memory: {0x988: 57}}
    run: hl.lbui.po [x3, 5], ->a0, x3
    expect: {a0: 87, x3: 0x98d}
  - name: both results to one register
    given: {a0: 0x5a3, x3: -91, memory: {0x5a3: 83}}
    run: hl.lbui.po [a0, -13], ->x3, x3
    expect: {x3: 0x596}
  - name: both results to one queue
    given: {a0: 0x48a, memory: {0x48a: 05}}
    run: hl.lbui.po [a0, 15], ->t, t
    expect: {t: [0x499, 5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x993, a1: -91, memory: {0x993: df}}
    run: hl.lbui.po [a0, 9], ->zero, a1
    expect: {a1: 0x99c}
  - name: RegDst1 is zero
    given: {a0: 0x5af, a1: -91, memory: {0x5af: 23}}
    run: hl.lbui.po [a0, 8], ->a1, zero
    expect: {a1: 35}
  - name: discard codes
    given: {a0: 0x4e3, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x4e3: c1}}
    run: |
      hl.lbui.po [a0, -9], ->discard27, discard26
      hl.lbui.po [a0, -9], ->discard28, discard25
      hl.lbui.po [a0, -9], ->discard24, discard29
    expect: {}
