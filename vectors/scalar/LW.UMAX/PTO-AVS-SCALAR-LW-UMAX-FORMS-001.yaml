id: PTO-AVS-SCALAR-LW-UMAX-FORMS-001
summary: LW.UMAX takes its operands from any register or queue, with any hints
instruction: LW.UMAX
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, a push drops its oldest entry, and all else stays
  cases:
  - name: T to U
    given: {t: [24, 25, 26, 0x620], u: [28, 29, 30, 0x696d573f], memory: {0x620: b1a5fb47}}
    run: lw.umax.aqrl [t#4], u#4, ->u
    expect: {u: [0x47fba5b1, 28, 29, 30], memory: {0x620: 3f576d69}}
  - name: U to T
    given: {sp: -1, a0: -2, a1: -3, a2: -4, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 0x5ecee384], u: [28, 29, 30, 0xa18], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a, 0xa18: 8dde894e}}
    run: lw.umax.aq [u#4], t#4, ->t
    expect: {t: [0x4e89de8d, 24, 25, 26], memory: {0xa18: 84e3ce5e}}
  - name: U to U
    given: {u: [0x4b4, 0x70e752f1], memory: {0x4b4: 50f5006b}}
    run: lw.umax.rlf [u#1], u#2, ->u
    expect: {u: [0x6b00f550, 0x4b4, 0x70e752f1], memory: {0x4b4: f152e770}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcL
    given: {a0: 0x5075e4fe, x3: 0x588, memory: {0x588: 88088349}}
    run: lw.umax.f [x3], a0, ->x3
    expect: {x3: 0x49830888, memory: {0x588: fee47550}}
  - name: RegDst is SrcR
    given: {a0: 0x628, x3: 0x57e73d75, memory: {0x628: 34c26654}}
    run: lw.umax.aq [a0], x3, ->x3
    expect: {x3: 0x5466c234, memory: {0x628: 753de757}}
  - name: one register in every source
    given: {a0: -91, x3: 0x730, memory: {0x730: 3752445e}}
    run: lw.umax.rlf [x3], x3, ->a0
    expect: {a0: 0x5e445237}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcR is zero
    given: {a0: 0x5f8, a1: -91, memory: {0x5f8: 72bac663}}
    run: lw.umax.aqrlf [a0], zero, ->a1
    expect: {a1: 0x63c6ba72}
  - name: RegDst is zero
    given: {a0: 0x9f8, a1: 0x6872f6a8, memory: {0x9f8: b4d54442}}
    run: lw.umax.aqf [a0], a1, ->zero
    expect: {memory: {0x9f8: a8f67268}}
  - name: discard codes
    given: {a0: 0x678, a1: 0x5e40de00, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x678: 29386459}}
    run: |
      lw.umax.aqf [a0], a1, ->discard25
      lw.umax.aqf [a0], a1, ->discard28
      lw.umax.aqf [a0], a1, ->discard26
      lw.umax.aqf [a0], a1, ->discard24
      lw.umax.aqf [a0], a1, ->discard29
      lw.umax.aqf [a0], a1, ->discard27
    expect: {memory: {0x678: 00de405e}}
