id: PTO-AVS-AGU-HL-SB-PCR-ALIAS-001
summary: HL.SB.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.SB.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xeb314fb4919b40d8], u: [28, 29, 30, 31], memory: {0x848: fb}}
    run: hl.sb.pcr t#4, [0x1d2]
    expect: {memory: {0x848: d8}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x8192191433ca05ee], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x488: 87}}
    run: hl.sb.pcr u#4, [226]
    expect: {memory: {0x488: ee}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x97c: db}}
    run: hl.sb.pcr zero, [0x21f]
    expect: {memory: {0x97c: 00}}
