id: PTO-AVS-AGU-LW-PCR-ALIAS-001
summary: LW.PCR takes its operands from any register or queue, even one that it writes
instruction: LW.PCR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    given: {memory: {0x8d8: f7903954}}
    run: lw.pcr [0x1f6], ->u
    expect: {u: [0x543990f7, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0x518: 2583fba2}}
    run: lw.pcr [0x106], ->t
    expect: {t: [0xffffffffa2fb8325, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    given: {memory: {0x81c: dfefda7e}}
    run: lw.pcr [0x1c7], ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x774: cbf682bf}}
    run: |
      lw.pcr [0x19d], ->discard24
      lw.pcr [0x19d], ->discard25
      lw.pcr [0x19d], ->discard28
      lw.pcr [0x19d], ->discard29
      lw.pcr [0x19d], ->discard27
      lw.pcr [0x19d], ->discard26
