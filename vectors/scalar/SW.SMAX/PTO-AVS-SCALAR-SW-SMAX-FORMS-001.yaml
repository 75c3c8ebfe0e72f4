id: PTO-AVS-SCALAR-SW-SMAX-FORMS-001
summary: SW.SMAX takes its operands from any register or queue, with any hints
instruction: SW.SMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x6d8], u: [28, 29, 30, 0x6620cdab], memory: {0x6d8: dc707c5f}}
    run: sw.smax.rl [t#4], u#4
    expect: {memory: {0x6d8: abcd2066}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5e05afa1], u: [28, 29, 30, 0xa28], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa28: 2ec77d4b}}
    run: sw.smax.rl [u#4], t#4
    expect: {memory: {0xa28: a1af055e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x564, memory: {0x564: 2bafd257}}
    run: sw.smax.rl [x3], x3
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x9f8, memory: {0x9f8: 92e8b448}}
    run: sw.smax.rl [a0], zero
    expect: {}
