id: PTO-AVS-BRU-C-CMP-NEI-BOUND-001
summary: C.CMP.NEI at the limits of its operands, and where it faults
instruction: C.CMP.NEI
origin: avs fill, with the model's results
run: c.cmp.nei t#1, 15, ->t
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: equal to 0
    given: {t: [0]}
    run: c.cmp.nei t#1, 0, ->t
    expect: {t: [0, 0]}
  - name: one less than 0
    given: {t: [-1]}
    run: c.cmp.nei t#1, 0, ->t
    expect: {t: [1, -1]}
  - name: equal to 1
    given: {t: [1]}
    run: c.cmp.nei t#1, 1, ->t
    expect: {t: [0, 1]}
  - name: one less than 1
    given: {t: [0]}
    run: c.cmp.nei t#1, 1, ->t
    expect: {t: [1, 0]}
  - name: equal to -1
    given: {t: [-1]}
    run: c.cmp.nei t#1, -1, ->t
    expect: {t: [0, -1]}
  - name: one less than -1
    given: {t: [-2]}
    run: c.cmp.nei t#1, -1, ->t
    expect: {t: [1, -2]}
  - name: equal to the largest
    given: {t: [15]}
    expect: {t: [0, 15]}
  - name: one less than the largest
    given: {t: [14]}
    expect: {t: [1, 14]}
  - name: equal to the smallest
    given: {t: [-16]}
    run: c.cmp.nei t#1, -16, ->t
    expect: {t: [0, -16]}
  - name: one less than the smallest
    given: {t: [-17]}
    run: c.cmp.nei t#1, -16, ->t
    expect: {t: [1, -17]}
  - name: only bit 6 differs
    given: {t: [79]}
    expect: {t: [1, 79]}
  - name: only bit 14 differs
    given: {t: [0x400f]}
    expect: {t: [1, 0x400f]}
  - name: only bit 22 differs
    given: {t: [0x40000f]}
    expect: {t: [1, 0x40000f]}
  - name: only bit 31 differs
    given: {t: [0x8000000f]}
    expect: {t: [1, 0x8000000f]}
  - name: only bit 32 differs
    given: {t: [0x10000000f]}
    expect: {t: [1, 0x10000000f]}
  - name: only bit 47 differs
    given: {t: [0x80000000000f]}
    expect: {t: [1, 0x80000000000f]}
  - name: only bit 50 differs
    given: {t: [0x400000000000f]}
    expect: {t: [1, 0x400000000000f]}
  - name: only bit 63 differs
    given: {t: [0x800000000000000f]}
    expect: {t: [1, 0x800000000000000f]}
  - name: the smallest against the largest
    given: {t: [0x8000000000000000]}
    expect: {t: [1, 0x8000000000000000]}
  - name: the largest against 1
    given: {t: [0x7fffffffffffffff]}
    run: c.cmp.nei t#1, 1, ->t
    expect: {t: [1, 0x7fffffffffffffff]}
  - name: bit 31 against 1
    given: {t: [0x80000000]}
    run: c.cmp.nei t#1, 1, ->t
    expect: {t: [1, 0x80000000]}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [6, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: c.cmp.nei t#1, 6, ->t
    expect: {t: [0, 6, 25, 26]}
- rule: T#1 is read before the result is pushed
  run: c.cmp.nei t#1, 1, ->t; c.cmp.nei t#1, 1, ->t
  cases:
  - name: twice, from 1
    given: {t: [1]}
    expect: {t: [1, 0, 1]}
  - name: twice, from 2
    given: {t: [2]}
    expect: {t: [0, 1, 2]}
