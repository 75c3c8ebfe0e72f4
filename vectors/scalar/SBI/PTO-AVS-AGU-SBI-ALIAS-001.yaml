id: PTO-AVS-AGU-SBI-ALIAS-001
summary: SBI takes its operands from any register or queue, even one that it writes
instruction: SBI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x59e44a1bb0ba7190], u: [28, 29, 30, 0x756], memory: {0x750: 01}}
    run: sbi t#4, [u#4, -6]
    expect: {memory: {0x750: 90}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x777], u: [28, 29, 30, 0x38c83e605cce101d], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x772: b5}}
    run: sbi u#4, [t#4, -5]
    expect: {memory: {0x772: 1d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x920, memory: {0x928: a5}}
    run: sbi x3, [x3, 8]
    expect: {memory: {0x928: 20}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x8de, memory: {0x8ea: 19}}
    run: sbi zero, [a0, 12]
    expect: {memory: {0x8ea: 00}}
  - name: SrcR is zero
    given: {a0: 0x87780f421c14ef4a, memory: {0x7cd: 2d}}
    run: sbi a0, [zero, 0x7cd]
    expect: {memory: {0x7cd: 4a}}
