id: PTO-AVS-SCALAR-HL-ADDI-SELECTORS-001
summary: HL.ADDI takes its sources from any register or queue, and sends its result to any
instruction: HL.ADDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0xf4f9c2c1f6d635c1], u: [28, 29, 30, 31]}
    run: hl.addi t#4, 0xdb4aa5, ->u
    expect: {u: [0xf4f9c2c1f7b18066, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xb0b1dbb355f21997], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: hl.addi u#4, 0xc70958, ->t
    expect: {t: [0xb0b1dbb356b922ef, 24, 25, 26]}
  - name: U to U
    given: {u: [0x9491bd492516e827]}
    run: hl.addi u#1, 0x974c2, ->u
    expect: {u: [0x9491bd4925205ce9, 0x9491bd492516e827]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0xbdc9567e4b5bf7a3}
    run: hl.addi x3, 0x745770, ->x3
    expect: {x3: 0xbdc9567e4bd04f13}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: hl.addi zero, 0x7ef376, ->a0
    expect: {a0: 0x7ef376}
  - name: RegDst is zero
    given: {a0: 0x1c96bee4d66bbc21}
    run: hl.addi a0, 0x5e41fd, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0x9d11d65486abc8b4, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      hl.addi a0, 0x9bb54d, ->discard28
      hl.addi a0, 0x9bb54d, ->discard27
      hl.addi a0, 0x9bb54d, ->discard26
      hl.addi a0, 0x9bb54d, ->discard24
      hl.addi a0, 0x9bb54d, ->discard25
      hl.addi a0, 0x9bb54d, ->discard29
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x7964f67031f97aae]}
    run: hl.addi t#1, 0x708ac6, ->t; hl.addi t#1, 0x708ac6, ->t
    expect: {t: [0x7964f67032da903a, 0x7964f670326a0574, 0x7964f67031f97aae]}
