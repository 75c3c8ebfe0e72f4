id: PTO-AVS-AGU-LBI-ALIAS-001
summary: LBI takes its operands from any register or queue, even one that it writes
instruction: LBI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 0x932, 26, 27], u: [28, 29, 30, 31], memory: {0x933: 4b}}
    run: lbi [t#2, 1], ->u
    expect: {u: [75, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 0x5cb, 31], memory: {0x5cd: cb}}
    run: lbi [u#3, 2], ->t
    expect: {t: [-53, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x630, memory: {0x639: b5}}
    run: lbi [s0, 9], ->s0
    expect: {s0: -75}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x623: 03}}
    run: lbi [zero, 0x623], ->a0
    expect: {a0: 3}
  - name: RegDst is zero
    given: {a0: 0x833, memory: {0x828: dd}}
    run: lbi [a0, -11], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x62b, memory: {0x629: b5}}
    run: lbi [a0, -2], ->discard28
    expect: {}
