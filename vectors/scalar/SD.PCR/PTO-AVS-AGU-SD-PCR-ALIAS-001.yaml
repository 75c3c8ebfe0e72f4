id: PTO-AVS-AGU-SD-PCR-ALIAS-001
summary: SD.PCR takes its operands from any register or queue, even one that it writes
instruction: SD.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0x8fed7e2d21ad1c1], u: [28, 29, 30, 31], memory: {0x4e0: c3055c086df2e549}}
    run: sd.pcr t#4, [248]
    expect: {memory: {0x4e0: c1d11ad2e2d7fe08}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xb2a60c67c3248f54], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x498: dd8c31b8b8f2c29f}}
    run: sd.pcr u#4, [230]
    expect: {memory: {0x498: 548f24c3670ca6b2}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x6d8: 91f8a41a3439fb7c}}
    run: sd.pcr zero, [0x176]
    expect: {memory: {0x6d8: 0000000000000000}}
