id: PTO-AVS-AGU-HL-LBI-ALIAS-001
summary: HL.LBI takes its operands from any register or queue, even one that it writes
instruction: HL.LBI
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [0x699, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x68f: 0f}}
    run: hl.lbi [t#1, -10], ->u
    expect: {u: [15, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 0x716], memory: {0x723: 55}}
    run: hl.lbi [u#4, 13], ->t
    expect: {t: [85, 24, 25, 26]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {s0: 0x7bf, memory: {0x7b3: 69}}
    run: hl.lbi [s0, -12], ->s0
    expect: {s0: 105}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x7aa: 01}}
    run: hl.lbi [zero, 0x7aa], ->a0
    expect: {a0: 1}
  - name: RegDst is zero
    given: {a0: 0x4d2, memory: {0x4cf: e3}}
    run: hl.lbi [a0, -3], ->zero
    expect: {}
  - name: RegDst discards
    given: {a0: 0x9b7, memory: {0x9b2: f9}}
    run: hl.lbi [a0, -5], ->discard29
    expect: {}
