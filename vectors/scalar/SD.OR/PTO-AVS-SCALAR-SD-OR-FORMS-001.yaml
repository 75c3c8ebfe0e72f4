id: PTO-AVS-SCALAR-SD-OR-FORMS-001
summary: SD.OR takes its operands from any register or queue, with any hints
instruction: SD.OR
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x738], u: [28, 0xea71ef79069cd078, 30, 31], memory: {0x738: 3342a25e57e465af}}
    run: sd.or.rlf [t#4], u#2
    expect: {memory: {0x738: 7bd2be5e7fef75ef}}
  - name: full queues, U first
    given: {t: [24, 25, 26, 0xce385eba899e785e], u: [0x7e0, 29, 30, 31], memory: {0x7e0: ca6516f7e0e0fa3a}}
    run: sd.or.rlf [u#1], t#4
    expect: {memory: {0x7e0: de7d9efffafefafe}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x568, memory: {0x568: 701dd8b7b4c0c9fd}}
    run: sd.or [s0], s0
    expect: {memory: {0x568: 78}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6a0, memory: {0x6a0: 6932682866337fbf}}
    run: sd.or.rlf [a0], zero
    expect: {}
