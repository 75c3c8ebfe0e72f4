id: PTO-AVS-SCALAR-LW-SMIN-FORMS-001
summary: LW.SMIN takes its operands from any register or queue, with any hints
instruction: LW.SMIN
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x808, 25, 26, 27], u: [28, 29, 0x4d34899b, 31], memory: {0x808: 4ceec25b}}
    run: lw.smin [t#1], u#3, ->u
    expect: {u: [0x5bc2ee4c, 28, 29, 0x4d34899b], memory: {0x808: 9b89344d}}
  - name: U to T
    given: {t: [0x56efdc96, 25, 26, 27], u: [28, 0x820, 30, 31], memory: {0x820: c551876f}}
    run: lw.smin.rl [u#2], t#1, ->t
    expect: {t: [0x6f8751c5, 0x56efdc96, 25, 26], memory: {0x820: 96dcef56}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x6063247b, s0: 0x758, memory: {0x758: f68fc774}}
    run: lw.smin.f [s0], a0, ->s0
    expect: {s0: 0x74c78ff6, memory: {0x758: 7b246360}}
  - name: RegDst is SrcR
    given: {a0: 0x4f0, s0: 0x430aa241, memory: {0x4f0: 21d8fe64}}
    run: lw.smin [a0], s0, ->s0
    expect: {s0: 0x64fed821, memory: {0x4f0: 41a20a43}}
  - name: one register in every source
    given: {a0: -91, s0: 0x6d8, memory: {0x6d8: 20233564}}
    run: lw.smin.aqrl [s0], s0, ->a0
    expect: {a0: 0x64352320, memory: {0x6d8: d8060000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x700, a1: -91, memory: {0x700: 146a4378}}
    run: lw.smin [a0], zero, ->a1
    expect: {a1: 0x78436a14, memory: {0x700: 00000000}}
  - name: RegDst is zero
    given: {a0: 0x6a8, a1: 0x49391b99, memory: {0x6a8: ce9ee852}}
    run: lw.smin.aqrl [a0], a1, ->zero
    expect: {memory: {0x6a8: 991b3949}}
  - name: RegDst discards
    given: {a0: 0xa54, a1: 0x66c6835e, memory: {0xa54: c0eaf076}}
    run: lw.smin.rl [a0], a1, ->discard28
    expect: {memory: {0xa54: 5e83c666}}
