id: PTO-AVS-SCALAR-HL-ANDI-SELECTORS-001
summary: HL.ANDI takes its sources from any register or queue, and sends its result to any
instruction: HL.ANDI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x61ab4d2c182b03d, 26, 27], u: [28, 29, 30, 31]}
    run: hl.andi t#2, 0x5a854e, ->u
    expect: {u: [0x2800c, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0xa71ab38217defb62, 31]}
    run: hl.andi u#3, -0x7cb072, ->t
    expect: {t: [0xa71ab38217824b02, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xa01a7216bdc0bcfd}
    run: hl.andi s0, -0x51c716, ->s0
    expect: {s0: 0xa01a7216bd8038e8}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.andi zero, -0x44e7db, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x6ae640b20e03c7b6}
    run: hl.andi a0, -0x7c68fe, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x652847daa58054eb}
    run: hl.andi a0, -0x3648a4, ->discard25
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x2782fbed628f9612]}
    run: hl.andi t#1, -0x5d8d4, ->t; hl.andi t#1, -0x5d8d4, ->t
    expect: {t: [0x2782fbed628a0600, 0x2782fbed628a0600, 0x2782fbed628f9612]}
