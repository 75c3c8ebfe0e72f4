id: PTO-AVS-BRU-C-CMP-EQI-ALIAS-001
summary: C.CMP.EQI with registers and queues of every kind
instruction: C.CMP.EQI
origin: avs fill, with the model's results
run: c.cmp.eqi t#1, 1, ->t; c.cmp.eqi t#1, 1, ->t
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [-4, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.cmp.eqi t#1, -4, ->t
    expect: {t: [1, -4, 25, 26]}
- rule: T#1 is read before the result is pushed
  cases:
  - name: twice, from 1
    given: {t: [1]}
    expect: {t: [1, 1, 1]}
  - name: twice, from 2
    given: {t: [2]}
    expect: {t: [0, 0, 2]}
