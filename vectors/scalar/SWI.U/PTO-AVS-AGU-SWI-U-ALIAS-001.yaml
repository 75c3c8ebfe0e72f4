id: PTO-AVS-AGU-SWI-U-ALIAS-001
summary: SWI.U takes its operands from any register or queue, even one that it writes
instruction: SWI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x7fe8e66b0dd37ef7], u: [28, 29, 30, 0x779], memory: {0x788: 09d8afd5}}
    run: swi.u t#4, [u#4, 15]
    expect: {memory: {0x788: f77ed30d}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x945], u: [28, 29, 30, 0x5fdcd3856d16962b], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x93c: c7e9ef2f}}
    run: swi.u u#4, [t#4, -9]
    expect: {memory: {0x93c: 2b96166d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x721, memory: {0x71c: 379271be}}
    run: swi.u x3, [x3, -5]
    expect: {memory: {0x71c: 21070000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x6e8, memory: {0x6e4: 2709f278}}
    run: swi.u zero, [a0, -4]
    expect: {memory: {0x6e4: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x1cbd89180ecf4055, memory: {0x460: 1df81221}}
    run: swi.u a0, [zero, 0x460]
    expect: {memory: {0x460: 5540cf0e}}
