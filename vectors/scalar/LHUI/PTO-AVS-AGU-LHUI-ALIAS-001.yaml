id: PTO-AVS-AGU-LHUI-ALIAS-001
summary: LHUI takes its operands from any register or queue, even one that it writes
instruction: LHUI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x7e6, 26, 27], u: [28, 29, 30, 31], memory: {0x7f2: 81bd}}
    run: lhui [t#2, 6], ->u
    expect: {u: [0xbd81, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x832], memory: {0x81e: 538d}}
    run: lhui [u#4, -10], ->t
    expect: {t: [0x8d53, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x846, memory: {0x864: 1ff9}}
    run: lhui [s0, 15], ->s0
    expect: {s0: 0xf91f}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x622: 610d}}
    run: lhui [zero, 0x311], ->a0
    expect: {a0: 0xd61}
  - name: RegDst is zero
    given: {a0: 0x78a, memory: {0x786: 1f1f}}
    run: lhui [a0, -2], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x58a, memory: {0x570: 45d3}}
    run: lhui [a0, -13], ->discard27
    expect: {}
