id: PTO-AVS-AGU-HL-LHUI-ALIAS-001
summary: HL.LHUI takes its operands from any register or queue, even one that it writes
instruction: HL.LHUI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x51a, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x508: 5de2}}
    run: hl.lhui [t#1, -9], ->u
    expect: {u: [0xe25d, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0xa8e, 30, 31], memory: {0xa9e: 63f1}}
    run: hl.lhui [u#2, 8], ->t
    expect: {t: [0xf163, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x4d4, memory: {0x4da: f16a}}
    run: hl.lhui [s0, 3], ->s0
    expect: {s0: 0x6af1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x720: 8d25}}
    run: hl.lhui [zero, 0x390], ->a0
    expect: {a0: 0x258d}
  - name: RegDst is zero
    given: {a0: 0x452, memory: {0x44a: 0345}}
    run: hl.lhui [a0, -4], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x6b4, memory: {0x6ac: b903}}
    run: hl.lhui [a0, -4], ->discard25
    expect: {}
