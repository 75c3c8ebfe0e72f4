id: PTO-AVS-AGU-HL-LWUI-UPO-ALIAS-001
summary: HL.LWUI.UPO takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI.UPO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x8e0], u: [28, 29, 30, 31], memory: {0x8e0: f5668a9c}}
    run: hl.lwui.upo [t#4, 8], ->u, t
    expect: {t: [0x8e8, 24, 25, 26], u: [0x9c8a66f5, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x5ac], memory: {0x5ac: 8961d51e}}
    run: hl.lwui.upo [u#4, -2], ->t, u
    expect: {t: [0x1ed56189, 24, 25, 26], u: [0x5aa, 28, 29, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x9b0, memory: {0x9b0: 11f5bb1e}}
    run: hl.lwui.upo [s0, 10], ->s0, a0
    expect: {a0: 0x9ba, s0: 0x1ebbf511}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x90c, memory: {0x90c: 994ee126}}
    run: hl.lwui.upo [s0, 3], ->a0, s0
    expect: {a0: 0x26e14e99, s0: 0x90f}
  - name: both results to one register
    given: {a0: 0x570, s0: -91, memory: {0x570: 3126ee5a}}
    run: hl.lwui.upo [a0, -7], ->s0, s0
    expect: {s0: 0x569}
  - name: both results to one queue
    given: {a0: 0x9a8, memory: {0x9a8: c5e8e738}}
    run: hl.lwui.upo [a0, 9], ->t, t
    expect: {t: [0x9b1, 0x38e7e8c5]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x928, memory: {0x928: 17f690a2}}
    run: hl.lwui.upo [a0, 13], ->zero, a1
    expect: {a1: 0x935}
  - name: RegDst1 discards
    given: {a0: 0x880, memory: {0x880: 59c50d33}}
    run: hl.lwui.upo [a0, -12], ->a1, discard28
    expect: {a1: 0x330dc559}
