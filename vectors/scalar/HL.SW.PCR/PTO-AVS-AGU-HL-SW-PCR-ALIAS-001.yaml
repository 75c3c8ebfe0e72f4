id: PTO-AVS-AGU-HL-SW-PCR-ALIAS-001
summary: HL.SW.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.SW.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xd95d577b42d14036], u: [28, 29, 30, 31], memory: {0x690: 457ad31d}}
    run: hl.sw.pcr t#4, [0x164]
    expect: {memory: {0x690: 3640d142}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xbe2f7b9fabe9a7de], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7fc: 2dcd284e}}
    run: hl.sw.pcr u#4, [0x1bf]
    expect: {memory: {0x7fc: dea7e9ab}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x67c: 23d23633}}
    run: hl.sw.pcr zero, [0x15f]
    expect: {memory: {0x67c: 00000000}}
