id: PTO-AVS-SCALAR-BCNT-SELECTORS-001
summary: BCNT between any registers
instruction: BCNT
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x9813f0db43ce111d], u: [28, 29, 30, 31]}
    run: bcnt t#4, 31, 36, ->u
    expect: {u: [18, 28, 29, 30]}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 0xcedc0415a9831b86], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
    run: bcnt u#4, 49, 39, ->t
    expect: {t: [20, 24, 25, 26]}
  - name: U to U
    given: {u: [0x67acb2895e3e433]}
    run: bcnt u#1, 30, 12, ->u
    expect: {u: [5, 0x67acb2895e3e433]}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {x3: 0x763ec0d595b4ddbe}
    run: bcnt x3, 9, 28, ->x3
    expect: {x3: 16}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: -91}
    run: bcnt zero, 60, 32, ->a0
    expect: {a0: 0}
  - name: RegDst is zero
    given: {a0: 0x639d42866d32050e}
    run: bcnt a0, 45, 39, ->zero
    expect: {}
  - name: discard codes
    given: {a0: 0xab3817f6740922b1, t: [24, 25, 26, 27], u: [28, 29, 30, 31]}
    run: |
      bcnt a0, 51, 56, ->discard24
      bcnt a0, 51, 56, ->discard25
      bcnt a0, 51, 56, ->discard29
      bcnt a0, 51, 56, ->discard26
      bcnt a0, 51, 56, ->discard27
      bcnt a0, 51, 56, ->discard28
    expect: {}
- rule: The next instruction sees what was pushed
  cases:
  - name: twice
    given: {t: [0x6b72283fb1f8142c]}
    run: bcnt t#1, 1, 9, ->t; bcnt t#1, 1, 9, ->t
    expect: {t: [1, 3, 0x6b72283fb1f8142c]}
