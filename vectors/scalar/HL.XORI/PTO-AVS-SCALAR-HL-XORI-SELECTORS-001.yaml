id: PTO-AVS-SCALAR-HL-XORI-SELECTORS-001
summary: HL.XORI takes its sources from any register or queue, and sends its result to any
instruction: HL.XORI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x56fc3e08d54a5048, 27], u: [28, 29, 30, 31]}
    run: hl.xori t#3, -0xc2683, ->u
    expect: {u: [0xa903c1f72ab98935, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x560e98835dc2ac27, 31]}
    run: hl.xori u#3, -0x456c92, ->t
    expect: {t: [0xa9f1677ca2783f49, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x3f6cc6f16d238717}
    run: hl.xori s0, 0x368a0a, ->s0
    expect: {s0: 0x3f6cc6f16d150d1d}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.xori zero, 0x236501, ->a0
    expect: {a0: 0x236501}
  - name: RegDst is zero
    given: {a0: 0x29895a787c0208a1}
    run: hl.xori a0, -0x6bec18, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x50a5421964ac3d38}
    run: hl.xori a0, -0x4ddba9, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x2940c23f83c7c598]}
    run: hl.xori t#1, -0x39c561, ->t; hl.xori t#1, -0x39c561, ->t
    expect: {t: [0x2940c23f83c7c598, 0xd6bf3dc07c01ff07, 0x2940c23f83c7c598]}
