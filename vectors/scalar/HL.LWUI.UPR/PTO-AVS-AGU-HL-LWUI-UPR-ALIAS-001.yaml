id: PTO-AVS-AGU-HL-LWUI-UPR-ALIAS-001
summary: HL.LWUI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x676], u: [28, 29, 30, 31], memory: {0x678: 6db50fe3}}
    run: hl.lwui.upr [t#4, 2], ->u, t
    expect: {t: [0x678, 24, 25, 26], u: [0xe30fb56d, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x924, 30, 31], memory: {0x91c: 136db795}}
    run: hl.lwui.upr [u#2, -8], ->t, u
    expect: {t: [0x95b76d13, 24, 25, 26], u: [0x91c, 28, 0x924, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0xa53, memory: {0xa4c: 357c3fa9}}
    run: hl.lwui.upr [s0, -7], ->s0, a0
    expect: {a0: 0xa4c, s0: 0xa93f7c35}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x961, memory: {0x95c: 23d298ee}}
    run: hl.lwui.upr [s0, -5], ->a0, s0
    expect: {a0: 0xee98d223, s0: 0x95c}
  - name: both results to one register
    given: {a0: 0x817, s0: -91, memory: {0x814: 41a10d74}}
    run: hl.lwui.upr [a0, -3], ->s0, s0
    expect: {s0: 0x814}
  - name: both results to one queue
    given: {a0: 0x6ba, memory: {0x6c8: 25e3d7c2}}
    run: hl.lwui.upr [a0, 14], ->t, t
    expect: {t: [0x6c8, 0xc2d7e325]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x75c: 0b14af52}}
    run: hl.lwui.upr [zero, 0x75c], ->a0, a1
    expect: {a0: 0x52af140b, a1: 0x75c}
  - name: RegDst0 is zero
    given: {a0: 0x783, memory: {0x774: 3d1a8a0e}}
    run: hl.lwui.upr [a0, -15], ->zero, a1
    expect: {a1: 0x774}
  - name: RegDst1 discards
    given: {a0: 0x9e1, memory: {0x9e4: 77d5010f}}
    run: hl.lwui.upr [a0, 3], ->a1, discard29
    expect: {a1: 0xf01d577}
