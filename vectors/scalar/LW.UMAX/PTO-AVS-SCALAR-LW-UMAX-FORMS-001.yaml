id: PTO-AVS-SCALAR-LW-UMAX-FORMS-001
summary: LW.UMAX takes its operands from any register or queue, with any hints
instruction: LW.UMAX
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x620, 26, 27], u: [0x696d573f, 29, 30, 31], memory: {0x620: b1a5fb47}}
    run: lw.umax.aqrl [t#2], u#1, ->u
    expect: {u: [0x47fba5b1, 0x696d573f, 29, 30], memory: {0x620: 3f576d69}}
  - name: U to T
    given: {t: [24, 0x5ecee384, 26, 27], u: [28, 29, 30, 0xa18], memory: {0xa18: 8dde894e}}
    run: lw.umax.aq [u#4], t#2, ->t
    expect: {t: [0x4e89de8d, 24, 0x5ecee384, 26], memory: {0xa18: 84e3ce5e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x70e752f1, s0: 0x4b4, memory: {0x4b4: 50f5006b}}
    run: lw.umax.rlf [s0], a0, ->s0
    expect: {s0: 0x6b00f550, memory: {0x4b4: f152e770}}
  - name: RegDst is SrcR
    given: {a0: 0x588, s0: 0x5075e4fe, memory: {0x588: 88088349}}
    run: lw.umax.f [a0], s0, ->s0
    expect: {s0: 0x49830888, memory: {0x588: fee47550}}
  - name: one register in every source
    given: {a0: -91, s0: 0x628, memory: {0x628: 34c26654}}
    run: lw.umax.aq [s0], s0, ->a0
    expect: {a0: 0x5466c234}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0xa64, a1: -91, memory: {0xa64: a101865b}}
    run: lw.umax.aqrl [a0], zero, ->a1
    expect: {a1: 0x5b8601a1}
  - name: RegDst is zero
    given: {a0: 0xa5c, a1: 0x783ec30a, memory: {0xa5c: fdb6824f}}
    run: lw.umax.aqf [a0], a1, ->zero
    expect: {memory: {0xa5c: 0ac33e78}}
  - name: RegDst discards
    given: {a0: 0x9f8, a1: 0x6872f6a8, memory: {0x9f8: b4d54442}}
    run: lw.umax.aqf [a0], a1, ->discard25
    expect: {memory: {0x9f8: a8f67268}}
