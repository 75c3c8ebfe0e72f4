id: PTO-AVS-AGU-SB-PCR-ALIAS-001
summary: SB.PCR takes its operands from any register or queue, even one that it writes
instruction: SB.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xa4ba177d0a840a34], u: [28, 29, 30, 31], memory: {0x9cc: 7f}}
    run: sb.pcr t#4, [0x233]
    expect: {memory: {0x9cc: 34}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xbc28ba95c017ed8a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xabc: cd}}
    run: sb.pcr u#4, [0x26f]
    expect: {memory: {0xabc: 8a}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x4f4: a7}}
    run: sb.pcr zero, [253]
    expect: {memory: {0x4f4: 00}}
