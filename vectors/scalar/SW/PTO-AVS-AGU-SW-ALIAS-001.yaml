id: PTO-AVS-AGU-SW-ALIAS-001
summary: SW takes its operands from any register or queue, even one that it writes
instruction: SW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [-12, 25, 26, 0xef9328f1a73cd03e], u: [28, 29, 30, 0x874], memory: {0x844: 45f33ac0}}
    run: sw t#4, [u#4, t#1<<2]
    expect: {memory: {0x844: 3ed03ca7}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xb10], u: [28, -15, 30, 0x60a979c3b1a64041], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xad4: df23259d}}
    run: sw u#4, [t#4, u#2<<2]
    expect: {memory: {0xad4: 4140a6b1}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0xe0, memory: {0x460: be4b66a2}}
    run: sw x3, [x3, x3<<2]
    expect: {memory: {0x460: e0000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x768, a1: 15, memory: {0x7a4: 61a44cfa}}
    run: sw zero, [a0, a1<<2]
    expect: {memory: {0x7a4: 00000000}}
  - name: SrcL is zero
    given: {a0: 0x61841292d5c35040, a1: 0x183, memory: {0x60c: 75fda08d}}
    run: sw a0, [zero, a1<<2]
    expect: {memory: {0x60c: 4050c3d5}}
  - name: SrcR is zero
    given: {a0: 0xfc19ebe5c62bf63d, a1: 0x5c4, memory: {0x5c4: 57f22144}}
    run: sw a0, [a1, zero<<2]
    expect: {memory: {0x5c4: 3df62bc6}}
