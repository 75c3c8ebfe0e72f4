id: PTO-AVS-AGU-HL-LHI-UPR-ALIAS-001
summary: HL.LHI.UPR takes its operands from any register or queue, even one that it writes
instruction: HL.LHI.UPR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x989], u: [28, 29, 30, 31], memory: {0x998: 9989}}
    run: hl.lhi.upr [t#4, 15], ->u, t
    expect: {t: [0x998, 24, 25, 26], u: [0xffffffffffff8999, 28, 29, 30]}
  - name: U to T
    given: {t: [24, 25, 26, 27], u: [28, 0x8a8, 30, 31], memory: {0x8b4: 7d75}}
    run: hl.lhi.upr [u#2, 12], ->t, u
    expect: {t: [0x757d, 24, 25, 26], u: [0x8b4, 28, 0x8a8, 30]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst0 is SrcL
    given: {a0: -91, s0: 0x8d2, memory: {0x8d0: 8f78}}
    run: hl.lhi.upr [s0, -2], ->s0, a0
    expect: {a0: 0x8d0, s0: 0x788f}
  - name: RegDst1 is SrcL
    given: {a0: -91, s0: 0x9cc, memory: {0x9c4: 2749}}
    run: hl.lhi.upr [s0, -8], ->a0, s0
    expect: {a0: 0x4927, s0: 0x9c4}
  - name: both results to one register
    given: {a0: 0x534, s0: -91, memory: {0x52c: eb07}}
    run: hl.lhi.upr [a0, -8], ->s0, s0
    expect: {s0: 0x52c}
  - name: both results to one queue
    given: {a0: 0x780, memory: {0x782: 0d46}}
    run: hl.lhi.upr [a0, 2], ->t, t
    expect: {t: [0x782, 0x460d]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a1: -91}
  cases:
  - name: SrcL is zero
    given: {a0: -91, memory: {0x9fa: 3f4c}}
    run: hl.lhi.upr [zero, 0x9fa], ->a0, a1
    expect: {a0: 0x4c3f, a1: 0x9fa}
  - name: RegDst0 is zero
    given: {a0: 0xa32, memory: {0xa3e: 7962}}
    run: hl.lhi.upr [a0, 12], ->zero, a1
    expect: {a1: 0xa3e}
  - name: RegDst1 discards
    given: {a0: 0x97d, memory: {0x96e: 1ff1}}
    run: hl.lhi.upr [a0, -15], ->a1, discard29
    expect: {a1: 0xfffffffffffff11f}
