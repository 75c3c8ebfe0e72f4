id: PTO-AVS-AGU-LHUI-U-ALIAS-001
summary: LHUI.U takes its operands from any register or queue, even one that it writes
instruction: LHUI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x646, 26, 27], u: [28, 29, 30, 31], memory: {0x640: c990}}
    run: lhui.u [t#2, -6], ->u
    expect: {u: [0x90c9, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x999, 30, 31], memory: {0x998: 1775}}
    run: lhui.u [u#2, -1], ->t
    expect: {t: [0x7517, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x9fd, memory: {0x9ee: cb81}}
    run: lhui.u [s0, -15], ->s0
    expect: {s0: 0x81cb}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x68c: e9b8}}
    run: lhui.u [zero, 0x68c], ->a0
    expect: {a0: 0xb8e9}
  - name: RegDst is zero
    given: {a0: 0x6eb, memory: {0x6f6: e54e}}
    run: lhui.u [a0, 11], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x7ec, memory: {0x7e6: 499e}}
    run: lhui.u [a0, -6], ->discard25
    expect: {}
