id: PTO-AVS-AGU-SW-PCR-ALIAS-001
summary: SW.PCR takes its operands from any register or queue, even one that it writes
instruction: SW.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xc41cb50a56815d6], u: [28, 29, 30, 31], memory: {0x490: e953794c}}
    run: sw.pcr t#4, [228]
    expect: {memory: {0x490: d61568a5}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x6b720c6d32462d4e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x464: a5f18304}}
    run: sw.pcr u#4, [217]
    expect: {memory: {0x464: 4e2d4632}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x7cc: 638dff73}}
    run: sw.pcr zero, [0x1b3]
    expect: {memory: {0x7cc: 00000000}}
