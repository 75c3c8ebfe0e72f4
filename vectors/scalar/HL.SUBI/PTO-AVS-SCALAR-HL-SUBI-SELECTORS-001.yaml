id: PTO-AVS-SCALAR-HL-SUBI-SELECTORS-001
summary: HL.SUBI takes its sources from any register or queue, and sends its result to any
instruction: HL.SUBI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x647cb39a14bef658], u: [28, 29, 30, 31]}
    run: hl.subi t#4, 0x3aea8c, ->u
    expect: {u: [0x647cb39a14840bcc, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x849bb0207d3abf10, 29, 30, 31]}
    run: hl.subi u#1, 0x4b2908, ->t
    expect: {t: [0x849bb0207cef9608, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x795e24617c9c38c7}
    run: hl.subi s0, 0x929670, ->s0
    expect: {s0: 0x795e24617c09a257}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.subi zero, 0x32c7f5, ->a0
    expect: {a0: 0xffffffffffcd380b}
  - name: RegDst is zero
    given: {a0: 0xa9899b7ba847c0e3}
    run: hl.subi a0, 0x46bc3, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xc307ac3af5373ba0}
    run: hl.subi a0, 0xf7164b, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x8d3c040c7034576b]}
    run: hl.subi t#1, 0x4225d6, ->t; hl.subi t#1, 0x4225d6, ->t
    expect: {t: [0x8d3c040c6fb00bbf, 0x8d3c040c6ff23195, 0x8d3c040c7034576b]}
