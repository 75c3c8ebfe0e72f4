id: PTO-AVS-AGU-HL-SWI-U-ALIAS-001
summary: HL.SWI.U takes its operands from any register or queue, even one that it writes
instruction: HL.SWI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x9dc47ec1d27ee98f], u: [28, 29, 30, 0x888], memory: {0x890: 35978111}}
    run: hl.swi.u t#4, [u#4, 8]
    expect: {memory: {0x890: 8fe97ed2}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xa93], u: [28, 29, 30, 0xabd654804a6bc234], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa94: c71818a5}}
    run: hl.swi.u u#4, [t#4, 1]
    expect: {memory: {0xa94: 34c26b4a}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x71b, memory: {0x714: 45d99bac}}
    run: hl.swi.u x3, [x3, -7]
    expect: {memory: {0x714: 1b070000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x688, memory: {0x690: 4713b052}}
    run: hl.swi.u zero, [a0, 8]
    expect: {memory: {0x690: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x5508f8e3f148b704, memory: {0x698: d74ede60}}
    run: hl.swi.u a0, [zero, 0x698]
    expect: {memory: {0x698: 04b748f1}}
