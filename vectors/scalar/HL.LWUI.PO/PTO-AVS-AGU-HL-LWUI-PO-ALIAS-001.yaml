id: PTO-AVS-AGU-HL-LWUI-PO-ALIAS-001
summary: HL.LWUI.PO takes its operands from any register or queue, even one that it writes
instruction: HL.LWUI.PO
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x628, 27], u: [28, 29, 30, 31], memory: {0x628: ebe1b789}}
    run: hl.lwui.po [t#3, 11], ->u, t
    expect: {t: [0x654, 24, 25, 0x628], u: [0x89b7e1eb, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x554, 30, 31], memory: {0x554: 516121bc}}
    run: hl.lwui.po [u#2, -14], ->t, u
    expect: {t: [0xbc216151, 24, 25, 26], u: [0x51c, 28, 0x554, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x5e0, memory: {0x5e0: e9daf557}}
    run: hl.lwui.po [s0, 12], ->s0, a0
    expect: {a0: 0x610, s0: 0x57f5dae9}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x94c, memory: {0x94c: 15d254ae}}
    run: hl.lwui.po [s0, 12], ->a0, s0
    expect: {a0: 0xae54d215, s0: 0x97c}
  - name: both results to one register
    given: {a0: 0xa50, s0: -91, memory: {0xa50: ad380a7d}}
    run: hl.lwui.po [a0, -14], ->s0, s0
    expect: {s0: 0xa18}
  - name: both results to one queue
    given: {a0: 0x66c, memory: {0x66c: 115d19b9}}
    run: hl.lwui.po [a0, 10], ->t, t
    expect: {t: [0x694, 0xb9195d11]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: RegDst0 is zero
    given: {a0: 0x5b4, memory: {0x5b4: b17e57f0}}
    run: hl.lwui.po [a0, -5], ->zero, a1
    expect: {a1: 0x5a0}
  - name: RegDst1 discards
    given: {a0: 0xa6c, memory: {0xa6c: b1452918}}
    run: hl.lwui.po [a0, 14], ->a1, discard28
    expect: {a1: 0x182945b1}
