id: PTO-AVS-SCALAR-SW-UMAX-FORMS-001
summary: SW.UMAX takes its operands from any register or queue, with any hints
instruction: SW.UMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x8b4], u: [28, 29, 30, 0x5fb2037c], memory: {0x8b4: 0f04db45}}
    run: sw.umax [t#4], u#4
    expect: {memory: {0x8b4: 7c03b25f}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x743c0290], u: [28, 29, 30, 0x4dc], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x4dc: bbe1a965}}
    run: sw.umax.rl [u#4], t#4
    expect: {memory: {0x4dc: 90023c74}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x93c, memory: {0x93c: dadfad62}}
    run: sw.umax.rl [x3], x3
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x888, memory: {0x888: aff01848}}
    run: sw.umax [a0], zero
    expect: {}
