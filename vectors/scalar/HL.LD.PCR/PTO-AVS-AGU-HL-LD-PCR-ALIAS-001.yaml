id: PTO-AVS-AGU-HL-LD-PCR-ALIAS-001
summary: HL.LD.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.LD.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    given: {memory: {0x470: e144da8390be0948}}
    run: hl.ld.pcr [220], ->u
    expect: {u: [0x4809be9083da44e1, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x608: 7d6a94ea3d3651d1}}
    run: hl.ld.pcr [0x142], ->t
    expect: {t: [0xd151363dea946a7d, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x958: aba83a65f11d324c}}
    run: hl.ld.pcr [0x216], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x568: 2f4a2694bf674468}}
    run: hl.ld.pcr [0x11a], ->discard25
