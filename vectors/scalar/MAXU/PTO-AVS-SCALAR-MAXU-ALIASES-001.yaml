id: PTO-AVS-SCALAR-MAXU-ALIASES-001
summary: MAXU takes its sources from any register or queue, and sends its result to any
instruction: MAXU
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xfd41363f40cd5bef], u: [28, 29, 30, 0x1e8fb207153cd952]}
    run: maxu t#4, u#4, ->u
    expect: {u: [0xfd41363f40cd5bef, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x6e55205082a5f512], u: [28, 29, 30, 0xb006bb7ec294f0e], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: maxu u#4, t#4, ->t
    expect: {t: [0x6e55205082a5f512, 24, 25, 26]}
  - name: U to U
    given: {u: [0x75efd94ee322a883, 0x9bcb0cf3d8c444b1]}
    run: maxu u#1, u#2, ->u
    expect: {u: [0x9bcb0cf3d8c444b1, 0x75efd94ee322a883, 0x9bcb0cf3d8c444b1]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0xff335dea5d14248f, x3: 0x652eb786a1104f67}
    run: maxu x3, a0, ->x3
    expect: {x3: 0xff335dea5d14248f}
  - name: RegDst is SrcR
    given: {a0: 0x5133ba391f9eb1ce, x3: 0xa40d4879679f8274}
    run: maxu a0, x3, ->x3
    expect: {}
  - name: one register in every source
    given: {a0: -91, x3: 0xe4531ab2f36c9a72}
    run: maxu x3, x3, ->a0
    expect: {a0: 0xe4531ab2f36c9a72}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0xd2ad5efb8dd31169, a1: -91}
    run: maxu zero, a0, ->a1
    expect: {a1: 0xd2ad5efb8dd31169}
  - name: SrcR is zero
    given: {a0: 0xccd677cc2774b0cb, a1: -91}
    run: maxu a0, zero, ->a1
    expect: {a1: 0xccd677cc2774b0cb}
  - name: RegDst is zero
    given: {a0: 0xec4d71b4df49b220, a1: 0x17fc5150505dbf62}
    run: maxu a0, a1, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xb702470d896244b2, a1: 0x2bdc50a2824ad949, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      maxu a0, a1, ->discard24
      maxu a0, a1, ->discard25
      maxu a0, a1, ->discard29
      maxu a0, a1, ->discard28
      maxu a0, a1, ->discard26
      maxu a0, a1, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {a0: 0x2d4f997ed79cdf12, t: [0x4fd787061f6695]}
    run: maxu t#1, a0, ->t; maxu t#1, a0, ->t
    expect: {t: [0x2d4f997ed79cdf12, 0x2d4f997ed79cdf12, 0x4fd787061f6695]}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: -91}
  expect: {fault: IllegalInstruction}
  cases:
  - name: SrcL finds no t#3
    given: {t: [24, 25], u: [28, 0xc3ce17191f597e7f, 30, 31]}
    run: maxu t#3, u#2, ->a0
  - name: SrcR finds no u#2
    given: {t: [0xc3ddba47b6d6bc3b, 25, 26, 27], u: [28]}
    run: maxu t#1, u#2, ->a0
