id: PTO-AVS-SCALAR-HL-ADDIW-SELECTORS-001
summary: HL.ADDIW takes its sources from any register or queue, and sends its result to any
instruction: HL.ADDIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xec8ac779ab7378fc], u: [28, 29, 30, 31]}
    run: hl.addiw t#4, 0x206a4, ->u
    expect: {u: [0xffffffffab757fa0, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xa66f890857aca70d], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.addiw u#4, 0x923d23, ->t
    expect: {t: [0x583ee430, 24, 25, 26]}
  - name: U to U
    given: {u: [0xcda9fa4ad4d8be8c]}
    run: hl.addiw u#1, 0xf63dfe, ->u
    expect: {u: [0xffffffffd5cefc8a, 0xcda9fa4ad4d8be8c]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xb76dce3bc3d571}
    run: hl.addiw x3, 0xcce419, ->x3
    expect: {x3: 0x3c90b98a}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.addiw zero, 0xd0734e, ->a0
    expect: {a0: 0xd0734e}
  - name: RegDst is zero
    given: {a0: 0xea3d664dc7de131}
    run: hl.addiw a0, 0xfbdd1a, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x7845a0ae6778459d, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.addiw a0, 0x479ff6, ->discard24
      hl.addiw a0, 0x479ff6, ->discard28
      hl.addiw a0, 0x479ff6, ->discard29
      hl.addiw a0, 0x479ff6, ->discard25
      hl.addiw a0, 0x479ff6, ->discard27
      hl.addiw a0, 0x479ff6, ->discard26
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x8428c9173b06b72]}
    run: hl.addiw t#1, 0xfefd4c, ->t; hl.addiw t#1, 0xfefd4c, ->t
    expect: {t: [0x75ae660a, 0x74af68be, 0x8428c9173b06b72]}
