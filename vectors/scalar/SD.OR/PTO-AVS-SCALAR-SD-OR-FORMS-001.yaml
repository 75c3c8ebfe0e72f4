id: PTO-AVS-SCALAR-SD-OR-FORMS-001
summary: SD.OR takes its operands from any register or queue, with any hints
instruction: SD.OR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x738], u: [28, 29, 30, 0xea71ef79069cd078], memory: {0x738: 3342a25e57e465af}}
    run: sd.or.rlf [t#4], u#4
    expect: {memory: {0x738: 7bd2be5e7fef75ef}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x899e785e3afae0e0], u: [28, 29, 30, 0xab0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xab0: 2513a924ca6516f7}}
    run: sd.or.rlf [u#4], t#4
    expect: {memory: {0xab0: e5f3fb3ede7d9eff}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x7f8, memory: {0x7f8: 18de7bdd506b037a}}
    run: sd.or.rl [x3], x3
    expect: {memory: {0x7f8: f8df}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x6a0, memory: {0x6a0: 6932682866337fbf}}
    run: sd.or.rlf [a0], zero
    expect: {}
