id: PTO-AVS-AGU-HL-LWUI-PR-ALIAS-001
summary: HL.LWUI.PR takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI.PR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x7d0], u: [28, 29, 30, 31], memory: {0x7e8: effba5c5}}
    run: hl.lwui.pr [t#4, 6], ->u, t
    expect: {t: [0x7e8, 24, 25, 26], u: [0xc5a5fbef, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x6f0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x6d4: 19a1d0ca}}
    run: hl.lwui.pr [u#4, -7], ->t, u
    expect: {t: [0xcad0a119, 24, 25, 26], u: [0x6d4, 28, 29, 30]}
  - name: U to U
    given: {u: [0xa9c], memory: {0xa90: 5fae3e63}}
    run: hl.lwui.pr [u#1, -3], ->u, u
    expect: {u: [0xa90, 0x633eae5f, 0xa9c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, x3: 0x528, memory: {0x52c: 7b1be783}}
    run: hl.lwui.pr [x3, 1], ->x3, a0
    expect: {a0: 0x52c, x3: 0x83e71b7b}
  - name: RegDst1 is SrcL
    given: {a0: -91, x3: 0x9cc, memory: {0x9c8: b7e95330}}
    run: hl.lwui.pr [x3, -1], ->a0, x3
    expect: {a0: 0x3053e9b7, x3: 0x9c8}
  - name: both results to one register
    given: {a0: 0x6b0, x3: -91, memory: {0x6bc: f3e54e52}}
    run: hl.lwui.pr [a0, 3], ->x3, x3
    expect: {x3: 0x6bc}
  - name: both results to one queue
    given: {a0: 0x508, memory: {0x514: 372c6060}}
    run: hl.lwui.pr [a0, 3], ->t, t
    expect: {t: [0x514, 0x60602c37]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, a1: -91, memory: {0x828: 0fc31293}}
    run: hl.lwui.pr [zero, 0x20a], ->a0, a1
    expect: {a0: 0x9312c30f, a1: 0x828}
  - name: RegDst0 is zero
    given: {a0: 0x7e0, a1: -91, memory: {0x7c8: c338e4a4}}
    run: hl.lwui.pr [a0, -6], ->zero, a1
    expect: {a1: 0x7c8}
  - name: RegDst1 is zero
    given: {a0: 0x58c, a1: -91, memory: {0x570: 3d2dabc0}}
    run: hl.lwui.pr [a0, -7], ->a1, zero
    expect: {a1: 0xc0ab2d3d}
  - name: discard codes
    given: {a0: 0x4cc, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x49c: ad967f59}}
    run: |
      hl.lwui.pr [a0, -12], ->discard25, discard29
      hl.lwui.pr [a0, -12], ->discard26, discard28
      hl.lwui.pr [a0, -12], ->discard27, discard24
    expect: {}
