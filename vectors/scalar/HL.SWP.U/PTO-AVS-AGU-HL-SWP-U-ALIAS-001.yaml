id: PTO-AVS-AGU-HL-SWP-U-ALIAS-001
summary: HL.SWP.U takes its operands from any register or queue, even one that it writes
instruction: HL.SWP.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 0x595, 26, 0x95d62904248d4eaf], u: [28, 29, -5, 0x44e66d25c7f6b26], memory: {0x590: 4fbb503569936ed9}}
    run: hl.swp.u t#4, u#4, [t#2, u#3]
    expect: {memory: {0x590: af4e8d24266b7f5c}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, -1, 26, 0xfaa89e56ef2f2fe7], u: [0x7cd, 29, 30, 0x3027ce7c75fdf17], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7cc: 49d65ca8d14601be}}
    run: hl.swp.u u#4, t#4, [u#1, t#2]
    expect: {memory: {0x7cc: 17df5fc7e72f2fef}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x4e0, memory: {0x9c0: 345242f273dfa853}}
    run: hl.swp.u x3, x3, [x3, x3]
    expect: {memory: {0x9c0: e0040000e0040000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x355d3fc7a2ad294c, a1: 0x657, a2: -3, memory: {0x654: 57e99b70df12487a}}
    run: hl.swp.u zero, a0, [a1, a2]
    expect: {memory: {0x654: 000000004c29ada2}}
  - name: SrcD1 is zero
    given: {a0: 0x4e4829d953ab8a12, a1: 0x8ce, a2: 6, memory: {0x8d4: 61ae8e144b8d04a2}}
    run: hl.swp.u a0, zero, [a1, a2]
    expect: {memory: {0x8d4: 128aab5300000000}}
  - name: SrcL is zero
    given: {a0: 0xfff155338882c684, a1: 0x496ea738561ebe36, a2: 0x72c, memory: {0x72c: db5eb0d70f46a326}}
    run: hl.swp.u a0, a1, [zero, a2]
    expect: {memory: {0x72c: 84c6828836be1e56}}
  - name: SrcR is zero
    given: {a0: 0xfc5c803c350a4d39, a1: 0x768633796a6fa1be, a2: 0x538, memory: {0x538: 7342a9ed91a99659}}
    run: hl.swp.u a0, a1, [a2, zero]
    expect: {memory: {0x538: 394d0a35bea16f6a}}
