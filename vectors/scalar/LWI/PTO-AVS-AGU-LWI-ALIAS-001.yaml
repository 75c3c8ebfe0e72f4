id: PTO-AVS-AGU-LWI-ALIAS-001
summary: LWI takes its operands from any register or queue, even one that it writes
instruction: LWI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x82c], u: [28, 29, 30, 31], memory: {0x83c: 99b4f94f}}
    run: lwi [t#4, 4], ->u
    expect: {u: [0x4ff9b499, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8c0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8f0: d348f5d2}}
    run: lwi [u#4, 12], ->t
    expect: {t: [0xffffffffd2f548d3, 24, 25, 26]}
  - name: U to U
    given: {u: [0x67c], memory: {0x64c: a5af3488}}
    run: lwi [u#1, -12], ->u
    expect: {u: [0xffffffff8834afa5, 0x67c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x670, memory: {0x640: 9f08635f}}
    run: lwi [x3, -12], ->x3
    expect: {x3: 0x5f63089f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x644: e5fccbce}}
    run: lwi [zero, 0x191], ->a0
    expect: {a0: 0xffffffffcecbfce5}
  - name: RegDst is zero
    given: {a0: 0x9f8, memory: {0x9c0: 25418d9b}}
    run: lwi [a0, -14], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x758, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x724: 39bf2750}}
    run: |
      lwi [a0, -13], ->discard26
      lwi [a0, -13], ->discard24
      lwi [a0, -13], ->discard27
      lwi [a0, -13], ->discard28
      lwi [a0, -13], ->discard29
      lwi [a0, -13], ->discard25
    expect: {}
