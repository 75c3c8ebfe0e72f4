id: PTO-AVS-AGU-HL-LBU-PCR-ALIAS-001
summary: HL.LBU.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.LBU.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    given: {memory: {0x6fc: a3}}
    run: hl.lbu.pcr [0x17f], ->u
    expect: {u: [0xa3, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x854: 63}}
    run: hl.lbu.pcr [0x1d5], ->t
    expect: {t: [99, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x5f4: a7}}
    run: hl.lbu.pcr [0x13d], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x7bc: e5}}
    run: |
      hl.lbu.pcr [0x1af], ->discard25
      hl.lbu.pcr [0x1af], ->discard24
      hl.lbu.pcr [0x1af], ->discard29
      hl.lbu.pcr [0x1af], ->discard28
      hl.lbu.pcr [0x1af], ->discard26
      hl.lbu.pcr [0x1af], ->discard27
