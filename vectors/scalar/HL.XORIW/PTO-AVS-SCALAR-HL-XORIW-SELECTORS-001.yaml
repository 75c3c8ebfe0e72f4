id: PTO-AVS-SCALAR-HL-XORIW-SELECTORS-001
summary: HL.XORIW takes its sources from any register or queue, and sends its result to any
instruction: HL.XORIW
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x2767179009690a4f], u: [28, 29, 30, 31]}
    run: hl.xoriw t#4, 0x469180, ->u
    expect: {u: [0x92f9bcf, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xdfaf2606c24da0e3], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.xoriw u#4, 0x270c86, ->t
    expect: {t: [0xffffffffc26aac65, 24, 25, 26]}
  - name: U to U
    given: {u: [0xd35007eaaad8bec7]}
    run: hl.xoriw u#1, 0x4ff77b, ->u
    expect: {u: [0xffffffffaa9749bc, 0xd35007eaaad8bec7]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x85300da6d32fe8f2}
    run: hl.xoriw x3, 0xfe7f, ->x3
    expect: {x3: 0xffffffffd32f168d}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.xoriw zero, -0x48fd84, ->a0
    expect: {a0: 0xffffffffffb7027c}
  - name: RegDst is zero
    given: {a0: 0x5ac9c605355d9d6}
    run: hl.xoriw a0, -0x68e3, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x4d2d3b0016d6fcc1, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.xoriw a0, -0x513e78, ->discard24
      hl.xoriw a0, -0x513e78, ->discard29
      hl.xoriw a0, -0x513e78, ->discard28
      hl.xoriw a0, -0x513e78, ->discard26
      hl.xoriw a0, -0x513e78, ->discard25
      hl.xoriw a0, -0x513e78, ->discard27
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0xd5e0b80dbbf2eb1e]}
    run: hl.xoriw t#1, 0x3803a, ->t; hl.xoriw t#1, 0x3803a, ->t
    expect: {t: [0xffffffffbbf2eb1e, 0xffffffffbbf16b24, 0xd5e0b80dbbf2eb1e]}
