id: PTO-AVS-SCALAR-HL-XORIW-SELECTORS-001
summary: HL.XORIW takes its sources from any register or queue, and sends its result to any
instruction: HL.XORIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x469180b650520169, 27], u: [28, 29, 30, 31]}
    run: hl.xoriw t#3, -0xc3b42, ->u
    expect: {u: [0xffffffffafa1c5d7, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0x17625473cde7ca6f, 29, 30, 31]}
    run: hl.xoriw u#1, 0x276717, ->t
    expect: {t: [0xffffffffcdc0ad78, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xc24da0e3270c86b7}
    run: hl.xoriw s0, 0x192a11, ->s0
    expect: {s0: 0x2715aca6}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.xoriw zero, -0x552742, ->a0
    expect: {a0: 0xffffffffffaad8be}
  - name: RegDst is zero
    given: {a0: 0x6e96b5aeebd9a06f}
    run: hl.xoriw a0, -0x6184e5, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x9e919cf606d68953}
    run: hl.xoriw a0, -0x25124a, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xaec188b6221cce16]}
    run: hl.xoriw t#1, -0x6f5997, ->t; hl.xoriw t#1, -0x6f5997, ->t
    expect: {t: [0x221cce16, 0xffffffffdd8c687f, 0xaec188b6221cce16]}
