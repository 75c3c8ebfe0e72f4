id: PTO-AVS-BRU-HL-ADDTPC-BOUND-001
summary: HL.ADDTPC at the limits of its offset, and to any destination
instruction: HL.ADDTPC
origin: avs fill, with the model's results
cases:
- rule: The result is the instruction's own address plus a signed number of 4 KiB pages
  given: {a0: -91}
  cases:
  - name: 0
    run: hl.addtpc 0, ->a0
    expect: {a0: 0x100}
  - name: 1
    run: hl.addtpc 1, ->a0
    expect: {a0: 0x1100}
  - name: "-1"
    run: hl.addtpc -1, ->a0
    expect: {a0: 0xfffffffffffff100}
  - name: the largest
    run: hl.addtpc 0x7fffffff, ->a0
    expect: {a0: 0x7fffffff100}
  - name: the smallest
    run: hl.addtpc -0x80000000, ->a0
    expect: {a0: 0xfffff80000000100}
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
  cases:
  - name: full queues, T first
    run: hl.addtpc -0x75623140, ->u
    expect: {u: [0xfffff8a9dcec0100, 28, 29, 30]}
  - name: full queues, U first
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.addtpc -0x63b0009b, ->t
    expect: {t: [0xfffff9c4fff65100, 24, 25, 26]}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  expect: {}
  cases:
  - name: RegDst is zero
    run: hl.addtpc 0x119b531a, ->zero
  - name: discard codes
    given: {t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.addtpc -0x77453873, ->discard29
      hl.addtpc -0x77453873, ->discard24
      hl.addtpc -0x77453873, ->discard28
      hl.addtpc -0x77453873, ->discard25
      hl.addtpc -0x77453873, ->discard26
      hl.addtpc -0x77453873, ->discard27
