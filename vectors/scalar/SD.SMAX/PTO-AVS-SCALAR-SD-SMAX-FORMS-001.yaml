id: PTO-AVS-SCALAR-SD-SMAX-FORMS-001
summary: SD.SMAX takes its operands from any register or queue, with any hints
instruction: SD.SMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x528], u: [28, 29, 30, 0x60c28c093f725341], memory: {0x528: abc1643d65c19446}}
    run: sd.smax.rl [t#4], u#4
    expect: {memory: {0x528: 4153723f098cc260}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x70e7564c3d061add], u: [28, 29, 30, 0x8b0], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x8b0: 937220bae5d61f61}}
    run: sd.smax.rl [u#4], t#4
    expect: {memory: {0x8b0: dd1a063d4c56e770}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x488, memory: {0x488: f93372cf1eaed945}}
    run: sd.smax.rlf [x3], x3
    expect: {}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x9d8, memory: {0x9d8: 8aa424a526d30868}}
    run: sd.smax.rlf [a0], zero
    expect: {}
