id: PTO-AVS-SCALAR-HL-SUBIW-SELECTORS-001
summary: HL.SUBIW takes its sources from any register or queue, and sends its result to any
instruction: HL.SUBIW
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xb957528f7b358e5], u: [28, 29, 30, 31]}
    run: hl.subiw t#4, 0xe1498e, ->u
    expect: {u: [0xfffffffff6d20f57, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [0xb844ea1338ace40e, 29, 30, 31]}
    run: hl.subiw u#1, 0xd8fcb9, ->t
    expect: {t: [0x37d3e755, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0xd1ac86c15ce1d738}
    run: hl.subiw s0, 0x5c7646, ->s0
    expect: {s0: 0x5c8560f2}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.subiw zero, 0xba369b, ->a0
    expect: {a0: 0xffffffffff45c965}
  - name: RegDst is zero
    given: {a0: 0x6ebeeb061a4f1d7d}
    run: hl.subiw a0, 0x93641, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0xa69f2671746d732d}
    run: hl.subiw a0, 0xec5b7d, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x5f733b7469f52020]}
    run: hl.subiw t#1, 0xfcf1f9, ->t; hl.subiw t#1, 0xfcf1f9, ->t
    expect: {t: [0x67fb3c2e, 0x68f82e27, 0x5f733b7469f52020]}
