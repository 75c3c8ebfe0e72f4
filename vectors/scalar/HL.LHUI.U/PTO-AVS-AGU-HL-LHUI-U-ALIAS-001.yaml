id: PTO-AVS-AGU-HL-LHUI-U-ALIAS-001
summary: HL.LHUI.U takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x5fd, 27], u: [28, 29, 30, 31], memory: {0x606: 616a}}
    run: hl.lhui.u [t#3, 9], ->u
    expect: {u: [0x6a61, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x6f7, 29, 30, 31], memory: {0x6e8: 3bb5}}
    run: hl.lhui.u [u#1, -15], ->t
    expect: {t: [0xb53b, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x94c, memory: {0x958: b5a0}}
    run: hl.lhui.u [s0, 12], ->s0
    expect: {s0: 0xa0b5}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x4ca: 5bb1}}
    run: hl.lhui.u [zero, 0x4ca], ->a0
    expect: {a0: 0xb15b}
  - name: RegDst is zero
    given: {a0: 0xa9d, memory: {0xa92: d731}}
    run: hl.lhui.u [a0, -11], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x663, memory: {0x65a: a5f0}}
    run: hl.lhui.u [a0, -9], ->discard28
    expect: {}
