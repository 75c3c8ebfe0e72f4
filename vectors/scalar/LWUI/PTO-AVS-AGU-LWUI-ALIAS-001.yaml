id: PTO-AVS-AGU-LWUI-ALIAS-001
summary: LWUI takes its operands from any register or queue, even one that it writes
instruction: LWUI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x780], u: [28, 29, 30, 31], memory: {0x764: 4fabb40a}}
    run: lwui [t#4, -7], ->u
    expect: {u: [0xab4ab4f, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x910], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x938: bf091d99}}
    run: lwui [u#4, 10], ->t
    expect: {t: [0x991d09bf, 24, 25, 26]}
  - name: U to U
    given: {u: [0x830], memory: {0x838: 1361645b}}
    run: lwui [u#1, 2], ->u
    expect: {u: [0x5b646113, 0x830]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x484, memory: {0x454: f56726ce}}
    run: lwui [x3, -12], ->x3
    expect: {x3: 0xce2667f5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x834: df506b6a}}
    run: lwui [zero, 0x20d], ->a0
    expect: {a0: 0x6a6b50df}
  - name: RegDst is zero
    given: {a0: 0x9cc, memory: {0x9bc: a9d9fbdd}}
    run: lwui [a0, -4], ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x76c, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x734: 79c211fc}}
    run: |
      lwui [a0, -14], ->discard24
      lwui [a0, -14], ->discard26
      lwui [a0, -14], ->discard27
      lwui [a0, -14], ->discard29
      lwui [a0, -14], ->discard28
      lwui [a0, -14], ->discard25
    expect: {}
