id: PTO-AVS-SCALAR-HL-ORIW-SELECTORS-001
summary: HL.ORIW takes its sources from any register or queue, and sends its result to any
instruction: HL.ORIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x61a574f289e3278a], u: [28, 29, 30, 31]}
    run: hl.oriw t#4, 0x7d49ca, ->u
    expect: {u: [0xffffffff89ff6fca, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xcdbd00e778d265ab], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.oriw u#4, -0x11e78d, ->t
    expect: {t: [0xfffffffffffe7dfb, 24, 25, 26]}
  - name: U to U
    given: {u: [0xa87a8791d90301c4]}
    run: hl.oriw u#1, 0x1328a5, ->u
    expect: {u: [0xffffffffd91329e5, 0xa87a8791d90301c4]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xd3cdf46668622b97}
    run: hl.oriw x3, 0xee76d, ->x3
    expect: {x3: 0x686eefff}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.oriw zero, -0x5e2345, ->a0
    expect: {a0: 0xffffffffffa1dcbb}
  - name: RegDst is zero
    given: {a0: 0xa004b3fd1cf166be}
    run: hl.oriw a0, 0x30aad8, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xb40e98e35fdf71e9, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.oriw a0, -0x40a2f8, ->discard28
      hl.oriw a0, -0x40a2f8, ->discard26
      hl.oriw a0, -0x40a2f8, ->discard29
      hl.oriw a0, -0x40a2f8, ->discard25
      hl.oriw a0, -0x40a2f8, ->discard24
      hl.oriw a0, -0x40a2f8, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x10d0287b98032570]}
    run: hl.oriw t#1, -0x6d2eac, ->t; hl.oriw t#1, -0x6d2eac, ->t
    expect: {t: [0xffffffffff93f574, 0xffffffffff93f574, 0x10d0287b98032570]}
