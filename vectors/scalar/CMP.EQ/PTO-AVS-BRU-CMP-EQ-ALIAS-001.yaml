id: PTO-AVS-BRU-CMP-EQ-ALIAS-001
summary: CMP.EQ with registers and queues of every kind
instruction: CMP.EQ
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xc2f5ab855d716413], u: [28, 29, 30, 0xc2f5ab855d716413]}
    run: cmp.eq t#4, u#4.alias3, ->u
    expect: {u: [1, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0xb82da5c61f82ec0a], u: [28, 29, 30, 0x1f82ec0a], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: cmp.eq u#4, t#4.uw, ->t
    expect: {t: [1, 24, 25, 26]}
  - name: U to U
    given: {u: [0xe06a698f71f05c98, 0xe06a698f71f05c99]}
    run: cmp.eq u#1, u#2.alias3, ->u
    expect: {u: [0, 0xe06a698f71f05c98, 0xe06a698f71f05c99]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x7ed7cd7b194a68bf, x3: 0x194a68bf}
    run: cmp.eq x3, a0.sw, ->x3
    expect: {x3: 1}
  - name: RegDst is SrcR
    given: {a0: 0xef87223feb648135, x3: 0xef87223feb648135}
    run: cmp.eq a0, x3, ->x3
    expect: {x3: 1}
  - name: one register in every source
    given: {a0: -91, x3: 0xbf1c23ac43a566a7}
    run: cmp.eq x3, x3, ->a0
    expect: {a0: 1}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xadd4424856378ae6, a1: -91}
    run: cmp.eq zero, a0.sw, ->a1
    expect: {a1: 0}
  - name: SrcR is zero
    given: {a0: 0x418006a5e431d824, a1: -91}
    run: cmp.eq a0, zero.alias3, ->a1
    expect: {a1: 0}
  - name: RegDst is zero
    given: {a0: 0x7ba33656, a1: 0xdab7e8827ba33656}
    run: cmp.eq a0, a1.sw, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x899a9c89, a1: 0xfe8c4ce2899a9c89, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      cmp.eq a0, a1.uw, ->discard25
      cmp.eq a0, a1.uw, ->discard26
      cmp.eq a0, a1.uw, ->discard27
      cmp.eq a0, a1.uw, ->discard28
      cmp.eq a0, a1.uw, ->discard24
      cmp.eq a0, a1.uw, ->discard29
    expect: {}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#2
    given: {t: [24], u: [28, 0xa9daca96c2d456ce, 30, 31]}
    run: cmp.eq t#2, u#2, ->a0
  - name: SrcR finds no u#3
    given: {t: [0x4d044526da636c42, 25, 26, 27], u: [28, 29]}
    run: cmp.eq t#1, u#3.alias3, ->a0
