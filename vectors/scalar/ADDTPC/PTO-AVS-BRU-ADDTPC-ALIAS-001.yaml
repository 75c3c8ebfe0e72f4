id: PTO-AVS-BRU-ADDTPC-ALIAS-001
summary: ADDTPC sends its result to any destination
instruction: ADDTPC
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    run: addtpc 0x4d8df, ->u
    expect: {u: [0x4d8df100, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: addtpc -0x32783, ->t
    expect: {t: [0xffffffffcd87d100, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: addtpc 0x4f13, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      addtpc -0x28799, ->discard27
      addtpc -0x28799, ->discard29
      addtpc -0x28799, ->discard25
      addtpc -0x28799, ->discard28
      addtpc -0x28799, ->discard24
      addtpc -0x28799, ->discard26
