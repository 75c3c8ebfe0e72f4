id: PTO-AVS-AGU-LWI-U-ALIAS-001
summary: LWI.U takes its operands from any register or queue, even one that it writes
instruction: LWI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xa77], u: [28, 29, 30, 31], memory: {0xa78: 0b920751}}
    run: lwi.u [t#4, 1], ->u
    expect: {u: [0x5107920b, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x9c9], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x9d0: a1c34612}}
    run: lwi.u [u#4, 7], ->t
    expect: {t: [0x1246c3a1, 24, 25, 26]}
  - name: U to U
    given: {u: [0x85e], memory: {0x85c: f16eaa3b}}
    run: lwi.u [u#1, -2], ->u
    expect: {u: [0x3baa6ef1, 0x85e]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x8c1, memory: {0x8c4: f74f5436}}
    run: lwi.u [x3, 3], ->x3
    expect: {x3: 0x36544ff7}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x76c: 2fb13ace}}
    run: lwi.u [zero, 0x76c], ->a0
    expect: {a0: 0xffffffffce3ab12f}
  - name: RegDst is zero
    given: {a0: 0xa3e, memory: {0xa30: 57bdbca0}}
    run: lwi.u [a0, -14], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x475, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x47c: 8f7c0b62}}
    run: |
      lwi.u [a0, 7], ->discard28
      lwi.u [a0, 7], ->discard25
      lwi.u [a0, 7], ->discard29
      lwi.u [a0, 7], ->discard24
      lwi.u [a0, 7], ->discard26
      lwi.u [a0, 7], ->discard27
    expect: {}
