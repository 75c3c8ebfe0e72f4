id: PTO-AVS-AGU-LWU-PCR-ALIAS-001
summary: LWU.PCR takes its operands from any register or queue, even one that it writes
instruction: LWU.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    given: {memory: {0x9a8: 636faa2a}}
    run: lwu.pcr [0x22a], ->u
    expect: {u: [0x2aaa6f63, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x81c: 4d4d7bd7}}
    run: lwu.pcr [0x1c7], ->t
    expect: {t: [0xd77b4d4d, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x780: 49d19b4b}}
    run: lwu.pcr [0x1a0], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x828: 0f8b76f8}}
    run: |
      lwu.pcr [0x1ca], ->discard24
      lwu.pcr [0x1ca], ->discard29
      lwu.pcr [0x1ca], ->discard26
      lwu.pcr [0x1ca], ->discard27
      lwu.pcr [0x1ca], ->discard25
      lwu.pcr [0x1ca], ->discard28
