id: PTO-AVS-SCALAR-CTZ-SELECTORS-001
summary: CTZ between any registers
instruction: CTZ
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 0x180000000000, 27], u: [28, 29, 30, 31]}
    run: ctz t#3, 17, 12, ->u
    expect: {u: [12, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x100000001020]}
    run: ctz u#4, 63, 38, ->t
    expect: {t: [6, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x4080}
    run: ctz s0, 7, 1, ->s0
    expect: {s0: 0}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: ctz zero, 18, 33, ->a0
    expect: {a0: 33}
  - name: RegDst is zero
    given: {a0: 0x4800000000000020}
    run: ctz a0, 8, 14, ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x8002800}
    run: ctz a0, 43, 20, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xf53f207fcd33488f]}
    run: ctz t#1, 15, 11, ->t; ctz t#1, 15, 11, ->t
    expect: {t: [11, 1, 0xf53f207fcd33488f]}
