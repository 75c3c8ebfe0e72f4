id: PTO-AVS-AGU-SH-PCR-ALIAS-001
summary: SH.PCR takes its operands from any register or queue, even one that it writes
instruction: SH.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xe142da5f7b6eafbd], u: [28, 29, 30, 31], memory: {0xa68: 8523}}
    run: sh.pcr t#4, [0x25a]
    expect: {memory: {0xa68: bdaf}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xc13317e40152aec5], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa5c: 29c7}}
    run: sh.pcr u#4, [0x257]
    expect: {memory: {0xa5c: c5ae}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0xad8: adba}}
    run: sh.pcr zero, [0x276]
    expect: {memory: {0xad8: 0000}}
