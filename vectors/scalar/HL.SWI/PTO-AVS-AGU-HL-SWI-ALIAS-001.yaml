id: PTO-AVS-AGU-HL-SWI-ALIAS-001
summary: HL.SWI takes its operands from any register or queue, even one that it writes
instruction: HL.SWI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xa5374e6104ccab17], u: [28, 29, 30, 0x4cc], memory: {0x4d8: 6fef3f1f}}
    run: hl.swi t#4, [u#4, 3]
    expect: {memory: {0x4d8: 17abcc04}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x648], u: [28, 29, 30, 0x1091ab60d11fd7c1], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x63c: d37bd02a}}
    run: hl.swi u#4, [t#4, -3]
    expect: {memory: {0x63c: c1d71fd1}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xac4, memory: {0xaf0: a320ce48}}
    run: hl.swi x3, [x3, 11]
    expect: {memory: {0xaf0: c40a0000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x990, memory: {0x960: 8f9b4c33}}
    run: hl.swi zero, [a0, -12]
    expect: {memory: {0x960: 00000000}}
  - name: SrcR is zero
    given: {a0: 0xe68d23ce7fa74ac2, memory: {0xab8: 9570c80d}}
    run: hl.swi a0, [zero, 0x2ae]
    expect: {memory: {0xab8: c24aa77f}}
