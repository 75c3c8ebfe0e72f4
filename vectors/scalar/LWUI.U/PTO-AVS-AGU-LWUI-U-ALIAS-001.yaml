id: PTO-AVS-AGU-LWUI-U-ALIAS-001
summary: LWUI.U takes its operands from any register or queue, even one that it writes
instruction: LWUI.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x857, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x85c: 019ddf49}}
    run: lwui.u [t#1, 5], ->u
    expect: {u: [0x49df9d01, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x987, 31], memory: {0x984: 3b06e5f5}}
    run: lwui.u [u#3, -3], ->t
    expect: {t: [0xf5e5063b, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x525, memory: {0x528: df06fd22}}
    run: lwui.u [s0, 3], ->s0
    expect: {s0: 0x22fd06df}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x604: f5d8e78a}}
    run: lwui.u [zero, 0x604], ->a0
    expect: {a0: 0x8ae7d8f5}
  - name: RegDst is zero
    given: {a0: 0x678, memory: {0x674: 6fc036ef}}
    run: lwui.u [a0, -4], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x65f, memory: {0x658: e100a593}}
    run: lwui.u [a0, -7], ->discard27
    expect: {}
