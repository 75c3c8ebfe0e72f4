id: PTO-AVS-AGU-SH-U-ALIAS-001
summary: SH.U takes its operands from any register or queue, even one that it writes
instruction: SH.U
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [11, 25, 26, 0xae6bc9b48e37e4c5], u: [28, 0x5ed, 30, 31], memory: {0x5f8: af9f}}
    run: sh.u t#4, [u#2, t#1]
    expect: {memory: {0x5f8: c5e4}}
  - name: full queues, U first
    given: {t: [24, 25, 0x88e, 27], u: [0x2e57299efcf57471, 12, 30, 31], memory: {0x89a: 77fa}}
    run: sh.u u#1, [t#3, u#2]
    expect: {memory: {0x89a: 7174}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x248, memory: {0x490: 937e}}
    run: sh.u s0, [s0, s0]
    expect: {memory: {0x490: 4802}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x6a8, a1: -14, memory: {0x69a: 97ea}}
    run: sh.u zero, [a0, a1]
    expect: {memory: {0x69a: 0000}}
  - name: SrcL is zero
    given: {a0: 0x699b469f0342fa10, a1: 0xa86, memory: {0xa86: b143}}
    run: sh.u a0, [zero, a1]
    expect: {memory: {0xa86: 10fa}}
  - name: SrcR is zero
    given: {a0: 0xe120c725231770f4, a1: 0x8b4, memory: {0x8b4: cddb}}
    run: sh.u a0, [a1, zero]
    expect: {memory: {0x8b4: f470}}
