id: PTO-AVS-AGU-LB-PCR-ALIAS-001
summary: LB.PCR takes its operands from any register or queue, even one that it writes
instruction: LB.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    given: {memory: {0x634: 5b}}
    run: lb.pcr [0x14d], ->u
    expect: {u: [91, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa64: db}}
    run: lb.pcr [0x259], ->t
    expect: {t: [-37, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x920: 4d}}
    run: lb.pcr [0x208], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x580: 4b}}
    run: |
      lb.pcr [0x120], ->discard25
      lb.pcr [0x120], ->discard26
      lb.pcr [0x120], ->discard29
      lb.pcr [0x120], ->discard28
      lb.pcr [0x120], ->discard27
      lb.pcr [0x120], ->discard24
