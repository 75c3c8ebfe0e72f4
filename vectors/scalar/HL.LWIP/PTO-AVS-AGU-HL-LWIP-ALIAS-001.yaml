id: PTO-AVS-AGU-HL-LWIP-ALIAS-001
summary: HL.LWIP takes its operands from any register or queue, even one that it writes
instruction: HL.LWIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x630], u: [28, 29, 30, 31], memory: {0x614: b50fd625d761eabf}}
    run: hl.lwip [t#4, -7], ->u, t
    expect: {t: [0xffffffffbfea61d7, 24, 25, 26], u: [0x25d60fb5, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x814, 31], memory: {0x838: 47cac097f5077328}}
    run: hl.lwip [u#3, 9], ->t, u
    expect: {t: [0xffffffff97c0ca47, 24, 25, 26], u: [0x287307f5, 28, 29, 0x814]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x6c8, memory: {0x6d8: ff1c1adc7fc4264f}}
    run: hl.lwip [s0, 4], ->s0, a0
    expect: {a0: 0x4f26c47f, s0: 0xffffffffdc1a1cff}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x650, memory: {0x62c: 059317a1efe38b83}}
    run: hl.lwip [s0, -9], ->a0, s0
    expect: {a0: 0xffffffffa1179305, s0: 0xffffffff838be3ef}
  - name: both results to one register
    given: {a0: 0x8a4, s0: -91, memory: {0x8d4: 098c96b85974505f}}
    run: hl.lwip [a0, 12], ->s0, s0
    expect: {s0: 0x5f507459}
  - name: both results to one queue
    given: {a0: 0x50c, memory: {0x4e0: 4393b3a1698fb235}}
    run: hl.lwip [a0, -11], ->t, t
    expect: {t: [0x35b28f69, 0xffffffffa1b39343]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x5b8: 95dd184ebdca5278}}
    run: hl.lwip [zero, 0x16e], ->a0, a1
    expect: {a0: 0x4e18dd95, a1: 0x7852cabd}
  - name: RegDst0 is zero
    given: {a0: 0x9a0, memory: {0x990: 455c1a5c5fe140cd}}
    run: hl.lwip [a0, -4], ->zero, a1
    expect: {a1: 0xffffffffcd40e15f}
  - name: RegDst1 discards
    given: {a0: 0x674, memory: {0x640: 91884a73312ec7f0}}
    run: hl.lwip [a0, -13], ->a1, discard29
    expect: {a1: 0x734a8891}
