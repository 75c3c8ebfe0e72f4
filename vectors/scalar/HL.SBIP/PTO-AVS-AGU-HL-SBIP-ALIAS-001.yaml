id: PTO-AVS-AGU-HL-SBIP-ALIAS-001
summary: HL.SBIP takes its operands from any register or queue, even one that it writes
instruction: HL.SBIP
origin: written by avs fill from a seeded plan, with the model's results as expectations
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and the numeric flags stay
  given: {core_state: 0x1f00000000}
  cases:
  - name: full queues, T first
    given: {t: [24, 0xaa1, 26, 0xb47cc6aa4a51d329], u: [28, 29, 0xdf8ae948f092006d, 31], memory: {0xa9b: 9347}}
    run: hl.sbip t#4, u#3, [t#2, -6]
    expect: {memory: {0xa9b: 296d}}
  - name: full queues, U first
    given: {t: [0xd3de0ff12391715d, 25, 26, 27], u: [28, 29, 0x8a850111551328ce, 0x51f], memory: {0x525: e159}}
    run: hl.sbip u#3, t#1, [u#4, 6]
    expect: {memory: {0x525: ce5d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {s0: 0x98d, memory: {0x987: 8177}}
    run: hl.sbip s0, s0, [s0, -6]
    expect: {memory: {0x987: 8d8d}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0xd5196864d00f811a, a1: 0xa03, memory: {0xa01: 0be7}}
    run: hl.sbip zero, a0, [a1, -2]
    expect: {memory: {0xa01: 001a}}
  - name: SrcD1 is zero
    given: {a0: 0x35213f34cc8f419, a1: 0x54b, memory: {0x553: 45e5}}
    run: hl.sbip a0, zero, [a1, 8]
    expect: {memory: {0x553: 1900}}
  - name: SrcR is zero
    given: {a0: 0xa23b234002c8c53e, a1: 0x281bccadfb2b84ec, memory: {0x9f8: c949}}
    run: hl.sbip a0, a1, [zero, 0x9f8]
    expect: {memory: {0x9f8: 3eec}}
