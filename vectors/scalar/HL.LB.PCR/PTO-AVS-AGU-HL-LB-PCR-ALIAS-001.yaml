id: PTO-AVS-AGU-HL-LB-PCR-ALIAS-001
summary: HL.LB.PCR takes its operands from any register or queue, even one that it writes
instruction: HL.LB.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    given: {memory: {0xa54: f9}}
    run: hl.lb.pcr [0x255], ->u
    expect: {u: [-7, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x7f8: 59}}
    run: hl.lb.pcr [0x1be], ->t
    expect: {t: [89, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x6e8: a1}}
    run: hl.lb.pcr [0x17a], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0xa40: d3}}
    run: |
      hl.lb.pcr [0x250], ->discard25
      hl.lb.pcr [0x250], ->discard28
      hl.lb.pcr [0x250], ->discard27
      hl.lb.pcr [0x250], ->discard24
      hl.lb.pcr [0x250], ->discard29
      hl.lb.pcr [0x250], ->discard26
