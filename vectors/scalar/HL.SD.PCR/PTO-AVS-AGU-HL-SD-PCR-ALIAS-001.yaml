id: PTO-AVS-AGU-HL-SD-PCR-ALIAS-001
summary: HL.SD.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.SD.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, T first
    given: {t: [24, 25, 26, 0xa5c1aab61d2e5eac], u: [28, 29, 30, 31], memory: {0x838: ed3d08a843023f6a}}
    run: hl.sd.pcr t#4, [0x1ce]
    expect: {memory: {0x838: ac5e2e1db6aac1a5}}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0x68fad2754ce73ba1], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xaf0: e56fc3afbdae2185}}
    run: hl.sd.pcr u#4, [0x27c]
    expect: {memory: {0xaf0: a13be74c75d2fa68}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {memory: {0x860: 7d199866e7596769}}
    run: hl.sd.pcr zero, [0x1d8]
    expect: {memory: {0x860: 0000000000000000}}
