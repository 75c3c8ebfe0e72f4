id: PTO-AVS-AGU-LWUI-U-ALIAS-001
summary: LWUI.U takes its operands from any register or queue, even one that it writes
instruction: LWUI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x63c], u: [28, 29, 30, 31], memory: {0x648: 4fbf85a6}}
    run: lwui.u [t#4, 12], ->u
    expect: {u: [0xa685bf4f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x576], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x574: 6346536e}}
    run: lwui.u [u#4, -2], ->t
    expect: {t: [0x6e534663, 24, 25, 26]}
  - name: U to U
    given: {u: [0x550], memory: {0x554: f5d8e78a}}
    run: lwui.u [u#1, 4], ->u
    expect: {u: [0x8ae7d8f5, 0x550]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x5c7, memory: {0x5cc: 154dec14}}
    run: lwui.u [x3, 5], ->x3
    expect: {x3: 0x14ec4d15}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x7e4: 2300b1d2}}
    run: lwui.u [zero, 0x7e4], ->a0
    expect: {a0: 0xd2b10023}
  - name: RegDst is zero
    given: {a0: 0x5d7, memory: {0x5c8: 07f97643}}
    run: lwui.u [a0, -15], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x72b, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x730: d747ce39}}
    run: |
      lwui.u [a0, 5], ->discard29
      lwui.u [a0, 5], ->discard25
      lwui.u [a0, 5], ->discard27
      lwui.u [a0, 5], ->discard26
      lwui.u [a0, 5], ->discard28
      lwui.u [a0, 5], ->discard24
    expect: {}
